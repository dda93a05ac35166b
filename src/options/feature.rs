//! The 14 features of Algorithm I.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

/// A row of the paper's Table 1.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display, EnumCount, VariantArray,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Feature {
    /// Distinct terms shared with the title or the heading above
    Title,
    /// Phrases such as "in short"
    PositiveCue,
    /// 1 inside the first paragraph
    FirstParagraph,
    /// Capitalised words after the first
    ProperNouns,
    /// Occurrences of the text's frequent terms
    TermFrequency,
    /// Emphatic adverbs such as "clearly"
    Adverbs,
    /// Phrases such as "because"
    NegativeCue,
    /// Numeric literals
    Numbers,
    /// Proximity to the mean sentence length, from 0 to 1
    AverageLength,
    /// Names of weekdays and months
    DayMonth,
    /// Distinct keywords
    Keywords,
    /// 1 if it ends in ? or !
    EndingMark,
    /// 1 if it contains quotation marks
    Quotation,
    /// 1 inside the last paragraph
    LastParagraph,
}

impl Feature {
    /// The feature's weight in the paper.
    pub fn default_weight(self) -> f64 {
        match self {
            Self::Title | Self::FirstParagraph | Self::Keywords => 20.0,
            Self::PositiveCue => 15.0,
            Self::AverageLength | Self::LastParagraph => 10.0,
            Self::TermFrequency => 7.0,
            Self::ProperNouns | Self::Adverbs | Self::DayMonth | Self::Quotation => 5.0,
            Self::Numbers => 3.0,
            Self::EndingMark => 2.0,
            Self::NegativeCue => -10.0,
        }
    }
}
