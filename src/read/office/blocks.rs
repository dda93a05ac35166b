//! Finds the title and headings of a document that marks them by font size and weight instead of styles.

use std::ops::Range;

use super::paragraphs::Paragraph;
use crate::read::structure::{BOLD_HEADING_LEVEL, is_caption};
use crate::text::sentences::get_end_marks;
use crate::text::{Block, BlockKind};
use crate::unicode::words::count_words;

const MAX_BOLD_HEADING_WORDS: usize = 25;
const MAX_TITLE_WORDS: usize = 40;
/// The number of paragraphs that may precede the title, and that it may span.
const MAX_TITLE_PARAGRAPHS: usize = 6;
/// In points.
const MIN_TITLE_FONT_SIZE: usize = 14;

pub fn build_blocks(mut paragraphs: Vec<Paragraph>) -> Vec<Block> {
    for paragraph in paragraphs.iter_mut().filter(|paragraph| is_bold_heading(paragraph)) {
        (paragraph.block.kind, paragraph.block.level) = (BlockKind::Heading, Some(BOLD_HEADING_LEVEL));
    }
    let title_range = find_title(&paragraphs);
    let mut blocks: Vec<Block> = paragraphs.into_iter().map(|paragraph| paragraph.block).collect();
    if let Some(range) = title_range {
        let text = blocks[range.clone()].iter().map(|block| block.text.as_str()).collect::<Vec<_>>().join(" ");
        blocks.splice(range, [Block::new(BlockKind::Title, text)]);
    }
    // In a form, or in preformatted text, these are the only sentences.
    if !blocks.iter().any(|block| block.kind.is_body()) {
        let has_sentence =
            |block: &&mut Block| block.kind == BlockKind::Table && !get_end_marks(&block.text).is_empty();
        blocks.iter_mut().filter(has_sentence).for_each(|block| block.kind = BlockKind::Paragraph);
    }
    blocks
}

fn is_bold_heading(Paragraph { block, is_bold, .. }: &Paragraph) -> bool {
    *is_bold
        && block.kind.is_body()
        && block.text.contains(char::is_alphabetic)
        && matches!(get_end_marks(&block.text), "" | "?")
        && !block.text.ends_with([',', ';'])
        && !is_caption(&block.text)
        && count_words(&block.text) <= MAX_BOLD_HEADING_WORDS
}

/// An uppercase title may have lowercase conjunctions.
fn is_mostly_uppercase(text: &str) -> bool {
    text.matches(char::is_uppercase).count() > 5 * text.matches(char::is_lowercase).count()
}

/// Returns the range of the title, which is often typed as one paragraph per line.
fn find_title(paragraphs: &[Paragraph]) -> Option<Range<usize>> {
    let find_run = |predicate: &dyn Fn(&Paragraph) -> bool| {
        let start = paragraphs.iter().take(MAX_TITLE_PARAGRAPHS).position(predicate)?;
        let range = start..start + paragraphs[start..].iter().take_while(|paragraph| predicate(paragraph)).count();
        let word_count: usize =
            paragraphs[range.clone()].iter().map(|paragraph| count_words(&paragraph.block.text)).sum();
        Some(range).filter(|range| word_count <= MAX_TITLE_WORDS && range.len() <= MAX_TITLE_PARAGRAPHS)
    };
    if paragraphs.iter().any(|paragraph| paragraph.block.kind == BlockKind::Title) {
        return find_run(&|paragraph| paragraph.block.kind == BlockKind::Title);
    }
    let max_size = paragraphs.iter().filter_map(|paragraph| paragraph.font_size).max();
    let is_largest = |paragraph: &Paragraph| paragraph.font_size == max_size && max_size >= Some(MIN_TITLE_FONT_SIZE);
    let is_uppercase_heading = |Paragraph { block, .. }: &Paragraph| {
        block.level == Some(BOLD_HEADING_LEVEL) && is_mostly_uppercase(&block.text)
    };
    find_run(&is_largest)
        .filter(|range| range.end < paragraphs.len() && !paragraphs[range.end..].iter().any(is_largest))
        .or_else(|| find_run(&is_uppercase_heading).filter(|range| range.start == 0))
}
