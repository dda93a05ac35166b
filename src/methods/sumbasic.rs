//! SumBasic (Nenkova and Vanderwende): among the sentences that contain the most probable term, selects the one
//! with the highest mean word probability, then squares the probabilities of its terms.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::analysis::Analysis;
use super::contribution::{ScoreContribution, build_term_contributions};
use super::scoring::{GreedyScorer, Scoring};
use super::ties::find_max_index;
use crate::options::Settings;
use crate::terms::{SparseMatrix, TermIndex};
use crate::text::Document;

pub struct SumBasic<'a> {
    document: &'a Document,
    terms: &'a TermIndex,
    by_term: SparseMatrix,
    lengths: Vec<f64>,
    initial_probabilities: Vec<f64>,
    probabilities: Vec<f64>,
    /// A max-heap of terms, keyed by the bit pattern of their probability. An entry is stale once that is squared.
    term_queue: BinaryHeap<(u64, Reverse<usize>)>,
    /// No sentence before this index is a candidate.
    first_candidate: usize,
    /// For each selected sentence, its term contributions at selection time.
    selection_shares: FxHashMap<usize, Vec<(usize, f64)>>,
    scores: Vec<f64>,
}

impl<'a> SumBasic<'a> {
    pub fn new(analysis: &'a Analysis, settings: &Settings) -> Self {
        let terms = analysis.get_terms(settings);
        let probabilities = terms.compute_probabilities();
        let mut method = Self {
            document: &analysis.document,
            terms,
            by_term: terms.counts.transpose(),
            lengths: terms.iter_sentence_lengths().collect(),
            term_queue: probabilities.iter().enumerate().map(|(term, p)| (p.to_bits(), Reverse(term))).collect(),
            initial_probabilities: probabilities.clone(),
            probabilities,
            first_candidate: 0,
            selection_shares: FxHashMap::default(),
            scores: Vec::new(),
        };
        method.scores = (0..method.lengths.len()).map(|sentence| method.compute_score(sentence)).collect();
        method
    }

    fn compute_score(&self, sentence: usize) -> f64 {
        self.terms.counts.dot(sentence, &self.probabilities) / self.lengths[sentence].max(1.0)
    }

    fn compute_shares(&self, sentence: usize, probabilities: &[f64]) -> Vec<(usize, f64)> {
        let compute_share = |(term, count): (usize, f64)| (term, count * probabilities[term] / self.lengths[sentence]);
        self.terms.counts.column(sentence).map(compute_share).collect()
    }

    fn find_best_with_top_term(&mut self, is_candidate: &[bool]) -> Option<usize> {
        loop {
            let (bits, Reverse(term)) = self.term_queue.pop()?;
            if bits == self.probabilities[term].to_bits() {
                let candidates =
                    self.by_term.column(term).map(|(sentence, _)| sentence).filter(|&other| is_candidate[other]);
                let (candidates, values): (Vec<_>, Vec<_>) =
                    candidates.map(|other| (other, self.compute_score(other))).unzip();
                if let Some(best) = find_max_index(&values, |_| true) {
                    return Some(candidates[best]);
                }
            }
        }
    }
}

impl GreedyScorer for SumBasic<'_> {
    fn select_next(&mut self, is_candidate: &[bool]) -> Option<usize> {
        self.first_candidate += is_candidate[self.first_candidate..].iter().position(|&is_candidate| is_candidate)?;
        let sentence = self.find_best_with_top_term(is_candidate).unwrap_or(self.first_candidate);
        self.scores[sentence] = self.compute_score(sentence);
        self.selection_shares.insert(sentence, self.compute_shares(sentence, &self.probabilities));
        for (term, _) in self.terms.counts.column(sentence) {
            let squared = self.probabilities[term].powi(2);
            // Squaring does not change 0 or 1, so such a term is not requeued.
            if squared != std::mem::replace(&mut self.probabilities[term], squared) {
                self.term_queue.push((squared.to_bits(), Reverse(term)));
            }
        }
        Some(sentence)
    }
}

impl Scoring for SumBasic<'_> {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        let shares = self
            .selection_shares
            .get(&sentence)
            .cloned()
            .unwrap_or_else(|| self.compute_shares(sentence, &self.initial_probabilities));
        build_term_contributions(self.document, self.terms, sentence, shares)
    }

    fn as_greedy(&mut self) -> Option<&mut dyn GreedyScorer> {
        Some(self)
    }
}
