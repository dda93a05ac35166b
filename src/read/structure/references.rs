//! Recognises bibliographies and lists of notes. A heading alone is not enough, since "References" or "Kaynaklar"
//! can also head a section of prose.

use super::labels::{
    FOOTNOTE_HEADINGS, MAX_NAME_LOWERCASE_RATIO, REFERENCE_HEADINGS, contains_year, get_lowercase_ratio, has_end_mark,
    is_label, strip_section_number,
};
use crate::text::{Block, BlockKind};

/// A list ends after this much consecutive text that is not an entry.
const MAX_GAP_BYTES: usize = 400;
const MAX_CITATION_LOWERCASE_RATIO: f64 = 0.65;
/// The minimum length of a list of citations that has no heading.
const MIN_UNLABELLED_ENTRIES: usize = 3;
const MAX_FRAGMENT_BYTES: usize = 200;

pub fn mark_references(blocks: &mut [Block]) {
    mark_labelled_lists(blocks, REFERENCE_HEADINGS, BlockKind::Reference, is_reference_entry);
    mark_labelled_lists(blocks, FOOTNOTE_HEADINGS, BlockKind::Footnote, is_note_entry);
    mark_unlabelled_lists(blocks);
}

/// Marks runs of numbered citations. A PDF's layout can split an entry, or make it look like a table row.
fn mark_unlabelled_lists(blocks: &mut [Block]) {
    let is_entry = |block: &Block| has_bracketed_number(&block.text) && is_citation(&block.text);
    let is_fragment = |block: &Block| {
        block.text.len() <= MAX_FRAGMENT_BYTES && get_lowercase_ratio(&block.text) <= MAX_NAME_LOWERCASE_RATIO
    };
    for run in blocks.split_mut(|block| block.kind.is_heading() || !is_entry(block) && !is_fragment(block)) {
        if run.iter().filter(|block| is_entry(block)).count() >= MIN_UNLABELLED_ENTRIES {
            let entries = run.iter_mut().skip_while(|block| !has_bracketed_number(&block.text));
            entries.filter(|block| block.kind.is_body()).for_each(|block| block.kind = BlockKind::Reference);
        }
    }
}

fn mark_labelled_lists(blocks: &mut [Block], headings: &str, kind: BlockKind, is_entry: fn(&Block) -> bool) {
    let is_list_heading = |block: &Block| block.kind != BlockKind::Contents && is_label(&block.text, headings);
    // A reader can mistake a line of authors in bold for a heading.
    let ends_list = |block: &Block| {
        block.kind.is_heading()
            && !(block.text.contains(", ") && get_lowercase_ratio(&block.text) <= MAX_NAME_LOWERCASE_RATIO)
    };
    for section in blocks.chunk_by_mut(|_, next| !ends_list(next) && !is_list_heading(next)) {
        let [heading, rest @ ..] = section else { continue };
        if is_list_heading(heading) {
            let length = find_list_length(rest, is_entry);
            rest[..length].iter_mut().filter(|block| block.kind.is_body()).for_each(|block| block.kind = kind);
        }
    }
}

/// Returns the block count up to the last entry, or 0 if entries are under half of that text.
fn find_list_length(blocks: &[Block], is_entry: fn(&Block) -> bool) -> usize {
    let (mut length, mut entry_bytes, mut other_bytes, mut gap_bytes) = (0, 0, 0, 0);
    for (index, block) in blocks.iter().enumerate().filter(|(_, block)| block.kind.is_body()) {
        if is_entry(block) {
            length = index + 1;
            entry_bytes += block.text.len();
            other_bytes += std::mem::take(&mut gap_bytes);
        } else {
            gap_bytes += block.text.len();
            if gap_bytes > MAX_GAP_BYTES {
                break;
            }
        }
    }
    if entry_bytes >= other_bytes { length } else { 0 }
}

fn is_reference_entry(block: &Block) -> bool {
    let is_link_title = block.kind == BlockKind::ListItem && !has_end_mark(&block.text);
    let is_numbered_authors = strip_section_number(&block.text) != block.text
        && block.text.contains(", ")
        && get_lowercase_ratio(&block.text) <= MAX_NAME_LOWERCASE_RATIO;
    is_link_title || is_numbered_authors || has_bracketed_number(&block.text) || is_citation(&block.text)
}

fn is_note_entry(block: &Block) -> bool {
    block.kind == BlockKind::ListItem || block.text.starts_with(|c: char| c.is_numeric() || "[*†^".contains(c))
}

fn has_bracketed_number(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|rest| rest.starts_with(char::is_numeric))
}

fn is_citation(text: &str) -> bool {
    (contains_year(text) || text.contains("://") || text.contains("www."))
        && get_lowercase_ratio(text) <= MAX_CITATION_LOWERCASE_RATIO
}
