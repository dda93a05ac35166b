//! The single definition of the options. The flags, the TypeScript type and presets derive from it.

use serde::Deserialize;

use super::feature::Feature;
use super::method::Method;
use super::parameter::Parameter;
use super::weighting::Weighting;
use super::weights;
use crate::terms::{Background, TokenType};

/// Summarization options. All are optional; setting one that the method does not use is an error.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[cfg_attr(feature = "lab", derive(serde::Serialize))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    /// How to score sentences (default: auto; hybrid if weights, LSA or term options are given)
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub method: Option<Method>,

    /// Keep this many sentences (default: 30% of them, at most 7)
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub sentences: Option<usize>,

    /// Keep this fraction of the sentences, above 0 and up to 1
    #[cfg_attr(feature = "cli", arg(long, value_name = "R"))]
    pub ratio: Option<f64>,

    /// Keep at most this many words; if no suitable sentence fits, the best one is kept whole
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub words: Option<usize>,

    /// Keep at most this many characters, counting one between sentences; the exception for `words` applies
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub chars: Option<usize>,

    /// Keep this many sentences of each section, without front and back matter
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    // The widget's engine has no sections, so it rejects this option as unknown.
    #[cfg_attr(
        all(target_arch = "wasm32", feature = "engine-bindings", not(feature = "package-bindings")),
        serde(skip)
    )]
    pub per_section: Option<usize>,

    /// The text's language, such as en or tr (default: detected)
    #[cfg_attr(feature = "cli", arg(long, value_name = "CODE"))]
    pub lang: Option<String>,

    /// The title (default: detected from the first line)
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub title: Option<String>,

    /// Words, phrases or a question to favour
    #[cfg_attr(feature = "cli", arg(long, value_name = "A,B", value_delimiter = ','))]
    pub keywords: Option<Vec<String>>,

    /// A feature's weight, from -100 to 100 (default: the paper's)
    #[cfg_attr(feature = "cli", arg(long = "weight", value_name = "FEATURE=N", value_delimiter = ',', value_parser = weights::parse_weight_flag))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Partial<Record<Feature, number>>"))]
    #[serde(with = "weights")]
    pub weights: Option<Vec<(Feature, f64)>>,

    /// LSA's local and global weighting (default: LN; LI for gong-liu)
    #[cfg_attr(feature = "cli", arg(long, value_name = "XY", ignore_case = true))]
    pub weighting: Option<Weighting>,

    /// The number of LSA topics to use (default: all)
    #[cfg_attr(feature = "cli", arg(long, value_name = "R"))]
    pub dimensions: Option<usize>,

    /// LSA's share against the feature weights, from 0 to 1
    #[cfg_attr(feature = "cli", arg(long, value_name = "M"))]
    pub mix: Option<f64>,

    /// How words are grouped into terms (default: stem; truncate for tf-ridf)
    #[cfg_attr(feature = "cli", arg(long, value_name = "TYPE"))]
    pub tokens: Option<TokenType>,

    /// Whether stop words are dropped (default: true)
    #[cfg_attr(
        feature = "cli",
        arg(long = "no-stoplist", help = "Keep stop words as terms", num_args = 0, default_missing_value = "false")
    )]
    pub stoplist: Option<bool>,

    /// The content of a file from `ozet background` (default: the bundled one for the language)
    #[cfg_attr(feature = "cli", arg(skip))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array | ArrayBuffer"))]
    #[serde(serialize_with = "serialize_as_null")]
    pub background: Option<Background>,

    /// Indexes of sentences to always select, from 0
    #[cfg_attr(feature = "cli", arg(long, value_name = "I", value_delimiter = ','))]
    pub pin: Option<Vec<usize>>,

    /// Indexes of sentences to never select, from 0
    #[cfg_attr(feature = "cli", arg(long, value_name = "I", value_delimiter = ','))]
    pub exclude: Option<Vec<usize>>,

    /// The seed for random (default: 0)
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub seed: Option<u32>,

    /// Give the reasons for each sentence's score
    #[cfg_attr(feature = "cli", arg(long, num_args = 0, default_missing_value = "true"))]
    pub explain: Option<bool>,
}

impl Options {
    /// Returns `method`, or the default that the other options imply.
    pub fn method(&self) -> Method {
        let implies_hybrid = Method::Hybrid
            .parameters()
            .iter()
            .any(|&parameter| parameter != Parameter::Keywords && self.has_parameter(parameter));
        self.method.unwrap_or(if implies_hybrid { Method::Hybrid } else { Method::Auto })
    }

    /// Whether `sentences`, `ratio`, `words`, `chars` or `per_section` is set.
    pub fn has_budget(&self) -> bool {
        self.list_budget_options().next().is_some()
    }

    /// Iterates over the names of the budget options that are set.
    pub(super) fn list_budget_options(&self) -> impl Iterator<Item = &'static str> {
        let is_set = [
            self.sentences.is_some(),
            self.ratio.is_some(),
            self.words.is_some(),
            self.chars.is_some(),
            self.per_section.is_some(),
        ];
        ["sentences", "ratio", "words", "chars", "perSection"]
            .into_iter()
            .zip(is_set)
            .filter_map(|(name, is_set)| is_set.then_some(name))
    }

    pub(crate) fn has_parameter(&self, parameter: Parameter) -> bool {
        match parameter {
            Parameter::Weights => self.weights.as_ref().is_some_and(|weights| !weights.is_empty()),
            Parameter::Keywords => self.keywords.as_ref().is_some_and(|keywords| !keywords.is_empty()),
            Parameter::Weighting => self.weighting.is_some(),
            Parameter::Dimensions => self.dimensions.is_some(),
            Parameter::Mix => self.mix.is_some(),
            Parameter::Tokens => self.tokens.is_some(),
            Parameter::Stoplist => self.stoplist.is_some(),
            Parameter::Background => self.background.is_some(),
            Parameter::Seed => self.seed.is_some(),
        }
    }
}

/// A preset does not contain the background, which is a separate file.
#[cfg(feature = "lab")]
fn serialize_as_null<T, S: serde::Serializer>(_: &T, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_none()
}
