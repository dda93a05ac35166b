//! The keyword score of `auto`, and the keywords that match nothing. A keyword may be a whole question.

use std::ops::Range;

use super::contribution::ScoreContribution;
use super::feature_table::FeatureTable;
use crate::options::{Feature, Method, Settings};
use crate::terms::TermIndex;
use crate::text::{Document, Token};
use crate::unicode::word_map::WordKey;
use crate::unicode::words::scan_words;

/// Applied per keyword that occurs as a phrase. It exceeds the range of the model's scores, which is about 5.
const PHRASE_BONUS: f64 = 6.0;
/// For the sentence with the greatest weight of keyword terms; the others get a proportion of it.
const TERMS_BONUS: f64 = 5.0;
/// The minimum fraction of the keywords' total weight that earns all of `TERMS_BONUS`.
const MIN_FULL_MATCH_FRACTION: f64 = 0.5;
/// The factor for a term that is only in an adjacent sentence or in the heading.
const CONTEXT_FACTOR: f64 = 0.3;
/// The question words that the stop lists lack.
const QUESTION_WORDS: &str = "happen happens happened nedir neydi nelerdir nelerdi neye neyin neleri nelere nerededir \
    neresi neresidir nasıldır nasıldı hangisi hangisidir hangileri hangileridir kimdir kimler kimlerdir kimlere kaçtır \
    kadardır muydu müydü mıyım miyim muyum müyüm mıyız miyiz muyuz müyüz";

/// Empty if there are no keywords.
#[derive(Default)]
pub struct KeywordScores {
    /// For each sentence, the scores of its own matches and of its context.
    scores: Vec<[f64; 2]>,
    /// For each sentence, the byte ranges of its matching words.
    spans: Vec<Vec<Range<usize>>>,
}

impl KeywordScores {
    pub fn new(document: &Document, terms: &TermIndex, table: &FeatureTable, keywords: &[String]) -> Self {
        let mut result = Self::default();
        if keywords.is_empty() {
            return result;
        }
        let (weights, total_weight) = compute_term_weights(document, terms, keywords);
        let mut full_weight = (MIN_FULL_MATCH_FRACTION * total_weight).max(f64::MIN_POSITIVE);
        visit_match_weights(document, terms, &weights, |own_weight, context_weight| {
            full_weight = full_weight.max(own_weight).max(context_weight);
            result.scores.push([own_weight, CONTEXT_FACTOR * context_weight]);
        });
        for (sentence, scores) in result.scores.iter_mut().enumerate() {
            let phrase_count = table.values[sentence][Feature::Keywords as usize];
            *scores = scores.map(|weight| TERMS_BONUS * weight / full_weight);
            scores[0] += PHRASE_BONUS * phrase_count;
            let mut phrases = Vec::new();
            if phrase_count > 0.0 {
                table.extractor.extract_features(document, terms, sentence, &mut |feature, _, span| {
                    phrases.extend(span.filter(|_| feature == Feature::Keywords));
                });
            }
            let mut spans = Vec::new();
            for &token in document.get_sentence_tokens(sentence) {
                if terms.get_content_term(token).is_some_and(|term| weights[term] > 0.0)
                    || phrases.iter().any(|phrase| phrase.contains(&token.range().start))
                {
                    spans.push(token.range());
                }
            }
            result.spans.push(spans);
        }
        result
    }

    pub fn get_score(&self, sentence: usize) -> f64 {
        self.scores.get(sentence).map_or(0.0, |[own, context]| own + context)
    }

    /// Returns the contributions that sum to `get_score`.
    pub fn explain_score(&self, sentence: usize) -> [ScoreContribution; 2] {
        let [own, context] = self.scores.get(sentence).copied().unwrap_or_default();
        let spans = self.spans.get(sentence).cloned().unwrap_or_default();
        [
            ScoreContribution { spans, ..ScoreContribution::new("keywords", own) },
            ScoreContribution::new("near-keywords", context),
        ]
    }
}

