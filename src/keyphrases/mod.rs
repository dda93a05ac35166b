//! Extracts the phrases that a text repeats most. It needs neither the term index nor background statistics, so it is
//! cheap and its result is the same for every method.

mod candidates;
mod forms;
mod ranking;
mod word_classes;

pub use ranking::extract_keyphrases;
