//! Reads a corpus in chunks, so that memory use is independent of its size.

use std::io;
use std::iter::Peekable;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::ProgressBar;
use ozet::eval::{RawRecord, RawRecords, Record, split_corpus};
use rayon::prelude::*;
use serde_json::Value;

use crate::error::CommandError;
use crate::input::open_input;
use crate::progress::create_progress_bar;
use crate::skip_log::SkipLog;

/// Large enough to saturate all threads between two writes.
pub const CHUNK_BYTES: usize = 4 << 20;

pub struct CorpusRecord(RawRecord);

impl CorpusRecord {
    /// Parses the record and passes it to `callback`. An error message is prefixed with the record's position.
    pub fn process_record<T>(&self, callback: impl FnOnce(Record) -> Result<T, ozet::Error>) -> Result<T, String> {
        self.0.parse().and_then(callback).map_err(|error| match self.0.item {
            Some(item) => format!("item {item} (line {}): {error}", self.0.line),
            None => format!("line {}: {error}", self.0.line),
        })
    }

    pub fn len(&self) -> usize {
        self.0.json.as_ref().map_or(0, String::len)
    }

    /// Returns the `id` value even if the record is invalid, or null if it has none.
    pub fn parse_id(&self) -> Value {
        let value = self.0.json.as_ref().ok().and_then(|json| serde_json::from_str::<Value>(json).ok());
        value.and_then(|value| value.get("id").cloned()).unwrap_or_default()
    }
}

pub struct CorpusReader {
    records: Peekable<RawRecords<'static>>,
    last_line: Option<usize>,
}

impl CorpusReader {
    pub fn open(path: &Path, progress_bar: &ProgressBar) -> io::Result<Self> {
        let source = progress_bar.wrap_read(open_input(path)?);
        let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Ok(Self { records: split_corpus(decoder).map_err(io::Error::other)?.peekable(), last_line: None })
    }

    /// Reads about `CHUNK_BYTES` of records. Returns `None` at the end of the file. The records before an error are
    /// returned first.
    pub fn read_chunk(&mut self) -> io::Result<Option<Vec<CorpusRecord>>> {
        let (mut chunk, mut chunk_bytes) = (Vec::new(), 0);
        while chunk_bytes < CHUNK_BYTES
            && let Some(result) = self.records.next_if(|result| result.is_ok() || chunk.is_empty())
        {
            let record = CorpusRecord(result.map_err(|error| match self.last_line {
                Some(line) => io::Error::other(format!("after the record on line {line}: {error}")),
                None => io::Error::other(error),
            })?);
            self.last_line = Some(record.0.line);
            chunk_bytes += record.len() + size_of::<CorpusRecord>();
            chunk.push(record);
        }
        Ok(Some(chunk).filter(|chunk| !chunk.is_empty()))
    }
}

/// Calls `map_record` on the records in parallel, and `consume_result` on the results in input order.
pub fn process_records<T: Send>(
    path: &Path,
    progress_bar: &ProgressBar,
    map_record: impl Fn(&CorpusRecord) -> T + Sync,
    mut consume_result: impl FnMut(T) -> io::Result<()> + Send,
) -> Result<(), CommandError> {
    let to_read_error = |error: io::Error| CommandError::from(error).with_path(path);
    let mut reader = CorpusReader::open(path, progress_bar).map_err(to_read_error)?;
    let (mut next_chunk, mut pending_results) = (reader.read_chunk(), Vec::new());
    while let Ok(Some(records)) = next_chunk {
        // Writing the previous chunk and reading the next one overlap with processing the current one.
        let (io_result, results) = rayon::join(
            || pending_results.into_iter().try_for_each(&mut consume_result).map(|()| reader.read_chunk()),
            || records.into_par_iter().with_max_len(1).map(|record| map_record(&record)).collect(),
        );
        (next_chunk, pending_results) = (io_result?, results);
    }
    pending_results.into_iter().try_for_each(consume_result)?;
    next_chunk.map(drop).map_err(to_read_error)
}

/// Calls `map_record` on the records in parallel, with a progress bar. A record that fails is logged and skipped.
pub fn map_records<T: Send>(
    path: &Path,
    map_record: impl Fn(Record) -> Result<T, ozet::Error> + Sync,
) -> Result<(Vec<T>, SkipLog), CommandError> {
    let progress_bar = create_progress_bar([path]);
    let (mut values, mut skip_log) = (Vec::new(), SkipLog::default());
    let collect_result = |result: Result<T, String>| {
        values.extend(result.map_err(|message| skip_log.record_error(path, &message, &progress_bar)));
        Ok(())
    };
    process_records(path, &progress_bar, |record| record.process_record(&map_record), collect_result)?;
    if values.is_empty() {
        let message = "the corpus has 0 valid records, but at least 1 is required";
        return Err(CommandError::invalid_input(message).with_path(path));
    }
    Ok((values, skip_log))
}
