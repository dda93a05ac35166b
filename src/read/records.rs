//! Recognises CSV and JSON, which are corpora and not articles.

use std::path::Path;

use serde::de::IgnoredAny;

use crate::error::DataFormat;

/// The number of rows that detection inspects.
const MAX_ROWS: usize = 20;
const MAX_COLUMN_NAME_WORDS: usize = 4;

pub fn detect_record_format(text: &str, file_name: &str) -> Option<DataFormat> {
    let extension = Path::new(file_name).extension().unwrap_or_default().to_ascii_lowercase();
    let has_csv_extension = (extension == "csv" || extension == "tsv") && !text.trim().is_empty();
    detect_json(text.trim()).or_else(|| {
        (has_csv_extension || b",;\t".iter().any(|&delimiter| is_table(text, delimiter))).then_some(DataFormat::Csv)
    })
}

/// Prose may start with a JSON value, such as "[1]" or front matter, so what follows the value decides.
fn detect_json(text: &str) -> Option<DataFormat> {
    if !text.starts_with(['{', '[']) {
        return None;
    }
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    match values.next()? {
        Ok(_) if values.byte_offset() == text.len() => Some(DataFormat::Json),
        Ok(_) => text[values.byte_offset()..].trim_start().starts_with("{\"").then_some(DataFormat::JsonLines),
        // A truncated file.
        Err(error) => (error.is_eof() && text.contains("\":")).then_some(DataFormat::Json),
    }
}

/// Whether `text` starts with a row of column names, followed by rows with the same number of fields.
fn is_table(text: &str, delimiter: u8) -> bool {
    let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(text.as_bytes());
    let Ok(header) = reader.headers() else { return false };
    let is_column_name = |name: &str| {
        name.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && !name.ends_with(['.', '!', '?', ':'])
            && name.split(' ').count() <= MAX_COLUMN_NAME_WORDS
    };
    // A data frame's index column has no name. In prose, a space follows a comma.
    let names: Vec<&str> = header.iter().skip(usize::from(header.get(0) == Some(""))).collect();
    // Two tab-separated columns may be a speaker and a turn.
    let min_columns = if delimiter == b'\t' && !names.contains(&"text") { 3 } else { 2 };
    let min_rows = if names.contains(&"text") { 1 } else { 2 };
    names.len() >= min_columns
        && names.into_iter().all(is_column_name)
        && reader
            .byte_records()
            .take(MAX_ROWS)
            .try_fold(0, |count, row| row.map(|_| count + 1))
            .is_ok_and(|count| count >= min_rows)
}
