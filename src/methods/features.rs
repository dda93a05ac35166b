//! Algorithm I: a sentence's score is the sum of weight × value over 14 features.

use std::sync::Arc;

use strum::{EnumCount, VariantArray};

use super::analysis::Analysis;
use super::contribution::ScoreContribution;
use super::feature_table::FeatureTable;
use super::scoring::Scoring;
use crate::options::{Feature, Settings};
use crate::terms::TermIndex;
use crate::text::Document;

pub struct Features<'a> {
    document: &'a Document,
    terms: &'a TermIndex,
    table: Arc<FeatureTable>,
    weights: [f64; Feature::COUNT],
    scores: Vec<f64>,
}

impl<'a> Features<'a> {
    pub fn new(analysis: &'a Analysis, settings: &Settings) -> Self {
        let (table, weights) = (analysis.get_feature_table(settings), settings.weights);
        let compute_score = |values: &[f64; Feature::COUNT]| {
            values.iter().zip(weights).fold(0.0, |sum, (value, weight)| sum + value * weight)
        };
        let scores = table.values.iter().map(compute_score).collect();
        Self { document: &analysis.document, terms: analysis.get_terms(settings), table, weights, scores }
    }
}

impl Scoring for Features<'_> {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        let values = self.table.values[sentence];
        let to_contribution = |&feature: &Feature| {
            ScoreContribution::new(feature.to_string(), self.weights[feature as usize] * values[feature as usize])
        };
        let mut contributions: Vec<ScoreContribution> = Feature::VARIANTS.iter().map(to_contribution).collect();
        self.table.extractor.extract_features(self.document, self.terms, sentence, &mut |feature, _, span| {
            contributions[feature as usize].spans.extend(span)
        });
        contributions
    }
}
