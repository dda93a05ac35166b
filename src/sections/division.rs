//! Chooses the sections: by the outline, or by topic if the outline gives fewer than two.

use std::ops::Range;

use super::eligibility::find_eligible_sentences;
use super::topics::find_topic_starts;
use crate::methods::Analysis;
use crate::terms::TokenType;
use crate::text::{OutlineEntry, build_outline};

/// The next depth is used if a section with subsections has more than this fraction of the eligible sentences.
const MAX_SECTION_FRACTION: f64 = 0.6;
/// The next depth is also used if the mean number of eligible sentences per section exceeds this.
const MAX_MEAN_SENTENCES: usize = 150;

pub enum SectionLabel {
    /// The text before the first heading, or a short text without headings.
    None,
    Heading(String),
    /// A topical part.
    Topic,
}

pub struct SectionSpan {
    pub label: SectionLabel,
    pub sentences: Range<usize>,
}

pub struct Sections {
    /// Non-empty and in order. Every sentence is in exactly one.
    pub spans: Vec<SectionSpan>,
    /// False for each sentence of front or back matter, and for each fragment.
    pub is_eligible: Vec<bool>,
}

impl Sections {
    pub fn new(analysis: &Analysis) -> Self {
        let document = &analysis.document;
        let outline = build_outline(&document.text, &document.blocks);
        let is_eligible = find_eligible_sentences(document, &outline);
        let mut spans = split_at_depth(&outline, choose_depth(&outline, &is_eligible), is_eligible.len());
        let mut body_spans = spans.iter().enumerate().filter(|(_, span)| count_eligible(span, &is_eligible) > 0);
        if let (Some((index, body)), None) = (body_spans.next(), body_spans.next()) {
            let terms = analysis.index_terms(TokenType::Stem, true).expect("every language has stems");
            let mut bounds = find_topic_starts(document, terms, body.sentences.clone());
            if bounds.len() > 1 {
                bounds.push(body.sentences.end);
                let to_span =
                    |&[start, end]: &[usize; 2]| SectionSpan { label: SectionLabel::Topic, sentences: start..end };
                spans.splice(index..=index, bounds.array_windows().map(to_span));
            }
        }
        Self { spans, is_eligible }
    }
}

fn count_eligible(span: &SectionSpan, is_eligible: &[bool]) -> usize {
    is_eligible[span.sentences.clone()].iter().filter(|&&is_eligible| is_eligible).count()
}

/// Returns the least depth whose sections are not too long.
fn choose_depth(outline: &[OutlineEntry], is_eligible: &[bool]) -> u8 {
    let is_suitable = |&depth: &u8| {
        let spans = split_at_depth(outline, depth, is_eligible.len());
        let counts: Vec<usize> = spans.iter().map(|span| count_eligible(span, is_eligible)).collect();
        let total: usize = counts.iter().sum();
        let has_subsections = |span: &SectionSpan| {
            outline.iter().any(|entry| entry.level > depth && span.sentences.contains(&entry.start))
        };
        let is_dominant = |(span, &count)| count as f64 > MAX_SECTION_FRACTION * total as f64 && has_subsections(span);
        total <= MAX_MEAN_SENTENCES * counts.iter().filter(|&&count| count > 0).count()
            && !spans.iter().zip(&counts).any(is_dominant)
    };
    let max_depth = outline.iter().map(|entry| entry.level).max().unwrap_or(1);
    (1..max_depth).find(is_suitable).unwrap_or(max_depth)
}

/// Starts a section at each heading whose level is at most `depth`.
fn split_at_depth(outline: &[OutlineEntry], depth: u8, sentence_count: usize) -> Vec<SectionSpan> {
    let (mut spans, mut label, mut start) = (Vec::new(), SectionLabel::None, 0);
    for entry in outline.iter().filter(|entry| entry.level <= depth) {
        spans.push(SectionSpan { label, sentences: start..entry.start });
        (label, start) = (SectionLabel::Heading(entry.text.clone()), entry.start);
    }
    spans.push(SectionSpan { label, sentences: start..sentence_count });
    spans.retain(|span| !span.sentences.is_empty());
    spans
}
