//! The options that only some methods use.

use serde::Serialize;
use strum::VariantArray;

/// An option that only some methods use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Parameter {
    Weights,
    Keywords,
    Weighting,
    Dimensions,
    Mix,
    Tokens,
    Stoplist,
    Background,
    Seed,
}
