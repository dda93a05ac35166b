//! Parses options from JSON or from a JavaScript object.

use serde::{Deserialize, Deserializer};

use super::definition::Options;
use crate::deserialize::deserialize_options;
use crate::error::{DataFormat, Error, ErrorDetails};
use crate::terms::Background;
use crate::value::Value;

impl Options {
    /// Parses options from JSON or any other self-describing serde format. An error names the invalid option.
    pub fn parse<'de>(source: impl Deserializer<'de>) -> Result<Self, Error> {
        Self::from_value(
            Value::deserialize(source).map_err(|_| ErrorDetails::DamagedFile { format: DataFormat::Input })?,
        )
    }

    pub(crate) fn from_value(mut value: Value) -> Result<Self, Error> {
        // Serde would reduce the background's error to a string.
        let background = take_background_bytes(&mut value).map(Background::from_bytes_cached).transpose();
        let background = background.map_err(|error| ErrorDetails::InvalidBackground {
            option: "background",
            cause: Box::new(error.details().clone()),
        })?;
        Ok(Self { background, ..deserialize_options(&value)? })
    }
}

fn take_background_bytes(options: &mut Value) -> Option<Vec<u8>> {
    let Value::Object(entries) = options else { return None };
    entries.iter_mut().find_map(|entry| match entry {
        (Value::String(key), Value::Bytes(bytes)) if key == "background" => {
            let bytes = std::mem::take(bytes);
            entry.1 = Value::Null;
            Some(bytes)
        }
        _ => None,
    })
}
