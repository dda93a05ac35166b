//! A record before it is parsed.

use crate::error::{Error, ErrorDetails, Quantity, check_limit};
use crate::eval::record::Record;

/// Allows a text of the maximum size in both `text` and `sentences`, plus JSON escapes.
pub const MAX_RECORD_BYTES: usize = 128 << 20;

/// One record of a corpus and its position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RawRecord {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its number in a JSON array, from 1, since a whole array may be on one line.
    pub item: Option<usize>,
    /// The record as one line of JSON, or the reason why it cannot be converted.
    pub json: Result<String, Error>,
}

impl RawRecord {
    /// Parses and validates the record.
    pub fn parse(&self) -> Result<Record, Error> {
        Record::parse(self.json.as_ref().map_err(Error::clone)?)
    }
}

pub fn check_record_size(byte_count: usize) -> Result<(), Error> {
    check_limit(Quantity::RecordBytes, byte_count, MAX_RECORD_BYTES)
}

pub fn decode_utf8(bytes: Vec<u8>) -> Result<String, Error> {
    String::from_utf8(bytes)
        .map_err(|error| ErrorDetails::CorpusEncoding { offset: error.utf8_error().valid_up_to() }.into())
}

pub fn convert_io_error(error: impl ToString) -> Error {
    ErrorDetails::Io { cause: error.to_string() }.into()
}
