//! The eight weighting schemes of the term × sentence matrix in Güran et al.

use serde::{Deserialize, Serialize};

/// A local weight, then a global one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumCount, strum::VariantArray,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum), value(rename_all = "verbatim"))]
pub enum Weighting {
    /// The count
    NN,
    /// The count, times inverse frequency
    NI,
    /// Binary
    BN,
    /// Binary, times inverse frequency
    BI,
    /// Augmented
    AN,
    /// Augmented, times inverse frequency
    AI,
    /// Logarithmic
    LN,
    /// Logarithmic, times inverse frequency
    LI,
}
