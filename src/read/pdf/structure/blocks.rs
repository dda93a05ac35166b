//! Joins the lines of each paragraph into a `Block`, and records where each line is.

use super::item::Item;
use crate::read::hyphens::LineJoiner;
use crate::read::pdf::line::{Line, starts_with_bullet};
use crate::text::{Anchor, Block, BlockKind};

pub struct LocatedBlock {
    pub block: Block,
    /// Each line, with its byte offset in the block's text.
    pub lines: Vec<(usize, Line)>,
}

pub fn convert_items(mut items: Vec<Item>) -> Vec<LocatedBlock> {
    // A file can draw its title last, or print it below a masthead.
    if let Some(index) = items.iter().position(|item| item.kind == BlockKind::Title) {
        items[..=index].rotate_right(1);
    }
    let texts: Vec<&str> = items.iter().flat_map(|item| &item.paragraph.lines).map(|line| line.text.as_str()).collect();
    let joiner = LineJoiner::new(&texts);
    items.into_iter().map(|item| convert_item(item, &joiner)).filter(|located| !located.block.text.is_empty()).collect()
}

fn convert_item(item: Item, joiner: &LineJoiner) -> LocatedBlock {
    let mut block = Block { level: item.level, ..Block::new(item.kind, String::with_capacity(item.text.len())) };
    block.level = block.level.filter(|_| block.kind == BlockKind::Heading);
    let mut lines = Vec::with_capacity(item.paragraph.lines.len());
    for mut line in item.paragraph.lines {
        if lines.is_empty() && starts_with_bullet(&line.text) {
            line = line.split_off(line.text.ceil_char_boundary(1));
        }
        joiner.append_line(&mut block.text, &line.text);
        let offset = block.text.len() - line.text.len();
        if block.anchors.last().is_none_or(|anchor| anchor.page != Some(line.page)) {
            block.anchors.push(Anchor { offset, page: Some(line.page), ..Anchor::default() });
        }
        lines.push((offset, line));
    }
    LocatedBlock { block, lines }
}
