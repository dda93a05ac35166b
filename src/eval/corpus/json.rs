//! Finds the boundaries of JSON records without parsing them, so that parsing can be parallel and a syntax error
//! affects one record.

use std::io::{BufRead, Read};

use super::raw_record::{MAX_RECORD_BYTES, RawRecord, check_record_size, convert_io_error, decode_utf8};
use crate::error::{DataFormat, Error, ErrorDetails};

/// Returns a function that reads the next non-blank line.
pub fn split_lines(mut source: impl BufRead) -> impl FnMut() -> Result<Option<RawRecord>, Error> {
    let mut line = 0;
    move || loop {
        let mut bytes = Vec::new();
        source.by_ref().take(MAX_RECORD_BYTES as u64 + 1).read_until(b'\n', &mut bytes).map_err(convert_io_error)?;
        check_record_size(bytes.len())?;
        line += 1;
        if bytes.is_empty() {
            return Ok(None);
        } else if !bytes.trim_ascii().is_empty() {
            return Ok(Some(RawRecord { line, item: None, json: decode_utf8(bytes) }));
        }
    }
}

/// Returns a function that reads the next item of an array, or the next top-level object.
pub fn split_items(source: impl BufRead) -> impl FnMut() -> Result<Option<RawRecord>, Error> {
    let mut bytes = source.bytes();
    let (mut line, mut item_count, mut is_in_array) = (1, 0, false);
    move || {
        let (mut item, mut start_line) = (Vec::new(), line);
        let (mut depth, mut is_in_string, mut is_escaped) = (0, false, false);
        for byte in bytes.by_ref() {
            let byte = byte.map_err(convert_io_error)?;
            line += usize::from(byte == b'\n');
            match byte {
                _ if is_in_string => {
                    (is_in_string, is_escaped) = (is_escaped || byte != b'"', !is_escaped && byte == b'\\')
                }
                _ if item.is_empty() && (byte.is_ascii_whitespace() || byte == b',') => continue,
                b'[' if item.is_empty() && !is_in_array => {
                    is_in_array = true;
                    continue;
                }
                b',' | b']' if depth == 0 => {
                    is_in_array &= byte == b',';
                    if item.is_empty() { continue } else { break }
                }
                b'"' => is_in_string = true,
                b'{' | b'[' => depth += 1,
                b'}' | b']' => depth -= usize::from(depth > 0),
                _ => {}
            }
            if item.is_empty() {
                start_line = line;
            }
            item.push(if byte == b'\n' && !is_in_string { b' ' } else { byte });
            check_record_size(item.len())?;
            if byte == b'}' && depth == 0 && !is_in_string {
                break;
            }
        }
        if item.is_empty() {
            return if is_in_array {
                Err(ErrorDetails::DamagedFile { format: DataFormat::Json }.into())
            } else {
                Ok(None)
            };
        }
        item_count += 1;
        Ok(Some(RawRecord { line: start_line, item: Some(item_count), json: decode_utf8(item) }))
    }
}
