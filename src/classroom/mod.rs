//! Computes the data of the page's classroom views.

mod code;
mod compare;
mod exercise;
mod inspect;
mod normalize;
mod submission;
mod tally;

pub use code::contains_code;
pub use compare::{Comparison, compare_methods};
pub use exercise::{Exercise, MAX_CHOICES, MAX_EXERCISE_SENTENCES, MAX_QUESTIONS, Question};
pub use inspect::{Inspection, inspect_method};
pub use submission::{RejectionCause, Submission};
pub use tally::Tally;
