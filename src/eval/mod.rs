//! Evaluates methods against reference summaries, and fits the feature weights to reference extracts.
//!
//! ```
//! use ozet::eval::{Evaluation, Record};
//! use ozet::{Method, Options};
//!
//! let evaluation = Evaluation::new(&[Options { method: Some(Method::Longest), ..Options::default() }], &[])?;
//! let record = Record::parse(r#"{"sentences": ["Bees.", "Bees dance."], "extracts": [[1]]}"#)?;
//! let report = evaluation.report(&[evaluation.measure(record)?]);
//! assert_eq!(report.rows[0].f.unwrap().mean, 100.0);
//! # Ok::<(), ozet::Error>(())
//! ```

mod corpus;
mod evaluation;
mod fit;
mod grid;
mod measures;
mod overlap;
mod record;
mod report;
mod rouge;
mod statistics;

pub use corpus::{RawRecord, RawRecords, split_corpus};
pub use evaluation::Evaluation;
pub use fit::{Example, Fit, fit};
pub use grid::Grid;
pub use measures::Measured;
pub use overlap::Overlap;
pub use record::Record;
pub use report::{Report, Row};
pub use statistics::{Interval, Spread};
