//! The preset file format: `{ "version": 1, "options": { … } }`.

use serde::{Deserialize, Serialize};

use super::definition::Options;
use crate::error::{DataFormat, Error};
use crate::stored::parse_versioned;
use crate::value::Value;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Preset<T> {
    version: u32,
    options: T,
}

impl Options {
    /// Parses a preset.
    pub fn from_preset(text: &str) -> Result<Self, Error> {
        Self::from_value(parse_versioned::<Preset<Value>>(text, DataFormat::Preset, VERSION)?.options)
    }

    /// Serializes a preset, without `background`.
    pub fn to_preset(&self) -> String {
        serde_json::to_string_pretty(&Preset { version: VERSION, options: self.to_json() })
            .expect("serialization is infallible")
            + "\n"
    }

    /// Returns a JSON object of the options that are set.
    pub(crate) fn to_json(&self) -> serde_json::Value {
        let mut json = serde_json::to_value(self).expect("serialization is infallible");
        json.as_object_mut().expect("a struct").retain(|_, value| !value.is_null());
        json
    }
}
