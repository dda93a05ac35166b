//! Parses and validates the versioned JSON files that users store.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::deserialize::{deserialize_data, parse_json};
use crate::error::{DataFormat, Error, ErrorDetails};

/// Checks the version first, since a later version may have any schema. `T` must accept every version from 1 to
/// `latest_version`.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, format: DataFormat, latest_version: u32) -> Result<T, Error> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let value = parse_json(text, format)?;
    match deserialize_data(&value, format)? {
        Header { version } if (1..=latest_version).contains(&version) => deserialize_data(&value, format),
        Header { version } => {
            Err(ErrorDetails::UnknownVersion { format, actual: version, limit: latest_version }.into())
        }
    }
}

/// Returns `invalid-input` unless `value` is in `range`.
pub fn check_field_range(
    format: DataFormat,
    field: &str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<(), Error> {
    if range.contains(&value) {
        return Ok(());
    }
    let (min, max) = (*range.start() as f64, Some(*range.end() as f64));
    Err(ErrorDetails::FieldRange { format, field: field.into(), value: value as f64, min, max }.into())
}

/// Returns `invalid-input` unless the array length `actual` is in `range`.
pub fn check_field_length(
    format: DataFormat,
    field: &str,
    actual: usize,
    range: RangeInclusive<usize>,
) -> Result<(), Error> {
    if range.contains(&actual) {
        return Ok(());
    }
    let (min, max) = (*range.start() as f64, Some(*range.end() as f64));
    Err(ErrorDetails::FieldLength { format, field: field.into(), actual, min, max }.into())
}
