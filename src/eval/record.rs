//! One document of a corpus.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::deserialize::{deserialize_data, parse_json};
use crate::error::{DataFormat, Error, ErrorDetails};
use crate::options::Options;
use crate::text::Input;

/// A document with optional reference summaries.
#[derive(Clone, Debug, Deserialize)]
pub struct Record {
    /// An identifier of any JSON type.
    #[serde(default)]
    pub id: serde_json::Value,
    text: Option<String>,
    lang: Option<String>,
    title: Option<String>,
    sentences: Option<Vec<String>>,
    /// `f64` here and in `k`, because data frame libraries write 3 as 3.0.
    extracts: Option<Vec<Vec<f64>>>,
    abstracts: Option<Vec<String>>,
    k: Option<f64>,
}

impl Record {
    /// Parses one line of JSON.
    pub fn parse(line: &str) -> Result<Self, Error> {
        const FORMAT: DataFormat = DataFormat::Record;
        let record: Self = deserialize_data(&parse_json(line.trim_end(), FORMAT)?, FORMAT)?;
        match record.k {
            _ if record.text.is_none() && record.sentences.is_none() => {
                Err(ErrorDetails::MissingField { format: FORMAT, field: "text".into() }.into())
            }
            Some(value) if value < 1.0 || value.fract() != 0.0 => {
                Err(ErrorDetails::FieldRange { format: FORMAT, field: "k".into(), value, min: 1.0, max: None }.into())
            }
            _ => Ok(record),
        }
    }

    /// Moves the text out of the record.
    pub fn take_input(&mut self) -> Input {
        let text = self.text.take().unwrap_or_default();
        match self.sentences.take() {
            Some(sentences) => Input::Sentences { text, sentences },
            None => Input::Text(text),
        }
    }

    /// Returns `overrides`, with unset options filled from the record.
    pub fn options(&self, overrides: &Options) -> Options {
        overrides.clone().or(Options {
            lang: self.lang.as_deref().map(str::trim).filter(|lang| !lang.is_empty()).map(str::to_owned),
            title: self.title.clone(),
            sentences: self.k.map(|k| k as usize),
            ..Options::default()
        })
    }

    /// Returns each extract's sentence indexes, sorted and validated against `sentence_count`.
    pub fn extracts(&self, sentence_count: usize) -> Result<Vec<Vec<usize>>, Error> {
        let parse_index = |&value: &f64| match value.fract() == 0.0 && (0.0..sentence_count as f64).contains(&value) {
            true => Ok(value as usize),
            false => {
                let max = Some((sentence_count - 1) as f64);
                Err(ErrorDetails::FieldRange {
                    format: DataFormat::Record,
                    field: "extracts".into(),
                    value,
                    min: 0.0,
                    max,
                }
                .into())
            }
        };
        let parse_extract = |values: &Vec<f64>| {
            Ok(Vec::from_iter(values.iter().map(parse_index).collect::<Result<BTreeSet<_>, Error>>()?))
        };
        self.extracts.iter().flatten().map(parse_extract).collect()
    }

    /// The reference abstracts.
    pub fn abstracts(&self) -> &[String] {
        self.abstracts.as_deref().unwrap_or_default()
    }
}
