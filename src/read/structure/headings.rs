//! Recognises unmarked headings and list items.

use super::labels::{CONTENTS_HEADINGS, FOOTNOTE_HEADINGS, REFERENCE_HEADINGS, SECTION_HEADINGS, is_label};
use crate::lang::detect_profile;
use crate::text::{Block, BlockKind, classify_paragraphs, join_blocks};

/// The level of a heading that is only bold text. It ranks below every marked heading.
pub const BOLD_HEADING_LEVEL: u8 = 7;
/// With this many marked headings, a short paragraph is unlikely to be another one.
const MIN_MARKED_HEADINGS: usize = 2;

/// Classifies paragraphs as in plain text.
pub fn mark_headings(blocks: &mut [Block]) {
    let (text, spans) = join_blocks(blocks);
    let ranges: Vec<_> = spans.into_iter().map(|span| span.range).collect();
    let detected_kinds = classify_paragraphs(&text, &ranges, detect_profile(&text));
    let is_marked = |block: &&Block| block.kind == BlockKind::Heading && block.level != Some(BOLD_HEADING_LEVEL);
    let has_headings = blocks.iter().filter(is_marked).count() >= MIN_MARKED_HEADINGS;
    for (index, (detected, _)) in detected_kinds.into_iter().enumerate() {
        let starts_list =
            blocks.get(index + 1).is_some_and(|next| matches!(next.kind, BlockKind::Reference | BlockKind::Footnote));
        let block = &mut blocks[index];
        if block.kind != BlockKind::Paragraph || has_speaker(block) {
            continue;
        }
        let is_named_section = is_section_name(&block.text) && (detected.is_heading() || starts_list);
        let is_separator = !block.text.contains(char::is_alphanumeric);
        block.kind = match detected {
            _ if is_named_section => BlockKind::Heading,
            BlockKind::Title => BlockKind::Heading,
            BlockKind::Heading if has_headings && !is_separator => BlockKind::Paragraph,
            _ => detected,
        };
    }
}

pub fn is_section_name(text: &str) -> bool {
    [SECTION_HEADINGS, REFERENCE_HEADINGS, FOOTNOTE_HEADINGS, CONTENTS_HEADINGS].iter().any(|list| is_label(text, list))
}

pub fn has_speaker(block: &Block) -> bool {
    block.anchors.iter().any(|anchor| anchor.speaker.is_some())
}
