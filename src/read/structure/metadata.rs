//! Recognises bylines, affiliations, addresses, dates, keywords and signatures.

use super::labels::{
    ACADEMIC_TITLES, ADDRESS_WORDS, AFFILIATION_STEMS, BYLINE_PREFIXES, CLOSING_PHRASES, DATE_PREFIXES,
    MAX_NAME_LOWERCASE_RATIO, METADATA_LABELS, NAME_LIST_HEADINGS, contains_year, fold_label, get_lowercase_ratio,
    has_end_mark, is_label, strip_label,
};
use crate::text::{Block, BlockKind};

const MAX_FIELD_BYTES: usize = 400;
const MAX_LINE_BYTES: usize = 120;
/// Bylines and affiliations occur among this many initial blocks, before the first prose.
const MAX_HEADER_BLOCKS: usize = 25;
const MAX_SIGNATURE_BLOCKS: usize = 6;
const AFFILIATION_MARKS: [char; 7] = ['¹', '²', '³', '⁴', '⁵', '†', '‡'];

pub fn mark_metadata(blocks: &mut [Block]) {
    mark_name_lists(blocks);
    // The first block may be an unmarked title.
    for block in blocks.iter_mut().skip(1).filter(|block| block.kind.is_body()) {
        if is_field(&block.text) || is_address(&block.text) {
            block.kind = BlockKind::Metadata;
        }
    }
    let mut is_in_header = true;
    let mut signature_end = 0;
    for (index, block) in blocks.iter_mut().enumerate().filter(|(_, block)| block.kind == BlockKind::Paragraph) {
        let text = block.text.as_str();
        is_in_header =
            is_in_header && index < MAX_HEADER_BLOCKS && (text.len() <= MAX_LINE_BYTES || is_name_like(text));
        if starts_signature(text) {
            signature_end = index + 1 + MAX_SIGNATURE_BLOCKS;
        } else if index < signature_end && !is_signature_line(text) {
            signature_end = 0;
        }
        let has_note_mark = text.starts_with(AFFILIATION_MARKS);
        if index < signature_end || index > 0 && (is_in_header || has_note_mark) && is_attribution(text) {
            block.kind = BlockKind::Metadata;
        }
    }
}

/// Marks the names under a heading such as "Attendees".
fn mark_name_lists(blocks: &mut [Block]) {
    let mut is_in_list = false;
    for block in blocks {
        is_in_list = is_in_list && block.kind.is_body() && !has_end_mark(&block.text) && is_name_like(&block.text);
        if is_in_list {
            block.kind = BlockKind::Metadata;
        }
        is_in_list |= is_label(&block.text, NAME_LIST_HEADINGS);
    }
}

fn is_name_like(text: &str) -> bool {
    text.contains(char::is_uppercase) && get_lowercase_ratio(text) <= MAX_NAME_LOWERCASE_RATIO
}

/// "Keywords: tides, moon" or "Last updated on 3 May 2026".
fn is_field(text: &str) -> bool {
    let is_value = |rest: &str| rest.starts_with([':', '：', '—']) && (!has_end_mark(rest) || is_enumeration(rest));
    let is_date = |rest: &str| contains_year(rest) && get_lowercase_ratio(rest) <= MAX_NAME_LOWERCASE_RATIO;
    text.len() <= MAX_FIELD_BYTES && strip_label(text, METADATA_LABELS).is_some_and(is_value)
        || text.len() <= MAX_LINE_BYTES && strip_label(text, DATE_PREFIXES).is_some_and(is_date)
}

fn is_enumeration(text: &str) -> bool {
    text.split([',', ';', '·']).all(|item| item.split_whitespace().count() <= 5)
}

/// A byline or an affiliation.
fn is_attribution(text: &str) -> bool {
    let is_name = |rest: &str| rest.starts_with(char::is_uppercase) && is_name_like(rest) && !has_end_mark(rest);
    let has_author_mark = strip_label(text, ACADEMIC_TITLES).is_some() || text.contains(AFFILIATION_MARKS);
    let has_affiliation = || {
        let folded = fold_label(text);
        folded.contains('@') || AFFILIATION_STEMS.split('|').any(|stem| folded.contains(stem))
    };
    text.len() <= MAX_LINE_BYTES && strip_label(text, BYLINE_PREFIXES).is_some_and(is_name)
        || text.len() <= MAX_FIELD_BYTES && is_name_like(text) && text.contains([',', '@']) && has_affiliation()
        || text.len() <= MAX_FIELD_BYTES && has_author_mark && is_name(text)
}

/// "Seattle, WA 98101" or "Liman Cad. No: 8".
fn is_address(text: &str) -> bool {
    let is_zip_code = |[state, code]: &[&str; 2]| {
        let digits = code.split('-').next().unwrap_or(code);
        (state.len(), digits.len()) == (2, 5)
            && state.bytes().all(|byte| byte.is_ascii_uppercase())
            && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    text.len() <= MAX_FIELD_BYTES && !has_end_mark(text) && is_name_like(text) && {
        let words: Vec<&str> = text.split(' ').collect();
        text.contains(',') && words.last_chunk().is_some_and(is_zip_code)
            || ADDRESS_WORDS.split('|').any(|word| words.contains(&word))
    }
}

/// "Sincerely," alone, or followed by a name.
fn starts_signature(text: &str) -> bool {
    is_label(text, CLOSING_PHRASES)
        || strip_label(text, CLOSING_PHRASES).is_some_and(|rest| is_signature_line(rest) && !has_end_mark(rest))
}

fn is_signature_line(text: &str) -> bool {
    let is_sentence = has_end_mark(text) && get_lowercase_ratio(text) > 0.0;
    text.len() <= MAX_LINE_BYTES && get_lowercase_ratio(text) <= MAX_NAME_LOWERCASE_RATIO && !is_sentence
}
