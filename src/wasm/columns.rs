//! A summary in columnar form. Building the sentence objects in JavaScript is much faster than through bindings.

use js_sys::Float64Array;
use serde::Serialize;
use tsify::Tsify;

use crate::summary::{Reason, Summary};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SummaryColumns {
    /// The summary with empty `sentences`.
    summary: Summary,
    /// The sentence texts, each terminated by a line feed.
    texts: String,
    /// Seven values per sentence: start, end, score, rank, block index, page and time. NaN is an absent value.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Float64Array")]
    numbers: Float64Array,
    /// Empty unless `explain` is set.
    reasons: Vec<Vec<Reason>>,
    /// Pairs of a sentence index and its speaker.
    speakers: Vec<(usize, String)>,
}

impl SummaryColumns {
    pub fn new(mut summary: Summary) -> Self {
        let (mut texts, mut numbers, mut reasons) = (String::new(), Vec::new(), Vec::new());
        let mut speakers = Vec::new();
        for (index, sentence) in std::mem::take(&mut summary.sentences).into_iter().enumerate() {
            texts.push_str(&sentence.text);
            texts.push('\n');
            let [rank, block] = [sentence.rank, sentence.block].map(|value| value.map(|value| value as f64));
            numbers.extend([sentence.start as f64, sentence.end as f64, sentence.score]);
            numbers.extend(
                [rank, block, sentence.page.map(f64::from), sentence.time].map(|value| value.unwrap_or(f64::NAN)),
            );
            speakers.extend(sentence.speaker.map(|speaker| (index, speaker)));
            reasons.extend(sentence.reasons);
        }
        Self { summary, texts, numbers: numbers[..].into(), reasons, speakers }
    }
}
