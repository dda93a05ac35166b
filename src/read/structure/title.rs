//! Selects the title among the initial headings.

use super::headings::{has_speaker, is_section_name};
use super::labels::{fold_label, strip_section_number};
use crate::text::{Block, BlockKind};
use crate::unicode::chars::truncate_chars;

/// A heading can be the title only among this many initial blocks.
const MAX_TITLE_BLOCKS: usize = 4;
/// A first heading of this length is a title even if later headings have its level.
const MIN_TITLE_WORDS: usize = 6;
/// A title of at most this length can be a menu label, a column's name or an author.
const MAX_LABEL_WORDS: usize = 3;
/// Words are compared by a prefix of this length, to ignore inflection.
const STEM_CHARS: usize = 4;

/// Keeps the first marked title. If there is none, an initial heading may become the title.
pub fn mark_title(blocks: &mut [Block]) {
    let title_index = blocks.iter().position(|block| block.kind == BlockKind::Title).or_else(|| find_title(blocks));
    let full_title_index = title_index.and_then(|index| find_full_title(blocks, index));
    for (index, block) in blocks.iter_mut().enumerate() {
        if Some(index) == full_title_index.or(title_index) {
            (block.kind, block.level) = (BlockKind::Title, None);
        } else if Some(index) == title_index {
            (block.kind, block.level) = (BlockKind::Metadata, None);
        } else if block.kind == BlockKind::Title {
            block.kind = BlockKind::Heading;
        }
    }
}

/// Prefers the only level 1 heading, and otherwise takes a first heading that does not name a section.
fn find_title(blocks: &[Block]) -> Option<usize> {
    let is_heading = |block: &Block| {
        block.kind == BlockKind::Heading && block.text.contains(char::is_alphabetic) && !has_speaker(block)
    };
    let is_only_top_heading = |block: &Block| {
        let is_peer =
            |other: &&Block| other.kind == BlockKind::Heading && other.level.is_some() && other.level <= block.level;
        blocks.iter().filter(is_peer).count() == 1
    };
    let is_title = |block: &Block| {
        let names_section = strip_section_number(&block.text) != block.text || is_section_name(&block.text);
        let is_prominent = block.level == Some(1) || block.text.split_whitespace().count() >= MIN_TITLE_WORDS;
        block.level.is_none() || is_only_top_heading(block) || is_prominent && !names_section
    };
    let initial = &blocks[..blocks.len().min(MAX_TITLE_BLOCKS)];
    let first_index = initial.iter().position(|block| block.kind != BlockKind::Metadata);
    (initial.iter().position(|block| is_heading(block) && block.level == Some(1) && is_only_top_heading(block)))
        .or(first_index.filter(|&index| is_heading(&blocks[index]) && is_title(&blocks[index])))
}

/// If the title at `title_index` is a short label, returns a longer heading between it and the body that heads the
/// entire document: one that repeats the label's words and has no text of its own, or the last level 1 heading.
fn find_full_title(blocks: &[Block], title_index: usize) -> Option<usize> {
    let label = fold_label(&blocks[title_index].text);
    let label_word_count = Some(label.split_whitespace().count()).filter(|&count| count <= MAX_LABEL_WORDS)?;
    let is_full_title = |&index: &usize| {
        let (block, following) = (&blocks[index], &blocks[index + 1..]);
        let (text, word_count) = (fold_label(&block.text), block.text.split_whitespace().count());
        let extends_label = word_count > label_word_count
            && label.split_whitespace().all(|word| text.contains(truncate_chars(word, STEM_CHARS)))
            && following.first().is_some_and(|next| next.kind == BlockKind::Heading);
        let is_last_top_heading = || block.level == Some(1) && following.iter().all(|other| other.level != Some(1));
        block.kind.is_heading()
            && strip_section_number(&block.text) == block.text
            && (extends_label || word_count >= MIN_TITLE_WORDS && is_last_top_heading())
    };
    let header = (title_index + 1..blocks.len()).take(MAX_TITLE_BLOCKS);
    header.take_while(|&index| !blocks[index].kind.is_body()).find(is_full_title)
}
