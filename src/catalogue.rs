//! The metadata for building controls, so that TypeScript duplicates no list, default or limit.

use serde::Serialize;
use strum::VariantArray;

use crate::methods::{MAX_KL_SENTENCES, TOPIC_LIMITS};
use crate::options::{DEFAULT_MIX, Feature, MAX_WEIGHT, Method, Parameter, Weighting};
use crate::terms::{Background, TokenType};
use crate::text::MAX_TEXT_BYTES;

/// The methods, features, defaults and limits, to be serialized for an interface.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    methods: Vec<MethodEntry>,
    default_method: Method,
    features: Vec<FeatureEntry>,
    max_weight: f64,
    weightings: Vec<Weighting>,
    default_mix: f64,
    /// Pairs of a sentence count and the maximum topic count above it; the last matching pair applies.
    topic_limits: Vec<(usize, usize)>,
    #[serde(rename = "mostKlSentences")]
    max_kl_sentences: usize,
    #[cfg(feature = "lab")]
    max_exercise_sentences: usize,
    #[cfg(feature = "lab")]
    max_questions: usize,
    #[cfg(feature = "lab")]
    max_choices: usize,
    max_text_bytes: usize,
    max_background_bytes: usize,
    #[cfg(feature = "read-core")]
    max_file_bytes: usize,
    /// The number of leading bytes that identify a file's reader.
    #[cfg(feature = "read-core")]
    signature_bytes: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MethodEntry {
    name: Method,
    parameters: Vec<Parameter>,
    weighting: Weighting,
    tokens: TokenType,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FeatureEntry {
    name: Feature,
    weight: f64,
}

impl Default for Catalogue {
    fn default() -> Self {
        let describe_method = |&name: &Method| MethodEntry {
            name,
            parameters: name.parameters().to_vec(),
            weighting: name.default_weighting(),
            tokens: name.default_tokens(),
        };
        let describe_feature = |&name: &Feature| FeatureEntry { name, weight: name.default_weight() };
        Self {
            methods: Method::VARIANTS.iter().map(describe_method).collect(),
            default_method: Method::default(),
            features: Feature::VARIANTS.iter().map(describe_feature).collect(),
            max_weight: MAX_WEIGHT,
            weightings: Weighting::VARIANTS.to_vec(),
            default_mix: DEFAULT_MIX,
            topic_limits: TOPIC_LIMITS.to_vec(),
            max_kl_sentences: MAX_KL_SENTENCES,
            #[cfg(feature = "lab")]
            max_exercise_sentences: crate::classroom::MAX_EXERCISE_SENTENCES,
            #[cfg(feature = "lab")]
            max_questions: crate::classroom::MAX_QUESTIONS,
            #[cfg(feature = "lab")]
            max_choices: crate::classroom::MAX_CHOICES,
            max_text_bytes: MAX_TEXT_BYTES,
            max_background_bytes: Background::MAX_BYTES,
            #[cfg(feature = "read-core")]
            max_file_bytes: crate::read::MAX_FILE_BYTES,
            #[cfg(feature = "read-core")]
            signature_bytes: crate::read::SIGNATURE_BYTES,
        }
    }
}
