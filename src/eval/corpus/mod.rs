//! Splits a corpus into records as it is read, so that memory use is independent of its size.

mod json;
mod raw_record;
mod table;

use std::io::{BufReader, Cursor, Read};

pub use raw_record::RawRecord;

use crate::error::{DataFormat, Error, ErrorDetails};

/// The number of bytes from which the format is detected.
const PREFIX_BYTES: usize = 1 << 16;

/// Splits UTF-8 JSON Lines, a JSON array or CSV into records. The format is detected from the content.
///
/// An error from the iterator means that the rest of the corpus cannot be read. An error in one record is
/// returned by [`RawRecord::parse`].
///
/// ```
/// let mut records = ozet::eval::split_corpus("id;text\n7;Bees dance.\n".as_bytes())?;
/// assert_eq!(records.next().unwrap()?.parse()?.id, 7);
/// # Ok::<(), ozet::Error>(())
/// ```
pub fn split_corpus<'a>(mut source: impl Read + Send + 'a) -> Result<RawRecords<'a>, Error> {
    let mut prefix = Vec::new();
    source.by_ref().take(PREFIX_BYTES as u64).read_to_end(&mut prefix).map_err(raw_record::convert_io_error)?;
    if prefix.starts_with("\u{feff}".as_bytes()) {
        prefix.drain(.."\u{feff}".len());
    }
    let first_line = prefix.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
    // The second case is pretty-printed objects.
    let is_json = first_line.starts_with(b"[") || first_line == b"{";
    let is_json_lines = prefix.split(|&byte| byte == b'\n').any(|line| line.trim_ascii_start().starts_with(b"{"));
    let dialect = if is_json || first_line.starts_with(b"{") { None } else { table::detect_dialect(&prefix) };
    if dialect.is_none() && !is_json && !is_json_lines {
        if prefix.contains(&0) {
            return Err(ErrorDetails::UnsupportedFormat { format: DataFormat::Binary }.into());
        } else if first_line.iter().any(|byte| table::DELIMITERS.contains(byte)) {
            return Err(ErrorDetails::MissingField { format: DataFormat::CsvHeader, field: "text".into() }.into());
        }
    }
    let source = BufReader::with_capacity(PREFIX_BYTES, Cursor::new(prefix).chain(source));
    Ok(match dialect {
        Some(dialect) => stop_after_error(table::split_rows(source, dialect)),
        None if is_json => stop_after_error(json::split_items(source)),
        None => stop_after_error(json::split_lines(source)),
    })
}

/// The records of a corpus, in order.
pub type RawRecords<'a> = Box<dyn Iterator<Item = Result<RawRecord, Error>> + Send + 'a>;

fn stop_after_error<'a>(
    mut read_record: impl FnMut() -> Result<Option<RawRecord>, Error> + Send + 'a,
) -> RawRecords<'a> {
    let mut has_failed = false;
    Box::new(std::iter::from_fn(move || {
        let result = if has_failed { None } else { read_record().transpose() }?;
        has_failed = result.is_err();
        Some(result)
    }))
}
