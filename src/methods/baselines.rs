//! The baselines `lead`, `longest` and `random`.

use super::contribution::ScoreContribution;
use super::scoring::Scoring;
use crate::random::sample_uniform;
use crate::text::Document;

/// Scores with a single contribution, named `reason`.
pub struct Baseline {
    reason: &'static str,
    scores: Vec<f64>,
}

pub fn score_by_position(document: &Document) -> Baseline {
    let scores = (1..=document.sentences.len()).rev().map(|score| score as f64);
    Baseline { reason: "position", scores: scores.collect() }
}

pub fn score_by_length(document: &Document) -> Baseline {
    let scores = document.sentences.iter().map(|sentence| sentence.tokens.len() as f64);
    Baseline { reason: "length", scores: scores.collect() }
}

pub fn score_randomly(document: &Document, seed: u32) -> Baseline {
    let scores = (0..document.sentences.len()).map(|sentence| sample_uniform(seed.into(), sentence));
    Baseline { reason: "chance", scores: scores.collect() }
}

impl Scoring for Baseline {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        vec![ScoreContribution::new(self.reason, self.scores[sentence])]
    }
}
