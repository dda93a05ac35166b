//! The scoring methods and their defaults.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::parameter::Parameter;
use super::weighting::Weighting;
use crate::terms::TokenType;

/// A way to score sentences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// A trained ranker
    #[default]
    Auto,
    /// `features` mixed with `steinberger`
    Hybrid,
    /// 14 weighted features (Algorithm I)
    Features,
    /// LSA, one sentence a topic (Algorithm II-A)
    GongLiu,
    /// LSA, length in the topic space (Algorithm II-B)
    Steinberger,
    /// Term frequency
    Tf,
    /// Term frequency × inverse document frequency
    TfIdf,
    /// Term frequency × residual IDF
    TfRidf,
    /// Mutual information
    Mi,
    /// Information gain
    Ig,
    /// Centrality by cosine similarity
    Lexrank,
    /// Centrality by shared terms
    Textrank,
    /// Clusters of frequent terms
    Luhn,
    /// Word probability, reduced for words already selected
    Sumbasic,
    /// Minimum KL divergence from the text's term distribution
    Kl,
    /// The first sentences
    Lead,
    /// The sentences with the most words
    Longest,
    /// A seeded random choice
    Random,
}

impl Method {
    /// The method-specific options that this method uses.
    pub(crate) fn parameters(self) -> &'static [Parameter] {
        use Parameter::*;
        match self {
            Self::Auto => &[Weights, Keywords, Weighting, Dimensions, Mix],
            Self::Hybrid => &[Weights, Keywords, Weighting, Dimensions, Mix, Tokens, Stoplist],
            Self::Features => &[Weights, Keywords, Tokens, Stoplist],
            Self::GongLiu | Self::Steinberger => &[Weighting, Dimensions, Tokens, Stoplist],
            Self::TfIdf | Self::TfRidf | Self::Mi | Self::Ig => &[Tokens, Stoplist, Background],
            Self::Tf | Self::Lexrank | Self::Textrank | Self::Luhn | Self::Sumbasic | Self::Kl => &[Tokens, Stoplist],
            Self::Lead | Self::Longest => &[],
            Self::Random => &[Seed],
        }
    }

    pub(crate) fn iter_unused_parameters(self) -> impl Iterator<Item = Parameter> {
        Parameter::VARIANTS.iter().copied().filter(move |parameter| !self.parameters().contains(parameter))
    }

    /// The weighting with the best result for this method in the paper.
    pub(crate) fn default_weighting(self) -> Weighting {
        if self == Self::GongLiu { Weighting::LI } else { Weighting::LN }
    }

    /// For `tf-ridf`, the token type with the best result in the paper.
    pub(crate) fn default_tokens(self) -> TokenType {
        if self == Self::TfRidf { TokenType::Truncate } else { TokenType::Stem }
    }

    /// Whether the method needs the term index; only the baselines do not.
    pub(crate) fn uses_terms(self) -> bool {
        !matches!(self, Self::Lead | Self::Longest | Self::Random)
    }
}
