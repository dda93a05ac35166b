//! Validated options with defaults applied.

use strum::{EnumCount, VariantArray};

use super::budget::Budget;
use super::definition::Options;
use super::feature::Feature;
use super::method::Method;
use super::weighting::Weighting;
use crate::error::{Error, ErrorDetails};
use crate::lang::parse_language_tag;
use crate::sort::sort_indexes;
use crate::terms::{Background, TokenType};
use crate::unicode::chars::collapse_whitespace;

pub const MAX_WEIGHT: f64 = 100.0;
/// Chosen on the training corpora; see docs/methods.md.
pub const DEFAULT_MIX: f64 = 0.2;

pub struct Settings {
    pub method: Method,
    pub budget: Budget,
    pub language: Option<String>,
    pub title: Option<String>,
    pub keywords: Vec<String>,
    pub weights: [f64; Feature::COUNT],
    pub weighting: Weighting,
    pub dimensions: Option<usize>,
    pub mix: f64,
    pub tokens: TokenType,
    pub stoplist: bool,
    pub background: Option<Background>,
    /// Sorted and deduplicated, like `exclude`.
    pub pin: Vec<usize>,
    pub exclude: Vec<usize>,
    pub seed: u32,
    pub explain: bool,
}

impl Settings {
    pub fn new(options: &Options) -> Result<Self, Error> {
        let method = options.method();
        if let Some(parameter) = method.iter_unused_parameters().find(|&parameter| options.has_parameter(parameter)) {
            return Err(ErrorDetails::UnusedOption {
                option: parameter.to_string(),
                methods: vec![method.to_string()],
            }
            .into());
        }
        let mut weights = std::array::from_fn(|index| Feature::VARIANTS[index].default_weight());
        for &(feature, weight) in options.weights.iter().flatten() {
            weights[feature as usize] =
                check_range(&format!("weights.{feature}"), weight, -MAX_WEIGHT, Some(MAX_WEIGHT))?;
        }
        let (pin, exclude) = (sort_and_dedup(&options.pin), sort_and_dedup(&options.exclude));
        if let Some(sentence) = pin.iter().find(|sentence| exclude.binary_search(sentence).is_ok()) {
            return Err(ErrorDetails::PinnedAndExcluded { sentence: *sentence }.into());
        }
        Ok(Self {
            method,
            budget: parse_budget(options)?,
            language: options.lang.as_deref().map(parse_language_tag).transpose()?,
            title: options.title.as_deref().map(collapse_whitespace).filter(|title| !title.is_empty()),
            keywords: options.keywords.clone().unwrap_or_default(),
            weights,
            weighting: options.weighting.unwrap_or(method.default_weighting()),
            dimensions: options.dimensions.map(|dimensions| check_positive("dimensions", dimensions)).transpose()?,
            mix: check_range("mix", options.mix.unwrap_or(DEFAULT_MIX), 0.0, Some(1.0))?,
            tokens: options.tokens.unwrap_or(method.default_tokens()),
            stoplist: options.stoplist.unwrap_or(true),
            background: options.background.clone(),
            pin,
            exclude,
            seed: options.seed.unwrap_or(0),
            explain: options.explain.unwrap_or(false),
        })
    }
}

fn sort_and_dedup(indexes: &Option<Vec<usize>>) -> Vec<usize> {
    let mut indexes = indexes.clone().unwrap_or_default();
    sort_indexes(&mut indexes);
    indexes.dedup();
    indexes
}

impl Options {
    /// Runs all validation that does not need a text.
    pub fn check(&self) -> Result<(), Error> {
        Settings::new(self).map(drop)
    }
}

fn parse_budget(options: &Options) -> Result<Budget, Error> {
    if options.list_budget_options().count() > 1 {
        return Err(ErrorDetails::ConflictingBudgets { options: options.list_budget_options().collect() }.into());
    }
    match *options {
        Options { sentences: Some(count), .. } => check_positive("sentences", count).map(Budget::Sentences),
        Options { ratio: Some(ratio), .. } if ratio > 0.0 && ratio <= 1.0 => Ok(Budget::Ratio(ratio)),
        Options { ratio: Some(value), .. } => {
            let option = "ratio".into();
            Err(ErrorDetails::OptionRange { option, value, min: 0.0, max: Some(1.0), is_min_exclusive: true }.into())
        }
        Options { words: Some(count), .. } => check_positive("words", count).map(Budget::Words),
        Options { chars: Some(count), .. } => check_positive("chars", count).map(Budget::Chars),
        Options { per_section: Some(count), .. } => check_positive("perSection", count).map(Budget::PerSection),
        _ => Ok(Budget::Default),
    }
}

fn check_positive(option: &str, value: usize) -> Result<usize, Error> {
    check_range(option, value as f64, 1.0, None).map(|_| value)
}

/// Returns `value` if it is in `min..=max`. NaN is out of range.
pub fn check_range(option: &str, value: f64, min: f64, max: Option<f64>) -> Result<f64, Error> {
    if value >= min && max.is_none_or(|max| value <= max) {
        return Ok(value);
    }
    Err(ErrorDetails::OptionRange { option: option.into(), value, min, max, is_min_exclusive: false }.into())
}
