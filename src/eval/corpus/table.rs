//! Converts the rows of a CSV corpus to JSON records.

use std::io::Read;

use csv::{ByteRecord, Reader, ReaderBuilder, Terminator};
use serde_json::{Map, Value};

use super::raw_record::{MAX_RECORD_BYTES, RawRecord, check_record_size, convert_io_error, decode_utf8};
use crate::error::{DataFormat, Error, ErrorDetails};

pub const DELIMITERS: [u8; 3] = *b",;\t";
const COLUMN_NAMES: [&str; 8] = ["text", "sentences", "id", "lang", "title", "extracts", "abstracts", "k"];
/// A title, or Excel's `sep=` line, may precede the header.
const MAX_HEADER_INDEX: usize = 10;

pub struct Dialect {
    delimiter: u8,
    terminator: u8,
    header_index: usize,
    /// `None` for a column that is not part of a record.
    columns: Vec<Option<&'static str>>,
}

/// Finds the first row with a `text` or `sentences` column, under each delimiter.
pub fn detect_dialect(prefix: &[u8]) -> Option<Dialect> {
    let first_break = prefix.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(0);
    let terminator =
        if matches!(prefix[first_break..], [b'\r', next, ..] if !b"\r\n".contains(&next)) { b'\r' } else { b'\n' };
    let parse_name =
        |cell: &[u8]| COLUMN_NAMES.into_iter().find(|name| cell.trim_ascii().eq_ignore_ascii_case(name.as_bytes()));
    let find_header = |delimiter: u8| {
        let rows = create_reader(prefix, delimiter, terminator)
            .into_byte_records()
            .take(MAX_HEADER_INDEX)
            .map_while(Result::ok);
        let (header_index, columns) = rows
            .map(|row| row.iter().map(parse_name).collect::<Vec<_>>())
            .enumerate()
            .find(|(_, columns)| columns.contains(&Some("text")) || columns.contains(&Some("sentences")))?;
        Some(Dialect { delimiter, terminator, header_index, columns })
    };
    DELIMITERS.into_iter().filter_map(find_header).min_by_key(|dialect| dialect.header_index)
}

/// With `Terminator::CRLF` the reader's line numbers would lag by one, so a row may end with a carriage return.
fn create_reader<R: Read>(source: R, delimiter: u8, terminator: u8) -> Reader<R> {
    let mut builder = ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .terminator(Terminator::Any(terminator))
        .from_reader(source)
}

/// Returns a function that reads the next non-blank row.
pub fn split_rows(source: impl Read, dialect: Dialect) -> impl FnMut() -> Result<Option<RawRecord>, Error> {
    // The reader accepts a quote that is never closed. Such a row ends with `END_MARKER`, and is an error.
    const END_MARKER: &[u8] = b"\0";
    let suffix = std::io::Cursor::new([&[dialect.terminator], END_MARKER].concat());
    let mut reader = create_reader(source.chain(suffix).take(0), dialect.delimiter, dialect.terminator);
    let (mut row, mut row_count) = (ByteRecord::new(), 0);
    move || loop {
        reader.get_mut().set_limit(2 * MAX_RECORD_BYTES as u64);
        if !reader.read_byte_record(&mut row).map_err(convert_io_error)? || row.as_slice() == END_MARKER {
            return Ok(None);
        }
        let bytes = row.as_slice();
        check_record_size(bytes.len() + row.len())?;
        row_count += 1;
        if row_count <= dialect.header_index + 1 || bytes.trim_ascii().is_empty() {
            continue;
        }
        let is_unclosed = bytes.ends_with(END_MARKER);
        let line_count = bytes.iter().filter(|&&byte| byte == b'\n').count() + usize::from(!is_unclosed);
        let line = if dialect.terminator == b'\n' { reader.position().line() as usize - line_count } else { row_count };
        let json =
            if is_unclosed { Err(ErrorDetails::UnclosedQuote.into()) } else { convert_row(&row, &dialect.columns) };
        return Ok(Some(RawRecord { line, item: None, json }));
    }
}

fn convert_row(row: &ByteRecord, columns: &[Option<&'static str>]) -> Result<String, Error> {
    if row.iter().skip(columns.len()).any(|cell| !cell.trim_ascii().is_empty()) {
        return Err(ErrorDetails::ExtraCells { actual: row.len(), limit: columns.len() }.into());
    }
    let mut record = Map::new();
    for (&column, cell) in columns.iter().zip(row) {
        let cell = cell.strip_suffix(b"\r").unwrap_or(cell);
        let Some(name) = column.filter(|&name| name == "text" || !cell.trim_ascii().is_empty()) else { continue };
        if record.insert(name.into(), convert_cell(name, decode_utf8(cell.to_vec())?)).is_some() {
            return Err(ErrorDetails::DuplicateField { format: DataFormat::CsvHeader, field: name.into() }.into());
        }
    }
    Ok(Value::Object(record).to_string())
}

/// A list is written as JSON in its cell. A cell of the wrong type remains a string, which `Record::parse` reports.
fn convert_cell(name: &str, cell: String) -> Value {
    match (name, serde_json::from_str(&cell).ok()) {
        ("id", Some(Value::Number(number))) if !number.is_f64() => number.into(),
        ("k" | "sentences" | "extracts", Some(value)) | ("abstracts", Some(value @ Value::Array(_))) => value,
        // A Python list is not one abstract.
        ("abstracts", _) if !cell.starts_with("['") && !cell.starts_with("[\"") => Value::Array(vec![cell.into()]),
        _ => cell.into(),
    }
}