/// Returns the keywords that affect no sentence's score. `auto` matches single words, and the other methods only the
/// whole phrase.
pub fn find_unmatched_keywords(
    document: &Document,
    terms: &TermIndex,
    table: &FeatureTable,
    settings: &Settings,
) -> Vec<String> {
    let mut is_indexed: Vec<bool> = terms.totals.iter().map(|&total| total > 0.0).collect();
    for block in document.blocks.iter().filter(|block| block.level.is_some()) {
        iter_terms(terms, &document.tokens[block.tokens.clone()]).for_each(|term| is_indexed[term] = true);
    }
    let mut unmatched = Vec::new();
    for keyword in &settings.keywords {
        let phrase = terms.look_up_words(keyword, document.profile);
        let is_phrase =
            |words: &[Token]| words.iter().zip(&phrase).all(|(&token, word)| Some(terms.get_term(token)) == word.term);
        let has_phrase = |sentence: usize| {
            table.values[sentence][Feature::Keywords as usize] > 0.0
                && document.get_sentence_tokens(sentence).windows(phrase.len()).any(is_phrase)
        };
        let is_matched = (settings.method == Method::Auto
            && look_up_content_words(document, terms, keyword).into_iter().flatten().any(|term| is_indexed[term]))
            || (!phrase.is_empty() && (0..document.sentences.len()).any(has_phrase));
        if !is_matched {
            unmatched.push(keyword.clone());
        }
    }
    unmatched
}

/// Returns the term of each word of `keyword` other than stop words and question words; `None` if the text lacks it.
fn look_up_content_words(document: &Document, terms: &TermIndex, keyword: &str) -> Vec<Option<usize>> {
    let mut lookups = terms.look_up_words(keyword, document.profile).into_iter();
    let (mut content_terms, mut folded) = (Vec::new(), String::new());
    scan_words(keyword, |range| {
        let word = document.profile.fold(WordKey::load(keyword, range), &mut folded).word;
        if let Some(lookup) = lookups.next()
            && !lookup.is_stop_word
            && !QUESTION_WORDS.split(' ').any(|question_word| question_word == word)
        {
            content_terms.push(lookup.term);
        }
    });
    content_terms
}

/// Returns each term's weight, and the total including the words that the text lacks. The weight of a keyword's term is
/// its inverse sentence frequency, and that of any other is 0.
fn compute_term_weights(document: &Document, terms: &TermIndex, keywords: &[String]) -> (Vec<f64>, f64) {
    let sentence_counts = terms.counts.count_row_entries();
    let compute_weight = |count: usize| libm::log(1.0 + document.sentences.len() as f64 / count.max(1) as f64);
    let (mut weights, mut total_weight) = (vec![0.0; terms.len()], 0.0);
    for keyword in keywords {
        for term in look_up_content_words(document, terms, keyword) {
            let weight = compute_weight(term.map_or(0, |term| sentence_counts[term]));
            total_weight += weight - term.map_or(0.0, |term| std::mem::replace(&mut weights[term], weight));
        }
    }
    (weights, total_weight)
}

/// Calls `visit` for each sentence with the weight of its distinct terms, and that of the other terms of its context:
/// its heading, and the adjacent sentences under that heading.
fn visit_match_weights(document: &Document, terms: &TermIndex, weights: &[f64], mut visit: impl FnMut(f64, f64)) {
    // For each term, the last heading that contained it and the last sentence for which it was counted.
    let (mut heading_indexes, mut sentence_indexes) = (vec![usize::MAX; terms.len()], vec![usize::MAX; terms.len()]);
    for (heading, blocks) in document.blocks.chunk_by(|_, next| next.level.is_none()).enumerate() {
        let mut heading_weight = 0.0;
        if blocks[0].level.is_some() {
            for term in iter_terms(terms, &document.tokens[blocks[0].tokens.clone()]) {
                heading_weight += weights[term] * f64::from(heading_indexes[term] != heading);
                heading_indexes[term] = heading;
            }
        }
        let section = blocks[0].sentences.start..blocks[blocks.len() - 1].sentences.end;
        for sentence in section.clone() {
            let mut sums = [0.0, heading_weight];
            for source in [sentence, sentence.saturating_sub(1).max(section.start), (sentence + 1).min(section.end - 1)]
            {
                for (term, _) in terms.counts.column(source) {
                    if std::mem::replace(&mut sentence_indexes[term], sentence) != sentence {
                        sums[usize::from(source != sentence)] += weights[term];
                        sums[1] -= weights[term] * f64::from(heading_indexes[term] == heading);
                    }
                }
            }
            // The subtraction can leave a rounding error in place of 0.
            visit(sums[0], if sums[1] > 1e-9 { sums[1] } else { 0.0 });
        }
    }
}

fn iter_terms(terms: &TermIndex, tokens: &[Token]) -> impl Iterator<Item = usize> {
    tokens.iter().filter_map(|&token| terms.get_content_term(token))
}
