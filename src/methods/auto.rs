//! The default method. It selects greedily by base score plus three penalties: for redundancy with the selected
//! sentences, for a reference to an unselected one, and for length under a budget of words or characters.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::analysis::Analysis;
use super::contribution::ScoreContribution;
use super::ranker::{BackReference, BaseScores};
use super::scoring::{GreedyScorer, Scoring};
use super::steering::Steering;
use crate::error::Error;
use crate::options::{Budget, Settings};
use crate::terms::TermIndex;
use crate::text::Document;

/// Redundancy penalties, each ramping from 0 over a range of cosines: for overlap, and for a near-duplicate.
const REDUNDANCY_PENALTIES: [(f64, [f64; 2]); 2] = [(-2.5, [0.2, 1.0]), (-2.0, [0.55, 0.9])];
/// Only a term's first selected sentences are indexed, which keeps the cost linear.
const MAX_POSTINGS_PER_TERM: usize = 8;
const CONNECTIVE_PENALTY: f64 = -0.2;
const PRONOUN_PENALTY: f64 = -1.2;
/// Multiplied by the logarithm of the word count plus `COST_OFFSET_WORDS`, so that selection is by value per word.
const COST_PENALTY: f64 = -1.4;
const COST_OFFSET_WORDS: f64 = 8.0;
/// A sentence of at most this many words has no cost penalty, so brevity alone cannot promote it further.
const MIN_COST_WORDS: f64 = 10.0;

const PENALTY_NAMES: [&str; 3] = ["repetition", "leans-back", "cost"];

pub struct Auto<'a> {
    document: &'a Document,
    terms: &'a TermIndex,
    base: Arc<BaseScores>,
    steering: Option<Steering>,
    /// Upper bounds on the scores, for lazy greedy selection. A score rises only when the previous sentence is
    /// selected.
    queue: BinaryHeap<(i64, Reverse<usize>)>,
    is_selected: Vec<bool>,
    /// For each term, the selected sentences that contain it.
    postings: Vec<Vec<usize>>,
    /// Scratch buffer: the number of terms shared with each selected sentence. All zero between calls.
    overlap_counts: Vec<u32>,
    /// Each sentence's penalties, in the order of `PENALTY_NAMES`: at selection time, or else the initial values.
    penalties: Vec<[f64; 3]>,
    scores: Vec<f64>,
}

impl<'a> Auto<'a> {
    pub fn new(analysis: &'a Analysis, settings: &Settings) -> Result<Self, Error> {
        let (document, terms, base) =
            (&analysis.document, analysis.get_terms(settings), analysis.get_base_scores(settings));
        let sentence_count = document.sentences.len();
        let has_length_budget = matches!(settings.budget, Budget::Words(_) | Budget::Chars(_));
        let compute_initial_penalties = |sentence: usize| {
            let word_count = document.sentences[sentence].tokens.len();
            let cost_penalty = if has_length_budget { compute_cost_penalty(word_count) } else { 0.0 };
            [0.0, get_reference_penalty(&base, sentence), cost_penalty]
        };
        let mut auto = Self {
            document,
            terms,
            penalties: (0..sentence_count).map(compute_initial_penalties).collect(),
            base,
            steering: Steering::new(analysis, settings)?,
            queue: BinaryHeap::new(),
            is_selected: vec![false; sentence_count],
            postings: vec![Vec::new(); terms.len()],
            overlap_counts: vec![0; sentence_count],
            scores: Vec::new(),
        };
        auto.scores =
            (0..sentence_count).map(|sentence| auto.compute_score(sentence, auto.penalties[sentence])).collect();
        auto.queue =
            auto.scores.iter().enumerate().map(|(sentence, &score)| create_queue_entry(sentence, score)).collect();
        Ok(auto)
    }

    fn compute_score(&self, sentence: usize, penalties: [f64; 3]) -> f64 {
        let shift = self.steering.as_ref().map_or(0.0, |steering| steering.compute_shift(sentence));
        self.base.scores[sentence] + shift + penalties.iter().sum::<f64>()
    }

