//! Splits a block into sentences in one scan; `boundary` classifies each end mark.
//!
//! Every lookahead and lookbehind is bounded or consumed, so the time is linear on any input.

use std::ops::Range;

use super::boundary::is_sentence_boundary;
use super::context::{Terminator, get_last_word, strip_closers};
use super::run_on::split_run_on;
use crate::lang::{Ordinals, Profile, WordList};
use crate::text::limits::MAX_SENTENCES;
use crate::text::marker::ListMarker;
use crate::unicode::chars::{
    is_bullet, is_end_mark, is_space, is_word_character, starts_lowercase, trim_range, truncate_chars,
};
use crate::unicode::scanner::{ByteWindow, find_char};

/// A parenthetical of up to this many characters contains no sentence boundary.
const MAX_PARENTHETICAL_CHARS: usize = 200;
/// The same limit for a quotation that the sentence continues after.
const MAX_INLINE_QUOTATION_CHARS: usize = 60;

/// Appends the byte range of each sentence of `text[range]` to `sentences`, omitting only whitespace. Stops after
/// `MAX_SENTENCES` is exceeded.
pub fn split_sentences(text: &str, range: Range<usize>, profile: &Profile, sentences: &mut Vec<Range<usize>>) {
    let block = &text[range.clone()];
    let mut emit = |sentence: Range<usize>| sentences.push(range.start + sentence.start..range.start + sentence.end);
    let mut scanner = Scanner { block, profile, is_in_quotation: false, suppressed_until: 0, list: None };
    let (mut start, mut count) = (0, 0);
    while start < block.len() && count <= MAX_SENTENCES {
        start = block.len() - block[start..].trim_start_matches(is_space).len();
        let end = scanner.find_sentence_end(start);
        split_run_on(block, trim_range(block, start..end), &mut emit);
        (start, count) = (end, count + 1);
    }
}

/// Returns the end marks of `sentence`, ignoring closing quotes, brackets and citations.
pub fn get_end_marks(sentence: &str) -> &str {
    let stripped = strip_closers(sentence);
    &stripped[stripped.trim_end_matches(is_end_mark).len()..]
}

struct Scanner<'a> {
    block: &'a str,
    profile: &'a Profile,
    /// Whether an ASCII double quote is open, in which case the next one closes it.
    is_in_quotation: bool,
    /// Boundaries before this byte offset are suppressed: it ends a parenthetical or a short quotation.
    suppressed_until: usize,
    /// The marker of the current item of an inline list.
    list: Option<ListMarker<'a>>,
}

impl<'a> Scanner<'a> {
    fn find_sentence_end(&mut self, start: usize) -> usize {
        let block = self.block;
        let marker = ListMarker::parse(&block[start..]);
        self.list = marker.filter(|marker| marker.is_numbered()).or(self.list);
        let mut offset = start + marker.map_or(0, |marker| marker.length);
        let first_word = block[offset..].find(is_word_character).map_or(block.len(), |index| offset + index);
        while let Some(c) = self.find_next_candidate(&mut offset) {
            if is_end_mark(c) {
                let terminator = Terminator::parse(block, offset, self.is_in_quotation);
                self.is_in_quotation ^= terminator.closers.contains('"');
                let is_allowed = offset > first_word && terminator.end > self.suppressed_until;
                if is_allowed && is_sentence_boundary(&block[start..offset], &terminator, self.profile) {
                    return terminator.end;
                }
                offset = terminator.end;
                continue;
            }
            if offset > first_word && self.starts_item(start, offset, c) {
                return offset;
            }
            let content_start = offset + c.len_utf8();
            match c {
                '(' if offset > first_word => self.suppress_boundaries(content_start, ')', MAX_PARENTHETICAL_CHARS),
                '[' => self.suppress_boundaries(content_start, ']', MAX_PARENTHETICAL_CHARS),
                '“' => self.suppress_boundaries(content_start, '”', MAX_INLINE_QUOTATION_CHARS),
                '"' => {
                    let is_opening =
                        block[..offset].chars().next_back().is_none_or(|c| is_space(c) || "([:".contains(c));
                    let precedes_space = block[content_start..].starts_with(is_space);
                    self.is_in_quotation = is_opening && !(precedes_space && self.is_in_quotation);
                    if self.is_in_quotation {
                        self.suppress_boundaries(content_start, '"', MAX_INLINE_QUOTATION_CHARS);
                    }
                }
                _ => {}
            }
            offset = content_start;
        }
        block.len()
    }

    /// Advances `offset` to the next candidate character, skipping other bytes without decoding them.
    fn find_next_candidate(&self, offset: &mut usize) -> Option<char> {
        let is_in_list = self.list.is_some();
        // Every end mark, bullet and quote outside ASCII starts with a byte of 0xD6 or more.
        let get_candidate_mask = |window: ByteWindow| {
            let marks =
                window.is(b'.') | window.is_between(b'!', b'"') | window.is(b'?') | window.is_between(0xd6, 0xff);
            marks | window.is(b'(') | window.is(b'[') | if is_in_list { window.is(b' ') } else { 0 }
        };
        let (index, c) = find_char(self.block, *offset, get_candidate_mask)?;
        *offset = index;
        Some(c)
    }

    fn suppress_boundaries(&mut self, from: usize, closer: char, max_chars: usize) {
        if from < self.suppressed_until {
            return;
        }
        let Some(length) = truncate_chars(&self.block[from..], max_chars).find(closer) else { return };
        let close = from + length;
        let after = truncate_chars(&self.block[close + closer.len_utf8()..], 8).trim_start_matches(is_space);
        if matches!(closer, ')' | ']') || starts_lowercase(after) {
            self.suppressed_until = close;
        }
    }

    /// Whether a list item starts at `offset` although the previous item has no end mark.
    fn starts_item(&self, start: usize, offset: usize, c: char) -> bool {
        if is_bullet(c) {
            return self.block[..offset].ends_with(is_space);
        }
        let (' ', Some(current)) = (c, self.list) else { return false };
        let Some(next) = ListMarker::parse(&self.block[offset + 1..]).filter(|next| next.follows(current)) else {
            return false;
        };
        // Not "1. Dünya Savaşı ve 2. Dünya Savaşı", nor "1. Turn to page 2. Read it."
        let previous = self.profile.get_lists(get_last_word(&self.block[start..offset]));
        let is_possibly_number = self.profile.ordinals == Ordinals::Dotted || previous.has(WordList::Label);
        !(previous.has(WordList::Stop) || (next.is_ambiguous() && is_possibly_number))
    }
}
