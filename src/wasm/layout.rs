//! The reading view's data, in two parts: the layout, once per text, and the scores, once per change of options.
//! Neither contains the text, which the view already has.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::parse_options;
use super::convert::{JsFailure, to_js};
use super::engine::ArticleHandle;
use crate::options::{Feature, Options, Settings};
use crate::summary::{Reason, Section};
use crate::text::{Anchor, BlockKind, Document, strip_heading_marker};
use crate::timer::measure_time;
use crate::unicode::offsets::{OffsetConverter, OffsetUnit};
use crate::unicode::words::count_words;

/// Offsets are UTF-16 units into the text, or into its blocks with a blank line after each.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    language: String,
    blocks: Vec<LayoutBlock>,
    /// Each sentence's start offset; `ends` and `word_counts` are parallel to it.
    starts: Vec<usize>,
    ends: Vec<usize>,
    word_counts: Vec<usize>,
    /// Each sentence's location, parallel to `starts`; empty if the text has no anchors.
    anchors: Vec<Option<Anchor>>,
    keyphrases: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LayoutBlock {
    kind: BlockKind,
    /// A heading's depth, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    start: usize,
    end: usize,
    sentence_count: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Scores {
    pub scores: Vec<f64>,
    pub ranks: Vec<Option<usize>>,
    pub selected: Vec<usize>,
    /// The features whose value is 0 in every sentence.
    pub absent_features: Vec<Feature>,
    /// With `perSection`, the sections that have a selected sentence.
    pub sections: Option<Vec<Section>>,
    pub unmatched_keywords: Vec<String>,
    /// The reasons for the sentence at `explained_index`.
    pub reasons: Vec<Reason>,
    /// The duration of scoring and selection.
    pub milliseconds: f64,
}

#[wasm_bindgen]
impl ArticleHandle {
    /// Returns the offsets of the blocks and sentences.
    #[wasm_bindgen(js_name = getLayout)]
    pub fn get_layout(&self) -> Result<Ts<Layout>, JsFailure> {
        to_js(&Layout { keyphrases: self.0.keyphrases().to_vec(), ..Layout::new(&self.0.analysis.document) })
    }

    /// Returns the scores and selection, with the reasons for the sentence at `explained_index`.
    pub fn score(&self, options: Ts<Options>, explained_index: Option<usize>) -> Result<Ts<Scores>, JsFailure> {
        let options = parse_options(&options)?;
        let settings = Settings::new(&options)?;
        let (ranking, milliseconds) = measure_time(|| self.0.rank_sentences(&settings));
        let ranking = ranking?;
        let explained_index = explained_index.filter(|&sentence| sentence < ranking.document.sentences.len());
        let build_reasons = |sentence| {
            ranking.build_reasons(sentence, &mut OffsetConverter::new(&ranking.document.text, OffsetUnit::Utf16))
        };
        let reasons: Vec<Reason> = explained_index.map(build_reasons).unwrap_or_default();
        to_js(&Scores {
            scores: ranking.scoring.scores().to_vec(),
            sections: ranking.build_sections(),
            unmatched_keywords: self.0.analysis.find_unmatched_keywords(&settings)?,
            ranks: ranking.selection.ranks,
            selected: ranking.selection.selected,
            absent_features: self.0.absent_features(&options)?,
            reasons,
            milliseconds,
        })
    }
}

impl Layout {
    pub fn new(document: &Document) -> Self {
        let mut offsets = OffsetConverter::new(&document.text, OffsetUnit::Utf16);
        let mut layout = Self {
            language: document.language.clone(),
            blocks: Vec::new(),
            starts: Vec::new(),
            ends: Vec::new(),
            word_counts: Vec::new(),
            anchors: Vec::new(),
            keyphrases: Vec::new(),
        };
        for block in &document.blocks {
            let text = &document.text[block.range.clone()];
            let visible_text = if block.kind.is_heading() { strip_heading_marker(text) } else { text };
            let start = offsets.convert(block.range.end - visible_text.len());
            for sentence in block.sentences.clone() {
                let range = &document.sentences[sentence].range;
                layout.starts.push(offsets.convert(range.start));
                layout.ends.push(offsets.convert(range.end));
                if !document.anchors.is_empty() {
                    layout
                        .anchors
                        .push(document.find_anchor(sentence).map(|anchor| Anchor { offset: 0, ..anchor.clone() }));
                }
                layout.word_counts.push(count_words(document.get_sentence_text(sentence)));
            }
            layout.blocks.push(LayoutBlock {
                kind: block.kind,
                level: block.level,
                start,
                end: offsets.convert(block.range.end),
                sentence_count: block.sentences.len(),
            });
        }
        layout
    }
}
