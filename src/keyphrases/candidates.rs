//! Counts the word sequences that may be keyphrases.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::word_classes::{WordClass, WordTable};
use crate::text::{Document, Token};
use crate::unicode::chars::is_space;

const MAX_PHRASE_TOKENS: usize = 4;
/// A longer text is sampled at regular intervals of sentences.
const MAX_SAMPLED_TOKENS: usize = 50_000;

/// A sequence of keys.
#[derive(Clone, Default)]
pub struct Candidate {
    pub token_count: usize,
    /// The number of sentences that contain it.
    pub count: usize,
    last_sentence: usize,
    /// The index of its last entry in `Candidates::occurrences`.
    last_occurrence: Option<u32>,
}

pub struct Candidates {
    /// The first entries are the single words, indexed by key.
    pub entries: Vec<Candidate>,
    /// Linked lists: the index of an occurrence's first token, and of the candidate's previous occurrence.
    occurrences: Vec<(u32, Option<u32>)>,
}

/// What separates two consecutive tokens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// Whitespace, or nothing between the overlapping bigrams of a script without spaces.
    Space,
    Hyphen,
    /// Punctuation inside a path, an address or an identifier.
    Symbol,
    Punctuation,
}

impl Candidates {
    pub fn new(document: &Document, table: &WordTable) -> Self {
        let mut candidates = Self { entries: vec![Candidate::default(); table.key_count], occurrences: Vec::new() };
        let get_info = |token: Token| table.words[token.word as usize];
        let step = document.tokens.len().div_ceil(MAX_SAMPLED_TOKENS).max(1);
        let capacity = document.tokens.len() / step / 3;
        // Maps a sequence and the next key to the longer sequence.
        let mut extensions = FxHashMap::<(u32, u32), u32>::with_capacity_and_hasher(capacity, Default::default());
        candidates.entries.reserve(capacity);
        candidates.occurrences.reserve(2 * capacity);
        for sentence in (0..document.sentences.len()).step_by(step) {
            let range = get_phrase_tokens(document, sentence);
            let tokens = &document.tokens[range.clone()];
            let get_gap = |index: usize| match tokens.get(index.wrapping_sub(1)).zip(tokens.get(index)) {
                Some((&previous, &next)) => classify_gap(&document.text, previous, next),
                None => Gap::Punctuation,
            };
            for (start, &first) in tokens.iter().enumerate() {
                if matches!(get_info(first).class, WordClass::Excluded | WordClass::Connector)
                    || matches!(get_gap(start), Gap::Hyphen | Gap::Symbol)
                {
                    continue;
                }
                let (mut id, mut is_compound) = (get_info(first).key, false);
                for end in start + 1..=start + MAX_PHRASE_TOKENS {
                    let (last, gap) = (get_info(tokens[end - 1]), get_gap(end));
                    let can_be_last = match last.class {
                        WordClass::Content => true,
                        WordClass::Generic => end > start + 1,
                        _ => is_compound && document.get_word(tokens[end - 1]).starts_with(char::is_numeric),
                    };
                    if can_be_last && matches!(gap, Gap::Space | Gap::Punctuation) {
                        candidates.add_occurrence(id, sentence, range.start + start..range.start + end);
                    }
                    is_compound = gap == Gap::Hyphen;
                    if !(is_compound || gap == Gap::Space) || end == start + MAX_PHRASE_TOKENS {
                        break;
                    }
                    let next = get_info(tokens[end]);
                    if next.class == WordClass::Excluded && !is_compound {
                        break;
                    }
                    id = *extensions.entry((id, next.key)).or_insert_with(|| {
                        candidates.entries.push(Candidate::default());
                        candidates.entries.len() as u32 - 1
                    });
                }
            }
        }
        candidates
    }

    fn add_occurrence(&mut self, id: u32, sentence: usize, tokens: Range<usize>) {
        let candidate = &mut self.entries[id as usize];
        if candidate.count == 0 || candidate.last_sentence != sentence {
            self.occurrences.push((tokens.start as u32, candidate.last_occurrence));
            *candidate = Candidate {
                token_count: tokens.len(),
                count: candidate.count + 1,
                last_sentence: sentence,
                last_occurrence: Some(self.occurrences.len() as u32 - 1),
            };
        }
    }

    /// Iterates over the token ranges of the occurrences of `candidate`, from the last to the first.
    pub fn iter_occurrences(&self, candidate: &Candidate) -> impl Iterator<Item = Range<usize>> {
        std::iter::successors(candidate.last_occurrence, |&index| self.occurrences[index as usize].1).map(|index| {
            let start = self.occurrences[index as usize].0 as usize;
            start..start + candidate.token_count
        })
    }
}

/// Returns the token range of `sentence`, without a leading speaker label.
fn get_phrase_tokens(document: &Document, sentence: usize) -> Range<usize> {
    let span = &document.sentences[sentence];
    let speaker = document.find_anchor(sentence).and_then(|anchor| anchor.speaker.as_deref());
    let label = speaker.filter(|speaker| document.get_sentence_text(sentence).starts_with(speaker));
    let label_end = span.range.start + label.map_or(0, str::len);
    let label_tokens =
        document.get_sentence_tokens(sentence).iter().take_while(|token| token.range().start < label_end);
    span.tokens.start + label_tokens.count()..span.tokens.end
}

#[inline]
pub fn classify_gap(text: &str, previous: Token, next: Token) -> Gap {
    if next.range().start == previous.range().end + 1 && text.as_bytes()[previous.range().end] == b' ' {
        return Gap::Space;
    }
    classify_other_gap(text, previous, next)
}

fn classify_other_gap(text: &str, previous: Token, next: Token) -> Gap {
    let Some(gap) = text.get(previous.range().end..next.range().start) else { return Gap::Space };
    match gap {
        "-" | "‐" | "‑" => Gap::Hyphen,
        "." | "/" | "_" | "@" | "\\" | "=" | "&" | "::" | "://" => Gap::Symbol,
        _ if !gap.is_empty() && gap.chars().all(is_space) => Gap::Space,
        _ => Gap::Punctuation,
    }
}
