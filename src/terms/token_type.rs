//! Normalization of words to terms.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::error::{Error, ErrorDetails};
use crate::lang::{Lemmas, Profile};
use crate::unicode::chars::truncate_chars;

/// How words are grouped into terms.
// Background files store their tables in this order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumCount, strum::VariantArray,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TokenType {
    /// The word in lower case
    Word,
    /// Its first six characters
    Truncate,
    /// The word without its suffixes
    Stem,
    /// Its dictionary form, for English
    Lemma,
}

/// A token type resolved for one language, with its assets loaded.
#[derive(Clone, Copy)]
pub enum TermNormalizer {
    Function(fn(&str) -> Cow<'_, str>),
    Lemmas(&'static Lemmas),
}

impl TokenType {
    pub(crate) fn get_normalizer(self, profile: &Profile) -> Result<TermNormalizer, Error> {
        match self {
            Self::Word => Ok(TermNormalizer::Function(|word| word.into())),
            Self::Truncate => Ok(TermNormalizer::Function(|word| truncate_chars(word, 6).into())),
            Self::Stem => Ok(TermNormalizer::Function(profile.stem)),
            Self::Lemma if profile.code == "en" => Lemmas::load().map(TermNormalizer::Lemmas),
            Self::Lemma => Err(ErrorDetails::LemmaLanguage { actual: profile.code }.into()),
        }
    }
}

impl TermNormalizer {
    /// `word` must be folded.
    pub fn normalize_word(self, word: &str) -> Cow<'_, str> {
        match self {
            Self::Function(function) => function(word),
            Self::Lemmas(lemmas) => lemmas.lemmatize(word),
        }
    }
}
