//! Splits text that has no sentence boundaries, such as a transcript or Thai prose, into chunks.
//!
//! Otherwise the summary would be the entire text, and LSA would be quadratic in its length.

use std::ops::Range;

use crate::unicode::chars::{is_space, trim_range, truncate_chars};

/// A longer sentence is split into chunks.
const MAX_SENTENCE_CHARS: usize = 2000;
const MAX_CHUNK_CHARS: usize = 300;

pub fn split_run_on(block: &str, mut rest: Range<usize>, emit: &mut impl FnMut(Range<usize>)) {
    let exceeds_limit = |range: &Range<usize>, limit| {
        range.len() > limit && truncate_chars(&block[range.clone()], limit).len() < range.len()
    };
    if exceeds_limit(&rest, MAX_SENTENCE_CHARS) {
        while exceeds_limit(&rest, MAX_CHUNK_CHARS) {
            let end = rest.start + find_chunk_length(truncate_chars(&block[rest.clone()], MAX_CHUNK_CHARS));
            emit(trim_range(block, rest.start..end));
            rest = trim_range(block, end..rest.end);
        }
    }
    if !rest.is_empty() {
        emit(rest);
    }
}

/// Splits after the last semicolon or comma in the final two thirds of `text`, or else at the last space there.
fn find_chunk_length(text: &str) -> usize {
    let is_past_first_third = |offset: &usize| *offset > text.len() / 3;
    let separator = ["; ", ", ", "；", "，"]
        .iter()
        .find_map(|separator| Some(text.rfind(separator).filter(is_past_first_third)? + separator.len()));
    separator.or_else(|| text.rfind(is_space).filter(is_past_first_third)).unwrap_or(text.len())
}
