//! The options as plain data, and their validation.

mod budget;
mod definition;
mod feature;
mod merge;
mod method;
mod parameter;
mod parse;
#[cfg(feature = "lab")]
mod preset;
mod settings;
mod weighting;
mod weights;

pub use budget::{Budget, DEFAULT_RATIO, MAX_DEFAULT_SENTENCES};
pub use definition::Options;
pub use feature::Feature;
pub use method::Method;
pub use parameter::Parameter;
pub use settings::{DEFAULT_MIX, MAX_WEIGHT, Settings, check_range};
pub use weighting::Weighting;
