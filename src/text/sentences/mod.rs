//! Sentence segmentation.

mod boundary;
mod context;
mod run_on;
mod split;

pub use split::{get_end_marks, split_sentences};
