//! Scores a selection against a document's references.

use rustc_hash::FxHashMap;

use super::overlap::Overlap;
use super::record::Record;
use super::rouge::Rouge;
use crate::error::{Error, ErrorDetails};
use crate::text::Document;

#[derive(Clone, Copy)]
pub struct Measures {
    pub sentences: Option<Overlap>,
    /// ROUGE-1, -2 and -L.
    pub rouge: Option<[f64; 3]>,
}

pub struct References {
    pub extracts: Vec<Vec<usize>>,
    rouge: Option<Rouge>,
    /// Keyed by selection, since the rows of a grid often select the same sentences.
    cache: FxHashMap<Vec<usize>, Measures>,
}

impl References {
    pub fn new(record: &Record, document: &Document) -> Result<Self, Error> {
        let (extracts, rouge) = (record.extracts(document.sentences.len())?, Rouge::new(document, record.abstracts())?);
        if extracts.is_empty() && rouge.is_none() {
            return Err(ErrorDetails::MissingReferences.into());
        }
        Ok(Self { extracts, rouge, cache: FxHashMap::default() })
    }

    pub fn score_selection(&mut self, selected: Vec<usize>) -> Measures {
        *self.cache.entry(selected).or_insert_with_key(|selected| Measures {
            sentences: Overlap::compare_with_extracts(selected, &self.extracts),
            rouge: self.rouge.as_ref().map(|rouge| rouge.score_selection(selected)),
        })
    }
}

/// One document's results, from [`Evaluation::measure`].
pub struct Measured {
    pub(super) rows: Vec<Result<Trial, Error>>,
    /// The inter-annotator agreement, if there are several extracts.
    pub(super) human: Option<Overlap>,
}

/// The result of one row on one document.
pub struct Trial {
    pub measures: Measures,
    /// The measures of `lead` under the same budget.
    pub lead: Measures,
    pub milliseconds: f64,
}
