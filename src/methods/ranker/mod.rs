//! The trained model behind `auto`.

mod base_scores;
mod cues;
mod inputs;
pub mod network;
pub mod ngrams;
mod penalty_flags;
mod relevance;
mod signals;
mod structure;

pub use base_scores::BaseScores;
pub use penalty_flags::{BackReference, find_penalty_flags};
#[cfg(feature = "lab")]
pub use {inputs::RankerInputs, signals::FeatureGroup};
