//! Bindings for the file readers, which JavaScript loads on first use.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{JsFailure, to_js};
use crate::read::{Extraction, ReadWarning, extract_document};
use crate::text::{Block, Input};
use crate::unicode::offsets::{OffsetConverter, OffsetUnit};

/// An input for `summarize`.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum FileContent {
    Text(String),
    Blocks { blocks: Vec<Block>, warnings: Vec<ReadWarning> },
}

fn to_file_content(Extraction { input, warnings }: Extraction) -> Result<Ts<FileContent>, JsFailure> {
    to_js(&match input {
        Input::Text(text) | Input::Sentences { text, .. } => FileContent::Text(text),
        Input::Blocks(mut blocks) => {
            for Block { text, anchors, .. } in &mut blocks {
                let mut offsets = OffsetConverter::new(text, OffsetUnit::Utf16);
                anchors.iter_mut().for_each(|anchor| anchor.offset = offsets.convert(anchor.offset));
            }
            FileContent::Blocks { blocks, warnings }
        }
    })
}

/// Reads a file of any format in this module's `ReaderGroup`.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], name: Option<String>) -> Result<Ts<FileContent>, JsFailure> {
    to_file_content(extract_document(bytes, name.as_deref(), None)?)
}

/// Reads HTML from the clipboard.
#[cfg(feature = "read-text")]
#[wasm_bindgen(js_name = readHtmlFragment)]
pub fn read_html_fragment(html: &str) -> Result<Ts<FileContent>, JsFailure> {
    to_file_content(crate::read::read_html_fragment(html)?)
}

/// Decodes a preset, an exercise or a corpus.
#[cfg(feature = "read-text")]
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Result<String, JsFailure> {
    Ok(crate::read::decode_text(bytes)?)
}
