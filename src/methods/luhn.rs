//! Luhn: a sentence's score is the maximum over its clusters of (significant word count)² / cluster length.

use std::ops::Range;

use super::analysis::Analysis;
use super::contribution::ScoreContribution;
use super::scoring::Scoring;
use crate::options::Settings;
use crate::terms::TermIndex;
use crate::text::Document;

/// A term is significant if it occurs at least this many times in the text.
const MIN_TERM_COUNT: f64 = 2.0;
/// The maximum number of other words between two significant words of a cluster.
const MAX_GAP: usize = 4;

pub struct Luhn<'a> {
    document: &'a Document,
    terms: &'a TermIndex,
    scores: Vec<f64>,
}

impl<'a> Luhn<'a> {
    pub fn new(analysis: &'a Analysis, settings: &Settings) -> Self {
        let mut luhn = Self { document: &analysis.document, terms: analysis.get_terms(settings), scores: Vec::new() };
        luhn.scores = (0..luhn.document.sentences.len()).map(|sentence| luhn.find_best_cluster(sentence).0).collect();
        luhn
    }

    /// Returns the best cluster's score and the byte ranges of its significant words.
    fn find_best_cluster(&self, sentence: usize) -> (f64, Vec<Range<usize>>) {
        let tokens = self.document.get_sentence_tokens(sentence);
        let is_significant = |&index: &usize| {
            self.terms.get_content_term(tokens[index]).is_some_and(|term| self.terms.totals[term] >= MIN_TERM_COUNT)
        };
        let indexes: Vec<usize> = (0..tokens.len()).filter(is_significant).collect();
        let mut best: (f64, &[usize]) = (0.0, &[]);
        for cluster in indexes.chunk_by(|a, b| b - a - 1 <= MAX_GAP) {
            let score = cluster.len().pow(2) as f64 / (cluster[cluster.len() - 1] - cluster[0] + 1) as f64;
            if score > best.0 {
                best = (score, cluster);
            }
        }
        (best.0, best.1.iter().map(|&index| tokens[index].range()).collect())
    }
}

impl Scoring for Luhn<'_> {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        let (contribution, spans) = self.find_best_cluster(sentence);
        vec![ScoreContribution { name: "cluster".into(), contribution, spans }]
    }
}
