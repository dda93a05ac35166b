//! Shifts the scores of `auto` by the departure of `weights`, `weighting`, `dimensions` and `mix` from their defaults.
//!
//! The shift is `STRENGTH` × (h at the settings − h at the defaults), where
//! h = (1 − mix) × Σ weight / `MAX_WEIGHT` × value + mix × LSA score. Unlike `hybrid`, h scales each input on its own,
//! so the shift is linear in every weight and one weight does not change the contribution of another.

use std::sync::Arc;

use strum::{EnumCount, VariantArray};

use super::analysis::Analysis;
use super::contribution::ScoreContribution;
use super::feature_table::FeatureTable;
use super::scoring::Scoring;
use super::steinberger::Steinberger;
use crate::error::Error;
use crate::options::{DEFAULT_MIX, Feature, MAX_WEIGHT, Method, Settings};
use crate::terms::TermIndex;
use crate::text::Document;

/// The shift per unit of h, and the maximum difference between two sentences' shifts. It must stay well below the
/// magnitude of the boilerplate penalty. `bench/steering.ts` measures its effect.
const STRENGTH: f64 = 3.0;
/// Damps the change in the LSA score, because one step of `weighting` replaces the whole matrix.
const LSA_CHANGE_FACTOR: f64 = 0.35;

/// A sentence's shift has one addend per feature, then these.
const MIX_INDEX: usize = Feature::COUNT;
const LSA_INDEX: usize = Feature::COUNT + 1;

pub struct Steering {
    table: Arc<FeatureTable>,
    /// For each sentence, the addends of the change in h.
    changes: Vec<[f64; Feature::COUNT + 2]>,
    /// Converts a change in h to a shift.
    factor: f64,
}

impl Steering {
    /// Returns `None` if all settings have their default values.
    pub fn new(analysis: &Analysis, settings: &Settings) -> Result<Option<Self>, Error> {
        let has_default_weight = |&feature: &Feature| settings.weights[feature as usize] == feature.default_weight();
        if Feature::VARIANTS.iter().all(has_default_weight)
            && settings.mix == DEFAULT_MIX
            && settings.weighting == Method::Auto.default_weighting()
            && settings.dimensions.is_none()
        {
            return Ok(None);
        }
        let (table, mix) = (analysis.get_feature_table(settings), settings.mix);
        let mut changes = vec![[0.0; Feature::COUNT + 2]; table.values.len()];
        let default_squares = analysis.get_default_lsa(settings).get_squared_lengths();
        let default_lsa_scores = scale_values(default_squares.iter().map(|square| square.sqrt()).collect());
        let lsa_scores = scale_values(Steinberger::new(analysis, settings)?.scores().to_vec());
        for (sentence, row) in changes.iter_mut().enumerate() {
            row[MIX_INDEX] = (mix - DEFAULT_MIX) * default_lsa_scores[sentence];
            row[LSA_INDEX] = LSA_CHANGE_FACTOR * mix * (lsa_scores[sentence] - default_lsa_scores[sentence]);
        }
        for &feature in Feature::VARIANTS {
            let (index, default_weight) = (feature as usize, feature.default_weight());
            let values = scale_values(table.values.iter().map(|row| row[index]).collect());
            for (row, value) in changes.iter_mut().zip(values) {
                row[index] = (1.0 - mix) * (settings.weights[index] - default_weight) / MAX_WEIGHT * value;
                row[MIX_INDEX] -= (mix - DEFAULT_MIX) * default_weight / MAX_WEIGHT * value;
            }
        }
        let totals = changes.iter().map(|row| row.iter().sum::<f64>());
        let (min, max) = totals.fold((0.0, 0.0), |(min, max), total| (total.min(min), total.max(max)));
        Ok(Some(Self { table, changes, factor: STRENGTH / f64::max(max - min, 1.0) }))
    }

    pub fn compute_shift(&self, sentence: usize) -> f64 {
        self.factor * self.changes[sentence].iter().sum::<f64>()
    }

    /// Returns the contributions that sum to the shift of `sentence`.
    pub fn explain_shift(&self, document: &Document, terms: &TermIndex, sentence: usize) -> Vec<ScoreContribution> {
        let mut contributions = Vec::new();
        for (index, change) in self.changes[sentence].iter().enumerate() {
            let name = match index {
                MIX_INDEX => "mix".into(),
                LSA_INDEX => "lsa".into(),
                _ => format!("weight:{}", Feature::VARIANTS[index]),
            };
            contributions.push(ScoreContribution::new(name, self.factor * change));
        }
        self.table.extractor.extract_features(document, terms, sentence, &mut |feature, _, span| {
            contributions[feature as usize].spans.extend(span)
        });
        contributions
    }
}

/// Maps non-negative `values` into 0..1, with the mean of the positive ones at 0.5. Dividing by the maximum instead
/// would let one outlier, such as a row of figures, flatten the rest.
fn scale_values(mut values: Vec<f64>) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.iter().filter(|&&value| value > 0.0).count() as f64;
    values.iter_mut().filter(|value| **value > 0.0).for_each(|value| *value /= *value + mean);
    values
}