    /// Returns the maximum cosine between the term sets of `sentence` and of a selected sentence. IDF is not
    /// applied, since two statements of the main point share mostly frequent terms.
    fn compute_max_similarity(&mut self, sentence: usize) -> f64 {
        let get_terms = |sentence| self.terms.counts.column(sentence);
        let iter_postings = || get_terms(sentence).flat_map(|(term, _)| self.postings[term].iter().copied());
        iter_postings().for_each(|selected| self.overlap_counts[selected] += 1);
        let compute_cosine = |selected: usize| {
            f64::from(std::mem::take(&mut self.overlap_counts[selected]))
                / (get_terms(selected).len() as f64 * get_terms(sentence).len() as f64).sqrt()
        };
        iter_postings().map(compute_cosine).fold(0.0, f64::max)
    }

    fn compute_penalties(&mut self, sentence: usize) -> [f64; 3] {
        let similarity = self.compute_max_similarity(sentence);
        let follows_selected = sentence > 0 && self.is_selected[sentence - 1];
        [
            REDUNDANCY_PENALTIES.iter().map(|&(penalty, range)| penalty * compute_ramp(similarity, range)).sum(),
            if follows_selected { 0.0 } else { get_reference_penalty(&self.base, sentence) },
            self.penalties[sentence][2],
        ]
    }
}

fn get_reference_penalty(base: &BaseScores, sentence: usize) -> f64 {
    match base.inputs.flags[sentence].back_reference {
        BackReference::None => 0.0,
        BackReference::Connective => CONNECTIVE_PENALTY,
        BackReference::Pronoun => PRONOUN_PENALTY,
    }
}

fn compute_cost_penalty(word_count: usize) -> f64 {
    let cost = MIN_COST_WORDS.max(word_count as f64) + COST_OFFSET_WORDS;
    COST_PENALTY * libm::log(cost / (MIN_COST_WORDS + COST_OFFSET_WORDS))
}

/// Interpolates linearly from 0 at `from` to 1 at `to`, clamped.
fn compute_ramp(value: f64, [from, to]: [f64; 2]) -> f64 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// Quantizes `score`, so that ties go to the lower sentence index.
fn create_queue_entry(sentence: usize, score: f64) -> (i64, Reverse<usize>) {
    (libm::round(score * 1e9) as i64, Reverse(sentence))
}

impl GreedyScorer for Auto<'_> {
    fn select_next(&mut self, is_candidate: &[bool]) -> Option<usize> {
        loop {
            let (_, Reverse(sentence)) = self.queue.pop()?;
            if !is_candidate[sentence] {
                continue;
            }
            let penalties = self.compute_penalties(sentence);
            let score = self.compute_score(sentence, penalties);
            if self.queue.peek().is_some_and(|&next| next > create_queue_entry(sentence, score)) {
                self.queue.push(create_queue_entry(sentence, score));
                continue;
            }
            (self.penalties[sentence], self.scores[sentence]) = (penalties, score);
            return Some(sentence);
        }
    }

    fn mark_selected(&mut self, sentence: usize) {
        self.is_selected[sentence] = true;
        for (term, _) in self.terms.counts.column(sentence) {
            if self.postings[term].len() < MAX_POSTINGS_PER_TERM {
                self.postings[term].push(sentence);
            }
        }
        let next = sentence + 1;
        if next < self.is_selected.len() && get_reference_penalty(&self.base, next) < 0.0 {
            self.queue.push(create_queue_entry(next, self.compute_score(next, [0.0; 3])));
        }
    }
}

impl Scoring for Auto<'_> {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        let mut contributions = self.base.explain_score(self.document, self.terms, sentence);
        contributions.extend(
            PENALTY_NAMES
                .into_iter()
                .zip(self.penalties[sentence])
                .map(|(name, amount)| ScoreContribution::new(name, amount)),
        );
        if let Some(steering) = &self.steering {
            contributions.append(&mut steering.explain_shift(self.document, self.terms, sentence));
        }
        contributions
    }

    fn as_greedy(&mut self) -> Option<&mut dyn GreedyScorer> {
        Some(self)
    }
}
