//! The headings of a document.

use serde::Serialize;

use super::block_span::BlockSpan;
use super::input::BlockKind;
use super::layout::strip_heading_marker;
use crate::unicode::chars::{collapse_whitespace, is_word_character};

/// One heading of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct OutlineEntry {
    /// The heading's text.
    pub text: String,
    /// The depth, from 1.
    pub level: u8,
    /// The index of the first sentence after the heading.
    pub start: usize,
}

/// Sets the level of each heading that has words, renumbered so that the shallowest is 1 and none is skipped: `##`
/// under a `#` title is level 1. Every other block, including a thematic break such as "* * *", gets `None`.
pub fn normalize_heading_levels(text: &str, blocks: &mut [BlockSpan]) {
    let mut ancestor_levels: Vec<u8> = Vec::new();
    for block in blocks {
        let source = &text[block.range.clone()];
        block.level = (block.kind == BlockKind::Heading && source.contains(is_word_character)).then(|| {
            let level = block.level.unwrap_or_else(|| infer_level(source));
            ancestor_levels.retain(|&ancestor| ancestor < level);
            ancestor_levels.push(level);
            ancestor_levels.len().try_into().unwrap_or(u8::MAX)
        });
    }
}

pub fn build_outline(text: &str, blocks: &[BlockSpan]) -> Vec<OutlineEntry> {
    let to_entry = |block: &BlockSpan| {
        let (level, start) = (block.level?, block.sentences.start);
        Some(OutlineEntry { text: collapse_whitespace(strip_heading_marker(&text[block.range.clone()])), level, start })
    };
    blocks.iter().filter_map(to_entry).collect()
}

/// Counts the `#` characters of a Markdown heading, or the components of a section number such as "2.1".
fn infer_level(heading: &str) -> u8 {
    let marker = heading.split(' ').next().unwrap_or("");
    let is_number = |part: &&str| (1..=2).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    let level =
        marker.bytes().take_while(|&byte| byte == b'#').count().max(marker.split('.').take_while(is_number).count());
    level.clamp(1, 6) as u8
}
