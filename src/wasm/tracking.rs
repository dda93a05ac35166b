//! Bindings for sentence tracking, which the page and the WordPress block use.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{JsFailure, to_js};
use crate::tracking;

/// Internal: not part of the package's API.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SentenceTracking {
    /// The current index of each tracked sentence, or -1 if it is lost.
    indexes: Vec<i32>,
    /// Whether `current` can be the `previous` of later calls.
    is_stable: bool,
}

fn to_signed_indexes(indexes: Vec<Option<usize>>) -> Vec<i32> {
    indexes.into_iter().map(|index| index.map_or(-1, |index| index as i32)).collect()
}

/// Finds the sentences of `previous` at `tracked_indexes` in `current`.
#[wasm_bindgen(js_name = trackSentences)]
pub fn track_sentences(
    previous: Vec<String>,
    tracked_indexes: &[usize],
    current: Vec<String>,
) -> Result<Ts<SentenceTracking>, JsFailure> {
    let tracking::Tracking { indexes, is_stable } = tracking::track_sentences(&previous, tracked_indexes, &current);
    to_js(&SentenceTracking { indexes: to_signed_indexes(indexes), is_stable })
}

/// Returns the index in `current` of each of `targets`, or -1 if it is lost.
#[wasm_bindgen(js_name = locateSentences)]
pub fn locate_sentences(targets: Vec<String>, current: Vec<String>) -> Vec<i32> {
    to_signed_indexes(tracking::locate_sentences(&targets, &current))
}
