//! A profile for each language: casing, word lists and stemming.

mod detect;
mod english;
mod generic;
mod lemmas;
mod lexicon;
mod porter;
mod profile;
mod tag;
pub mod turkish;

pub use detect::detect_profile;
pub use lemmas::Lemmas;
pub use lexicon::{WordList, WordListSet, parse_entries};
pub use profile::{Ordinals, Profile};
pub use tag::{get_profile, parse_language_tag};
