//! Recognises tables of contents.

use rustc_hash::{FxHashMap, FxHashSet};

use super::labels::{CONTENTS_HEADINGS, fold_label, has_end_mark, is_label, strip_section_number};
use crate::text::{Block, BlockKind};

const MAX_ENTRY_BYTES: usize = 200;
const MIN_ENTRY_COUNT: usize = 3;

pub fn mark_contents(blocks: &mut [Block]) {
    for block in blocks.iter_mut().filter(|block| block.kind.is_body() && has_dot_leader(&block.text)) {
        block.kind = BlockKind::Contents;
    }
    let mut index = 0;
    while index < blocks.len() {
        let is_list_start = is_label(&blocks[index].text, CONTENTS_HEADINGS);
        let entry_count = if is_list_start { count_entries(&blocks[index + 1..]) } else { 0 };
        if entry_count >= MIN_ENTRY_COUNT {
            mark_entries(&mut blocks[index..=index + entry_count]);
        }
        index += entry_count + 1;
    }
    mark_repeated_headings(blocks);
}

fn mark_entries(blocks: &mut [Block]) {
    blocks.iter_mut().filter(|block| block.kind.is_body()).for_each(|block| block.kind = BlockKind::Contents);
}

/// "Methods . . . . . 12"
pub fn has_dot_leader(text: &str) -> bool {
    let before_number = text.trim_end_matches(|c: char| c.is_ascii_digit() || "ivxlc".contains(c));
    let leader = before_number.chars().rev().take_while(|c| ". …·_".contains(*c));
    before_number.len() < text.len() && leader.filter(|&c| c != ' ').count() >= 4
}

/// The text of an entry or a heading, without its section and page numbers.
fn get_entry_key(text: &str) -> String {
    fold_label(strip_section_number(text).trim_matches(|c: char| !c.is_alphabetic()))
}

/// The list ends at a sentence, or at the heading that one of its entries names.
fn count_entries(blocks: &[Block]) -> usize {
    let mut keys = FxHashSet::default();
    let is_entry = |block: &&Block| {
        let is_short = block.text.len() <= MAX_ENTRY_BYTES && (!has_end_mark(&block.text) || block.text.ends_with('?'));
        let has_page_number = block.text.ends_with(|c: char| c.is_ascii_digit());
        (block.kind == BlockKind::Contents || block.kind.is_body() && is_short)
            && (keys.insert(get_entry_key(&block.text)) || has_page_number || block.kind != BlockKind::Paragraph)
    };
    blocks.iter().take_while(is_entry).count()
}

/// Marks each run of blocks that all recur later as headings.
fn mark_repeated_headings(blocks: &mut [Block]) {
    let headings = blocks.iter().enumerate().filter(|(_, block)| block.kind == BlockKind::Heading);
    let heading_indexes: FxHashMap<_, _> = headings.map(|(index, block)| (get_entry_key(&block.text), index)).collect();
    let mut run_start = 0;
    for index in 0..blocks.len() {
        let Block { kind, text, .. } = &blocks[index];
        let is_entry = kind.is_body()
            && text.len() <= MAX_ENTRY_BYTES
            && text.contains(char::is_alphabetic)
            && !text.ends_with('.')
            && heading_indexes.get(&get_entry_key(text)).is_some_and(|&heading_index| heading_index > index);
        if !is_entry {
            if index - run_start >= MIN_ENTRY_COUNT {
                mark_entries(&mut blocks[run_start..index]);
            }
            run_start = index + 1;
        }
    }
}
