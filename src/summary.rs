//! The result type, and its construction from a ranking.

use serde::Serialize;

use crate::methods::Scoring;
use crate::options::Method;
use crate::sections::{SectionLabel, SectionSpan, Sections};
use crate::select::Selection;
use crate::sort::sort_descending;
use crate::text::{Document, OutlineEntry, build_outline};
use crate::unicode::chars::collapse_whitespace;
use crate::unicode::offsets::{OffsetConverter, OffsetUnit};

/// All sentences with their scores, and the indexes of the selected ones.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    /// The language code: `lang` if given, otherwise the detected `en`, `tr` or `und`.
    pub language: String,
    /// The method that scored the sentences.
    pub method: Method,
    /// The `title` option if given, otherwise the detected title.
    pub title: Option<String>,
    /// Every sentence of the body, without the title and headings.
    pub sentences: Vec<Sentence>,
    /// Indexes into `sentences`, ascending.
    pub selected: Vec<usize>,
    /// Every heading, in order.
    pub outline: Vec<OutlineEntry>,
    /// Up to ten phrases of the text, best first.
    #[cfg_attr(
        all(target_arch = "wasm32", feature = "engine-bindings", not(feature = "package-bindings")),
        serde(skip)
    )]
    pub keyphrases: Vec<String>,
    /// With `perSection`, the sections that have a selected sentence, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        all(target_arch = "wasm32", feature = "engine-bindings", not(feature = "package-bindings")),
        serde(skip)
    )]
    pub sections: Option<Vec<Section>>,
    /// The `keywords` that match nothing in the text, and so have no effect.
    pub unmatched_keywords: Vec<String>,
}

/// A range of sentences that the `perSection` budget selects from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Section {
    /// The heading's text; null for a topical part, and for the text before the first heading.
    pub heading: Option<String>,
    /// The index of the first sentence.
    pub start: usize,
    /// The index after the last sentence.
    pub end: usize,
}

/// A sentence of the body. Offsets are UTF-8 bytes in Rust and UTF-16 units in JavaScript.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Sentence {
    /// The sentence with whitespace collapsed to single spaces.
    pub text: String,
    /// The block index, if the input was blocks. Offsets are then relative to that block.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub block: Option<usize>,
    /// The start offset in the input.
    pub start: usize,
    /// The end offset, exclusive.
    pub end: usize,
    /// The page on which the sentence starts, if the input has pages.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<u32>,
    /// The start time in seconds, if the input has times.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<f64>,
    /// The speaker, if the input has speakers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speaker: Option<String>,
    /// Higher is better. The scale depends on the method.
    pub score: f64,
    /// The 1-based rank; null for a sentence that a greedy method did not reach.
    pub rank: Option<usize>,
    /// With `explain`, the contributions to the score in descending order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reasons: Option<Vec<Reason>>,
}

/// One contribution to a sentence's score.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reason {
    /// A feature's name, `term:bridg`, `topic:2`, `base` and so on.
    pub name: String,
    /// The amount added to the score.
    pub contribution: f64,
    /// The start and end offsets of the contributing words, in the same unit as the sentence's.
    pub spans: Vec<(usize, usize)>,
}

impl Summary {
    /// Iterates over the selected sentences in document order.
    pub fn chosen(&self) -> impl Iterator<Item = &Sentence> {
        self.selected.iter().map(|&index| &self.sentences[index])
    }
}

/// The scores and the selection, before conversion to a `Summary`.
pub struct Ranking<'a> {
    pub document: &'a Document,
    pub method: Method,
    pub title: Option<String>,
    pub scoring: Box<dyn Scoring + 'a>,
    pub selection: Selection,
    /// Set for the `perSection` budget.
    pub sections: Option<&'a Sections>,
}

impl Ranking<'_> {
    /// Iterates over the sections that have selected sentences, each with the indexes of those.
    pub fn iter_section_selections(&self) -> impl Iterator<Item = (&SectionSpan, &[usize])> {
        let mut remaining = &self.selection.selected[..];
        self.sections.iter().flat_map(|sections| &sections.spans).filter_map(move |span| {
            let selected = remaining.split_off(..remaining.partition_point(|&index| index < span.sentences.end))?;
            (!selected.is_empty()).then_some((span, selected))
        })
    }

    pub fn build_sections(&self) -> Option<Vec<Section>> {
        let to_section = |(span, _): (&SectionSpan, _)| Section {
            heading: if let SectionLabel::Heading(text) = &span.label { Some(text.clone()) } else { None },
            start: span.sentences.start,
            end: span.sentences.end,
        };
        self.sections.map(|_| self.iter_section_selections().map(to_section).collect())
    }

    /// Returns the non-zero contributions to the score of `sentence`, in descending order.
    pub fn build_reasons(&self, sentence: usize, offsets: &mut OffsetConverter) -> Vec<Reason> {
        let mut contributions = self.scoring.explain_score(sentence);
        contributions.retain(|item| item.contribution != 0.0);
        sort_descending(&mut contributions, |item| item.contribution);
        let reasons = contributions.into_iter().map(|item| {
            let spans =
                item.spans.into_iter().map(|span| (offsets.convert(span.start), offsets.convert(span.end))).collect();
            Reason { name: item.name, contribution: item.contribution, spans }
        });
        reasons.collect()
    }

    /// Leaves empty the fields that `Article` fills.
    pub fn into_summary(self, explain: bool, unit: OffsetUnit) -> Summary {
        let document = self.document;
        let mut offsets = OffsetConverter::new(&document.text, unit);
        let sentences = document.sentences.iter().enumerate().map(|(index, sentence)| {
            let block = &document.blocks[sentence.block];
            if document.is_from_blocks && block.sentences.start == index {
                offsets.restart_at(block.range.start);
            }
            let anchor = document.find_anchor(index);
            Sentence {
                page: anchor.and_then(|anchor| anchor.page),
                time: anchor.and_then(|anchor| anchor.time),
                speaker: anchor.and_then(|anchor| anchor.speaker.clone()),
                text: collapse_whitespace(document.get_sentence_text(index)),
                block: document.is_from_blocks.then_some(sentence.block),
                start: offsets.convert(sentence.range.start),
                reasons: explain.then(|| self.build_reasons(index, &mut offsets)),
                end: offsets.convert(sentence.range.end),
                score: self.scoring.scores()[index],
                rank: self.selection.ranks[index],
            }
        });
        Summary {
            sentences: sentences.collect(),
            language: document.language.clone(),
            method: self.method,
            title: self.title,
            outline: build_outline(&document.text, &document.blocks),
            selected: self.selection.selected,
            keyphrases: Vec::new(),
            sections: None,
            unmatched_keywords: Vec::new(),
        }
    }
}
