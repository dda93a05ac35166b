//! The value of each of the 14 features for each sentence.

mod calendar;
mod extractor;

use strum::EnumCount;

use crate::options::{Feature, Settings};
use crate::terms::TermIndex;
use crate::text::Document;
use extractor::FeatureExtractor;

/// Feature values depend on the title and the keywords, but not on the weights.
pub struct FeatureTable {
    pub extractor: FeatureExtractor,
    pub values: Vec<[f64; Feature::COUNT]>,
}

impl FeatureTable {
    pub fn new(document: &Document, terms: &TermIndex, settings: &Settings) -> Self {
        let extractor = FeatureExtractor::new(document, terms, settings);
        let compute_row = |sentence| {
            let mut values = [0.0; Feature::COUNT];
            extractor.extract_features(document, terms, sentence, &mut |feature, value, _| {
                values[feature as usize] += value
            });
            values
        };
        Self { values: (0..document.sentences.len()).map(compute_row).collect(), extractor }
    }
}
