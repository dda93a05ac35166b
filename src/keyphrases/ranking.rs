//! Ranks the candidates and drops near-duplicates.

use super::candidates::{Candidate, Candidates};
use super::forms::choose_form;
use super::word_classes::{WordClass, WordTable, get_key};
use crate::sort::sort_descending;
use crate::text::{BlockKind, Document, Token};

const MAX_KEYPHRASES: usize = 10;
/// Words of a single sentence only fill the list up to this length.
const MIN_KEYPHRASES: usize = 3;
/// By token count. A sequence is repeated less often than a word, and is more specific.
const LENGTH_FACTORS: [f64; 4] = [1.0, 4.5, 5.0, 5.2];
/// Subtracted from each count, since a second occurrence is often chance.
const COUNT_DISCOUNT: f64 = 1.6;
/// Multiplied by the fraction of a phrase's words that are in the title.
const TITLE_BONUS: f64 = 1.0;
/// Only this many occurrences of a candidate are examined.
const MAX_SAMPLED_OCCURRENCES: usize = 16;
/// Two keys that share a prefix of this many characters are forms of one word.
const SHARED_PREFIX_CHARS: usize = 6;

/// Returns up to `MAX_KEYPHRASES` phrases of the body, best first.
pub fn extract_keyphrases(document: &Document) -> Vec<String> {
    let table = WordTable::new(document);
    let candidates = Candidates::new(document, &table);
    let get_info = |token: &Token| table.words[token.word as usize];
    let get_tokens =
        |candidate: &Candidate| &document.tokens[candidates.iter_occurrences(candidate).next().unwrap_or_default()];
    let mut is_title_key = vec![false; table.key_count];
    if let Some(title) = document.blocks.iter().find(|block| block.kind == BlockKind::Title) {
        document.tokens[title.tokens.clone()]
            .iter()
            .for_each(|token| is_title_key[get_info(token).key as usize] = true);
    }
    let compute_score = |candidate: &&Candidate| {
        let tokens = get_tokens(candidate);
        let title_count = tokens.iter().filter(|token| is_title_key[get_info(token).key as usize]).count();
        let frequency = (candidate.count as f64 - COUNT_DISCOUNT).max(0.0) * LENGTH_FACTORS[tokens.len() - 1];
        // The word length orders the words that occur once.
        let tiebreaker = 1e-3 * tokens[0].range().len().min(12) as f64;
        (frequency + tiebreaker) * (1.0 + TITLE_BONUS * title_count as f64 / tokens.len() as f64)
    };
    let mut ranked: Vec<&Candidate> = candidates.entries.iter().filter(|candidate| candidate.count > 1).collect();
    if ranked.len() < MAX_KEYPHRASES {
        ranked.extend(candidates.entries.iter().filter(|candidate| candidate.count == 1 && candidate.token_count == 1));
    }
    sort_descending(&mut ranked, compute_score);

    let (mut phrases, mut selected_keys) = (Vec::new(), Vec::<Vec<&str>>::new());
    for candidate in ranked {
        if phrases.len() >= if candidate.count > 1 { MAX_KEYPHRASES } else { MIN_KEYPHRASES } {
            break;
        }
        let tokens = get_tokens(candidate).iter().filter(|token| get_info(token).class != WordClass::Connector);
        let keys = tokens.map(|token| get_key(document.profile.code, document.words.get_key(token.word as usize)));
        let keys: Vec<&str> = keys.map(|key| key.truncate_chars(SHARED_PREFIX_CHARS).word).collect();
        if !selected_keys.iter().any(|other| is_near_duplicate(&keys, other)) {
            let step = candidate.count.div_ceil(MAX_SAMPLED_OCCURRENCES);
            let occurrences: Vec<_> = candidates.iter_occurrences(candidate).step_by(step).collect();
            if let Some(phrase) = choose_form(document, &table, &occurrences) {
                phrases.push(phrase);
                selected_keys.push(keys);
            }
        }
    }
    phrases
}

/// Whether more than half of the words of the shorter phrase are in the other.
fn is_near_duplicate(keys: &[&str], other_keys: &[&str]) -> bool {
    let is_same_word =
        |a: &str, b: &str| a == b || (a.len().min(b.len()) > 2 && (a.starts_with(b) || b.starts_with(a)));
    let shared_count = keys.iter().filter(|key| other_keys.iter().any(|other| is_same_word(key, other))).count();
    2 * shared_count > keys.len().min(other_keys.len())
}
