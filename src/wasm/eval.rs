//! Evaluation, fitting and presets, for the page.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{from_js, parse_options};
use super::convert::{JsFailure, serialize_value, to_js};
use crate::error::{Error, ErrorInfo};
use crate::eval::{Evaluation, Example, Fit, Grid, Measured, RawRecord, Record, Report};
use crate::options::Options;

/// One record of a corpus. It has `json`, or `error` if it is a CSV row that cannot be converted.
#[derive(Serialize, Tsify)]
pub struct CorpusRecord {
    /// The line on which it starts, from 1.
    line: usize,
    /// Its number in a JSON array, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    json: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorInfo>,
}

/// Splits JSON Lines, a JSON array or CSV into records.
#[wasm_bindgen(js_name = splitCorpus)]
pub fn split_corpus(text: &str) -> Result<Vec<Ts<CorpusRecord>>, JsFailure> {
    let convert_record = |record: Result<RawRecord, Error>| {
        let RawRecord { line, item, json } = record?;
        let error = json.as_ref().err().cloned().map(ErrorInfo::from);
        to_js(&CorpusRecord { line, item, json: json.ok(), error })
    };
    crate::eval::split_corpus(text.as_bytes())?.map(convert_record).collect()
}

/// The evaluation of a grid on a corpus, one record at a time.
#[wasm_bindgen]
pub struct CorpusEvaluation {
    evaluation: Evaluation,
    documents: Vec<Measured>,
}

#[wasm_bindgen]
impl CorpusEvaluation {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: Ts<Grid>) -> Result<Self, JsFailure> {
        Ok(Self { evaluation: Evaluation::new(&from_js::<Grid>(grid.js_value())?.rows(), &[])?, documents: Vec::new() })
    }

    /// Evaluates one record. Returns the error if the record is skipped.
    #[wasm_bindgen(js_name = addRecord)]
    pub fn add_record(&mut self, line: &str) -> Result<Option<Ts<ErrorInfo>>, JsFailure> {
        let measured = Record::parse(line).and_then(|record| self.evaluation.measure(record));
        let added = Error::propagate_missing_asset(measured)?.map(|measured| self.documents.push(measured));
        added.err().map(|error| to_js(&ErrorInfo::from(error))).transpose()
    }

    #[wasm_bindgen(js_name = getReport)]
    pub fn get_report(&self) -> Result<Ts<Report>, JsFailure> {
        to_js(&self.evaluation.report(&self.documents))
    }

    #[wasm_bindgen(js_name = toCsv)]
    pub fn to_csv(&self) -> String {
        self.evaluation.report(&self.documents).to_csv()
    }
}

/// Evaluates every method on one record.
#[wasm_bindgen(js_name = evaluateRecord)]
pub fn evaluate_record(line: &str) -> Result<Ts<Report>, JsFailure> {
    to_js(&Grid::Methods.on_record(line)?)
}

/// Fits the feature weights to the extracts of one record.
#[wasm_bindgen(js_name = fitWeights)]
pub fn fit_weights(line: &str) -> Result<Ts<Fit>, JsFailure> {
    to_js(&crate::eval::fit(&[Example::new(Record::parse(line)?, &Options::default())?])?)
}

fn resolve_method(options: Options) -> Result<Ts<Options>, JsFailure> {
    options.check()?;
    Ok(Ts::new_unchecked(serialize_value(&Options { method: Some(options.method()), ..options }.to_json())))
}

/// Validates untrusted options, and sets `method` to the one that they imply.
#[wasm_bindgen(js_name = validateOptions)]
pub fn validate_options(options: Ts<Options>) -> Result<Ts<Options>, JsFailure> {
    resolve_method(parse_options(&options)?)
}

/// Parses and validates a preset, and sets `method` to the one that it implies.
#[wasm_bindgen(js_name = parsePreset)]
pub fn parse_preset(file: &str) -> Result<Ts<Options>, JsFailure> {
    resolve_method(Options::from_preset(file)?)
}

/// Serializes `options` as a preset.
#[wasm_bindgen(js_name = serializePreset)]
pub fn serialize_preset(options: Ts<Options>) -> Result<String, JsFailure> {
    Ok(parse_options(&options)?.to_preset())
}
