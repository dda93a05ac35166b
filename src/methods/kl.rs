//! KL-Sum (Haghighi and Vanderwende): greedily selects the sentence that most reduces the KL divergence between the
//! text's and the summary's term distributions. A sentence's score is that reduction.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use libm::{log1p, round};
use rustc_hash::FxHashMap;

use super::analysis::Analysis;
use super::contribution::{ScoreContribution, build_term_contributions};
use super::scoring::{GreedyScorer, Scoring};
use crate::error::{Error, Quantity, check_limit};
use crate::options::Settings;
use crate::terms::TermIndex;
use crate::text::Document;

/// A selection can outdate the gain of every sentence, so the worst case is quadratic.
pub const MAX_KL_SENTENCES: usize = 10_000;
/// Added to each term's count in the summary, to keep the divergence finite.
pub const SMOOTHING: f64 = 0.1;

pub struct Kl<'a> {
    document: &'a Document,
    terms: &'a TermIndex,
    probabilities: Vec<f64>,
    lengths: Vec<usize>,
    initial: SmoothedCounts,
    summary: SmoothedCounts,
    /// Indexed by sentence length: the sentences by their last computed gain. That is an upper bound, since gains
    /// decrease as the summary grows.
    queues: Vec<BinaryHeap<(i64, Reverse<usize>)>>,
    /// For each selected sentence, the summary's smoothed size and the term gains at selection time.
    selection_states: FxHashMap<usize, (f64, Vec<(usize, f64)>)>,
    scores: Vec<f64>,
}

/// Smoothed term counts, and their sum.
#[derive(Clone)]
struct SmoothedCounts {
    counts: Vec<f64>,
    size: f64,
}

/// The increase in divergence from adding `length` tokens to a summary of `size`.
fn compute_length_cost(length: usize, size: f64) -> f64 {
    log1p(length as f64 / size)
}

/// Rounds `value`, so that ties go to the lower sentence index.
fn quantize_value(value: f64) -> i64 {
    round(value * 1e12) as i64
}

impl<'a> Kl<'a> {
    pub fn new(analysis: &'a Analysis, settings: &Settings) -> Result<Self, Error> {
        let count = analysis.document.sentences.len();
        check_limit(Quantity::KlSentences, count, MAX_KL_SENTENCES)?;
        let terms = analysis.get_terms(settings);
        let vocabulary_size = terms.totals.iter().filter(|&&total| total > 0.0).count().max(1);
        let initial = SmoothedCounts { counts: vec![SMOOTHING; terms.len()], size: SMOOTHING * vocabulary_size as f64 };
        let mut kl = Self {
            document: &analysis.document,
            terms,
            probabilities: terms.compute_probabilities(),
            lengths: terms.iter_sentence_lengths().map(|length| length as usize).collect(),
            summary: initial.clone(),
            initial,
            queues: Vec::new(),
            selection_states: FxHashMap::default(),
            scores: Vec::new(),
        };
        for (sentence, &length) in kl.lengths.iter().enumerate() {
            let gain = kl.compute_gain(sentence);
            kl.queues.resize_with(kl.queues.len().max(length + 1), BinaryHeap::new);
            kl.queues[length].push((quantize_value(gain), Reverse(sentence)));
            kl.scores.push(gain - compute_length_cost(length, kl.initial.size));
        }
        Ok(kl)
    }

    fn iter_term_gains(&self, sentence: usize, summary: &SmoothedCounts) -> impl Iterator<Item = (usize, f64)> {
        let compute_term_gain =
            |(term, count): (usize, f64)| (term, self.probabilities[term] * log1p(count / summary.counts[term]));
        self.terms.counts.column(sentence).map(compute_term_gain)
    }

    fn compute_gain(&self, sentence: usize) -> f64 {
        self.iter_term_gains(sentence, &self.summary).map(|(_, gain)| gain).sum()
    }
}

impl GreedyScorer for Kl<'_> {
    fn select_next(&mut self, is_candidate: &[bool]) -> Option<usize> {
        let mut best = None;
        for length in 0..self.queues.len() {
            let cost = quantize_value(compute_length_cost(length, self.summary.size));
            // A sentence without terms has zero cost but no content, so it sorts last.
            let to_sort_key = |(gain, sentence): (i64, Reverse<usize>)| Some((length > 0, gain - cost, sentence));
            while let Some(&entry @ (_, Reverse(sentence))) = self.queues[length].peek()
                && to_sort_key(entry) > best
            {
                self.queues[length].pop();
                if is_candidate[sentence] {
                    let entry = (quantize_value(self.compute_gain(sentence)), Reverse(sentence));
                    self.queues[length].push(entry);
                    best = best.max(to_sort_key(entry));
                }
            }
        }
        let (_, _, Reverse(sentence)) = best?;
        self.scores[sentence] =
            self.compute_gain(sentence) - compute_length_cost(self.lengths[sentence], self.summary.size);
        self.selection_states
            .insert(sentence, (self.summary.size, self.iter_term_gains(sentence, &self.summary).collect()));
        self.terms.counts.add_column(sentence, 1.0, &mut self.summary.counts);
        self.summary.size += self.lengths[sentence] as f64;
        Some(sentence)
    }
}

impl Scoring for Kl<'_> {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        let get_initial_state = || (self.initial.size, self.iter_term_gains(sentence, &self.initial).collect());
        let (size, gains) = self.selection_states.get(&sentence).cloned().unwrap_or_else(get_initial_state);
        let mut contributions = build_term_contributions(self.document, self.terms, sentence, gains);
        contributions.push(ScoreContribution::new("length", -compute_length_cost(self.lengths[sentence], size)));
        contributions
    }

    fn as_greedy(&mut self) -> Option<&mut dyn GreedyScorer> {
        Some(self)
    }
}
