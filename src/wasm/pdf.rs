//! Bindings for the highlighted PDF.

use wasm_bindgen::prelude::*;

use super::convert::JsFailure;
use crate::error::{DataFormat, Error, ErrorDetails, ValueType};
use crate::read::BlockSentence;
use crate::value::Value;

/// Returns the PDF with a highlight over each of `sentences`. Items of a summary's `sentences` can be passed unchanged.
#[wasm_bindgen(js_name = highlightPdf)]
pub fn highlight_pdf(
    bytes: &[u8],
    #[wasm_bindgen(unchecked_param_type = "BlockSentence[]")] sentences: JsValue,
) -> Result<Vec<u8>, JsFailure> {
    let value = Value::String(sentences.js_typeof().as_string().unwrap_or_default());
    let sentences: Vec<BlockSentence> = serde_wasm_bindgen::from_value(sentences).map_err(|_| {
        let (field, expected) = ("sentences".into(), ValueType::BlockSentences);
        Error::from(ErrorDetails::FieldType { format: DataFormat::Input, field, value, expected })
    })?;
    Ok(crate::read::highlight_pdf(bytes, &sentences)?)
}
