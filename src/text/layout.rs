//! Classifies the paragraphs of plain text as title, heading, paragraph or list item.

use std::ops::Range;

use super::input::BlockKind;
use super::marker::ListMarker;
use super::sentences::{get_end_marks, split_sentences};
use super::speakers::starts_with_turn;
use crate::lang::Profile;
use crate::unicode::chars::{
    count_visible_chars, get_first_token, is_all_uppercase, is_space, is_word_character, starts_lowercase,
    starts_uppercase, trim_leading_spaces,
};
use crate::unicode::words::count_words;

/// The limit is higher for the first line, because titles are longer than headings.
const MAX_HEADING_CHARS: usize = 100;
const MAX_TITLE_CHARS: usize = 180;
/// A longer run of heading candidates is a list without markers, or verse.
const MAX_CONSECUTIVE_HEADINGS: usize = 3;
/// The run limit at the start of a text, where a byline and a date may follow the title.
const MAX_HEADER_LINES: usize = 8;

type TypedRange = (BlockKind, Range<usize>);

#[cfg(feature = "read-core")]
pub fn classify_paragraphs(text: &str, paragraphs: &[Range<usize>], profile: &Profile) -> Vec<TypedRange> {
    classify_with_turns(text, paragraphs, &super::speakers::find_turns(text), profile)
}

/// `turns` is the result of `find_turns`. A turn is never a heading.
pub fn classify_with_turns(
    text: &str,
    paragraphs: &[Range<usize>],
    turns: &[Range<usize>],
    profile: &Profile,
) -> Vec<TypedRange> {
    let is_item =
        |index: usize| paragraphs.get(index).is_some_and(|range| ListMarker::parse(&text[range.clone()]).is_some());
    let classify = |index: usize| {
        let block = &text[paragraphs[index].clone()];
        let is_in_list = is_item(index + 1) || (index > 0 && is_item(index - 1));
        match ListMarker::parse(block) {
            // A thematic break such as "* * *" is a section boundary, like a heading.
            _ if !block.contains(is_word_character) => BlockKind::Heading,
            // "2. Methods" is a heading unless an adjacent paragraph is also a list item.
            Some(marker) if !marker.is_ambiguous() || is_in_list => BlockKind::ListItem,
            _ if starts_with_turn(turns, &paragraphs[index]) => BlockKind::Paragraph,
            _ if is_heading_candidate(block, index == 0, text.len(), profile) => BlockKind::Heading,
            Some(_) => BlockKind::ListItem,
            None => BlockKind::Paragraph,
        }
    };
    let mut blocks: Vec<TypedRange> =
        paragraphs.iter().enumerate().map(|(index, range)| (classify(index), range.clone())).collect();
    demote_false_headings(text, &mut blocks);
    if let Some((kind @ BlockKind::Heading, range)) = blocks.first_mut()
        && text[range.clone()].contains(char::is_alphabetic)
    {
        *kind = BlockKind::Title;
    }
    blocks
}

/// Strips a leading Markdown heading marker from `block`.
pub fn strip_heading_marker(block: &str) -> &str {
    let rest = block.trim_start_matches('#');
    if rest.starts_with(is_space) { trim_leading_spaces(rest) } else { block }
}

fn is_marked_heading(block: &str) -> bool {
    strip_heading_marker(block).len() < block.len()
}

fn is_heading_candidate(block: &str, is_first: bool, text_length: usize, profile: &Profile) -> bool {
    let max_chars = if is_first { MAX_TITLE_CHARS } else { MAX_HEADING_CHARS };
    if block.len() > 4 * MAX_TITLE_CHARS || count_visible_chars(block) > max_chars {
        return false;
    }
    if is_marked_heading(block) {
        return true;
    }
    let marks = get_end_marks(block);
    if marks == "." {
        return false;
    }
    let first_word = get_first_token(block);
    let starts_lowercase = starts_lowercase(first_word) && !first_word.contains(char::is_uppercase);
    if starts_lowercase || block.ends_with([',', ';']) || count_words(block) > max_chars / 4 {
        return false;
    }
    let mut sentences = Vec::new();
    split_sentences(block, 0..block.len(), profile, &mut sentences);
    if sentences.len() > 1 {
        // A headline may have two parts: "Alarm! Floods reach the city".
        is_first && sentences.len() == 2 && marks.is_empty() && !block.contains(". ")
    } else if block.ends_with(':') {
        is_title_case(block)
    } else if marks.is_empty() {
        true
    } else {
        let is_question_or_exclamation = marks.contains(['?', '!', '？', '؟']) && block.ends_with(marks);
        // In a short text, an initial question is body text.
        is_question_or_exclamation && (is_title_case(block) || (is_first && text_length > 10 * block.len()))
    }
}

/// Whether `line` is uppercase, or capitalises every word of over four characters.
fn is_title_case(line: &str) -> bool {
    let mut long_words = line.split(is_space).skip(1).filter(|word| count_visible_chars(word) > 4).peekable();
    is_all_uppercase(line) || (long_words.peek().is_some() && long_words.all(starts_uppercase))
}

/// Reclassifies heading candidates as body text when they form a long run or no body text follows.
fn demote_false_headings(text: &str, blocks: &mut [TypedRange]) {
    let count = blocks.len();
    let (mut start, mut follows_colon) = (0, false);
    for run in blocks.chunk_by_mut(|a, b| a.0 == b.0) {
        let (is_at_start, is_at_end) = (start == 0, start + run.len() == count);
        let run_end = run[run.len() - 1].1.end;
        let is_header = is_at_start && run.len() <= MAX_HEADER_LINES && run_end * 2 < text.len();
        let is_list = (run.len() > MAX_CONSECUTIVE_HEADINGS && !is_header) || (follows_colon && run.len() > 1);
        if run[0].0 == BlockKind::Heading && (is_at_end || is_list) {
            let keeps_title = is_at_start && !is_at_end;
            for (kind, range) in run.iter_mut().skip(usize::from(keeps_title)) {
                let block = &text[range.clone()];
                if !is_marked_heading(block) && block.contains(is_word_character) {
                    *kind = if is_list { BlockKind::ListItem } else { BlockKind::Paragraph };
                }
            }
        }
        start += run.len();
        follows_colon = text[..run_end].ends_with(':');
    }
}
