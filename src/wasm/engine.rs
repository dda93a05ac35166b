//! Bindings for analysis and summarization.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{parse_input, parse_options};
use super::columns::SummaryColumns;
use super::convert::{JsFailure, serialize_value, to_js};
use crate::article::Article;
use crate::assets::Asset;
use crate::catalogue::Catalogue;
use crate::options::Options;
use crate::unicode::offsets::OffsetUnit;

/// The methods, features, defaults and limits, for building controls.
#[wasm_bindgen(js_name = getCatalogue)]
pub fn get_catalogue() -> Result<Ts<Catalogue>, JsFailure> {
    to_js(&Catalogue::default())
}

/// Stores the asset that a `missing-asset` error named.
#[wasm_bindgen(js_name = provideAsset)]
pub fn provide_asset(name: &str, bytes: Vec<u8>) {
    name.parse::<Asset>().unwrap_throw().set_bytes(bytes);
}

/// Escapes `text` so that Markdown renders it literally.
#[cfg(feature = "package-bindings")]
#[wasm_bindgen(js_name = escapeMarkdown)]
pub fn escape_markdown(text: &str) -> String {
    crate::render::escape_markdown(text)
}

/// Removes a leading bullet from `sentence`; a numbered marker is kept.
#[cfg(feature = "package-bindings")]
#[wasm_bindgen(js_name = stripBullet)]
pub fn strip_bullet(sentence: &str) -> String {
    crate::render::strip_bullet(sentence).into()
}

/// The size of the WASM memory, which never shrinks.
#[cfg(feature = "package-bindings")]
#[wasm_bindgen(js_name = getMemoryBytes)]
pub fn get_memory_bytes() -> f64 {
    std::arch::wasm32::memory_size(0) as f64 * 65_536.0
}

/// An analysed text.
#[wasm_bindgen]
pub struct ArticleHandle(pub(super) Article);

#[wasm_bindgen]
impl ArticleHandle {
    /// Validates `options`; only `lang` affects the analysis.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | { blocks: Block[] }")] input: JsValue,
        options: Ts<Options>,
    ) -> Result<Self, JsFailure> {
        let options = parse_options(&options)?;
        options.check()?;
        Ok(Self(Article::new(parse_input(input)?, options.lang.as_deref())?))
    }

    pub fn summarize(&self, options: Ts<Options>) -> Result<Ts<SummaryColumns>, JsFailure> {
        to_js(&SummaryColumns::new(self.0.summarize_with_unit(&parse_options(&options)?, OffsetUnit::Utf16)?))
    }

    #[cfg(feature = "package-bindings")]
    pub fn render(&self, options: Ts<Options>, format: Ts<crate::render::Format>) -> Result<String, JsFailure> {
        Ok(self.0.render(&parse_options(&options)?, super::arguments::from_js(format.js_value())?)?)
    }

    #[cfg(feature = "package-bindings")]
    #[wasm_bindgen(js_name = getTextBytes)]
    pub fn get_text_bytes(&self) -> usize {
        self.0.analysis.document.text.len()
    }

    /// Returns the features whose value is 0 in every sentence.
    #[wasm_bindgen(js_name = findAbsentFeatures, unchecked_return_type = "Feature[]")]
    pub fn find_absent_features(&self, options: Ts<Options>) -> Result<JsValue, JsFailure> {
        Ok(serialize_value(&self.0.absent_features(&parse_options(&options)?)?))
    }
}

/// Returns the reader module to load for a file whose first 1,024 bytes are `prefix`.
#[cfg(feature = "package-bindings")]
#[wasm_bindgen(js_name = detectReaderGroup)]
pub fn detect_reader_group(prefix: &[u8]) -> Result<Ts<crate::read::ReaderGroup>, JsFailure> {
    to_js(&crate::read::detect_reader_group(prefix))
}
