//! Groups the lines of plain text into paragraphs, undoing hard wrapping.

use std::ops::Range;

use super::line_breaks::{is_line_break, split_lines};
use super::marker::ListMarker;
use super::sentences::{get_end_marks, split_sentences};
use super::speakers::starts_with_turn;
use crate::lang::{Profile, WordList};
use crate::sort::sort_indexes;
use crate::unicode::chars::{
    count_visible_chars, get_first_token, get_last_token, is_all_uppercase, is_double_quote, is_space, is_unspaced,
    starts_lowercase, starts_uppercase, trim_range, trim_spaces,
};

/// A line is full if the next word would extend it past this fraction of the wrap width. It is below 1 because
/// lines from a PDF have equal width but unequal character counts.
const MIN_FILL_RATIO: f64 = 0.88;
/// In characters. A longer line is not hard-wrapped.
const MAX_WRAP_WIDTH: usize = 200;
/// The number of mid-sentence line breaks that is sufficient to recognise exact wrapping.
const MIN_EXACT_BREAKS: usize = 4;
/// The threshold of `restore_hidden_breaks`, which minimises its errors on wrapped news articles.
const MIN_BREAK_SCORE: f64 = 0.3;
/// Words that never end a heading or a paragraph.
const CONTINUATION_WORDS: &[&str] = &["the", "a", "an", "of", "and", "or", "ve", "veya", "ile"];

struct Line<'a> {
    text: &'a str,
    range: Range<usize>,
    length: usize,
    indent: usize,
    follows_blank: bool,
}

impl Line<'_> {
    fn is_unterminated(&self) -> bool {
        get_end_marks(self.text).is_empty()
    }

    /// The length that the line would have with the first word of `next`.
    fn get_extended_length(&self, next: &Line) -> usize {
        self.length + 1 + next.text.split(|c| is_space(c) || is_unspaced(c)).next().map_or(0, count_visible_chars)
    }

    fn starts_lowercase(&self) -> bool {
        let first_word = get_first_token(self.text);
        starts_lowercase(first_word) && !first_word.contains(char::is_uppercase)
    }
}

/// The line width of hard-wrapped text, in characters.
#[derive(Clone, Copy)]
struct WrapWidth {
    /// The upper-quartile length of the lines that break mid-sentence, without indentation.
    typical: usize,
    /// The column limit, if every such line breaks at the last space before it.
    exact: Option<usize>,
}

/// Returns the byte range of each paragraph, in order.
#[cfg(feature = "read-core")]
#[cfg(feature = "read-text")]
pub fn find_paragraphs(text: &str) -> Vec<Range<usize>> {
    group_lines(text, &super::speakers::find_turns(text), crate::lang::detect_profile(text))
}

/// Like `find_paragraphs`. `turns` is the result of `find_turns`.
pub fn group_lines(text: &str, turns: &[Range<usize>], profile: &Profile) -> Vec<Range<usize>> {
    let lines = parse_lines(text);
    let width = estimate_wrap_width(&lines);
    let mut paragraphs: Vec<Range<usize>> = Vec::new();
    let (mut is_in_list, mut blank_break_count) = (false, 0);
    for (index, line) in lines.iter().enumerate() {
        match paragraphs.last_mut() {
            Some(paragraph)
                if !line.follows_blank
                    && !starts_with_turn(turns, &line.range)
                    && is_continuation(&lines[index - 1], line, width, is_in_list)
                    && !(paragraph.start == lines[index - 1].range.start
                        && is_heading_line(&lines[index - 1], line, profile)) =>
            {
                paragraph.end = line.range.end;
            }
            _ => {
                is_in_list = ListMarker::parse(line.text).is_some();
                blank_break_count += usize::from(line.follows_blank);
                paragraphs.push(line.range.clone());
            }
        }
    }
    let has_hidden_breaks = width.is_some() && turns.is_empty() && paragraphs.len() > 2 * blank_break_count;
    if has_hidden_breaks { restore_hidden_breaks(text, &paragraphs, profile) } else { paragraphs }
}

/// Without blank lines, a paragraph whose last line is full leaves no trace of its end. This splits `paragraphs` at a
/// sentence that ends a line if the share of sentences that end a paragraph, times the paragraph's length so far
/// relative to the mean, exceeds `MIN_BREAK_SCORE`.
fn restore_hidden_breaks(text: &str, paragraphs: &[Range<usize>], profile: &Profile) -> Vec<Range<usize>> {
    let mut sentences = Vec::new();
    for paragraph in paragraphs {
        split_sentences(text, paragraph.clone(), profile, &mut sentences);
    }
    let ends_line = |index: usize| {
        sentences.get(index + 1).is_none_or(|next| text[sentences[index].end..next.start].contains(is_line_break))
    };
    let line_end_count = (0..sentences.len()).filter(|&index| ends_line(index)).count();
    let break_rate = paragraphs.len() as f64 / (paragraphs.len() + sentences.len() - line_end_count) as f64;
    let mean_length = text.len() as f64 / (break_rate * sentences.len() as f64);
    let (mut result, mut index) = (Vec::new(), 0);
    for paragraph in paragraphs {
        let (mut start, mut quote_count) = (paragraph.start, 0);
        let is_item = ListMarker::parse(&text[paragraph.clone()]).is_some();
        while let Some(sentence) = sentences.get(index).filter(|sentence| sentence.end <= paragraph.end) {
            quote_count += text[sentence.clone()].chars().filter(|&c| is_double_quote(c)).count();
            if let Some(next) = sentences.get(index + 1).filter(|next| next.end <= paragraph.end)
                && ends_line(index)
                && !is_item
                && quote_count % 2 == 0
                && !get_end_marks(&text[sentence.clone()]).is_empty()
                && break_rate * (sentence.end - start) as f64 > MIN_BREAK_SCORE * mean_length
            {
                result.push(start..sentence.end);
                start = next.start;
            }
            index += 1;
        }
        result.push(start..paragraph.end);
    }
    result
}

fn parse_lines(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut follows_blank) = (Vec::new(), true);
    for raw_range in split_lines(text) {
        let range = trim_range(text, raw_range.clone());
        let is_blank = range.is_empty();
        if !is_blank {
            let line = &text[range.clone()];
            let indent = text[raw_range.start..range.start].chars().filter(|c| c.is_whitespace()).count();
            lines.push(Line { text: line, range, length: count_visible_chars(line), indent, follows_blank });
        }
        follows_blank = is_blank;
    }
    lines
}

/// Returns `None` unless at least a fifth of the line breaks are mid-sentence.
fn estimate_wrap_width(lines: &[Line]) -> Option<WrapWidth> {
    let (mut breaks, mut max_column, mut extended_columns) = (0, 0, Vec::new());
    let mut widths = Vec::new();
    for (index, pair) in lines.windows(2).enumerate().filter(|(_, pair)| !pair[1].follows_blank) {
        let (line, next) = (&pair[0], &pair[1]);
        breaks += 1;
        // In uppercase or caseless text, similar line lengths are the only evidence of wrapping.
        let has_similar_length = |other: &Line| other.length.abs_diff(line.length) * 6 <= line.length;
        let is_caseless = line.length >= 20 && !line.text.contains(char::is_lowercase);
        let is_wrapped = next.starts_lowercase()
            || (is_caseless
                && (has_similar_length(next) || (!line.follows_blank && has_similar_length(&lines[index - 1]))));
        if is_wrapped
            && line.length <= MAX_WRAP_WIDTH
            && line.is_unterminated()
            && ListMarker::parse(next.text).is_none()
        {
            widths.push(line.length);
            // A single word may exceed any width.
            if get_first_token(line.text).len() < line.text.len() {
                max_column = max_column.max(line.indent + line.length);
                extended_columns.push(line.indent + line.get_extended_length(next));
            }
        }
    }
    sort_indexes(&mut widths);
    // A much shorter line is not wrapped: it is a heading or an item before a lowercase word.
    let is_exact = extended_columns.len() >= MIN_EXACT_BREAKS
        && extended_columns.iter().all(|&column| column > max_column || column * 3 < max_column * 2);
    (!widths.is_empty() && widths.len() * 5 >= breaks)
        .then(|| WrapWidth { typical: widths[widths.len() * 3 / 4], exact: is_exact.then_some(max_column) })
}

/// Whether `line`, the first of its paragraph, is a heading even if it is full: only `line` is uppercase, or it
/// has no final punctuation or stop word and `next` starts like a sentence: "The ferry", but not "The Times".
fn is_heading_line(line: &Line, next: &Line, profile: &Profile) -> bool {
    let (last_word, next_word) = (get_last_token(line.text), get_first_token(next.text));
    let rest = trim_spaces(&next.text[next_word.len()..]);
    let is_capitalised = starts_uppercase(next_word) && (next_word == "A" || !is_all_uppercase(next_word));
    let is_stop_word = |word| {
        let lists = profile.get_lists(word);
        lists.has(WordList::Stop) && !lists.has(WordList::Name)
    };
    let starts_sentence = is_stop_word(next_word) && starts_lowercase(rest) && !is_stop_word(last_word);
    is_capitalised
        && ((is_all_uppercase(line.text) && line.is_unterminated())
            || (last_word.ends_with(char::is_alphanumeric) && starts_sentence))
}

fn is_continuation(line: &Line, next: &Line, width: Option<WrapWidth>, is_in_list: bool) -> bool {
    let is_full = width.is_some_and(|WrapWidth { typical, exact }| {
        let length = line.get_extended_length(next);
        let is_at_limit =
            exact.map_or(length as f64 > MIN_FILL_RATIO * typical as f64, |column| line.indent + length > column);
        is_at_limit && line.length <= typical * 3 / 2
    });
    if next.text.starts_with('#') || line.text.starts_with("# ") || line.text.starts_with("##") {
        return false;
    }
    if let Some(marker) = ListMarker::parse(next.text) {
        // Wrapping can put an ordinal, a dash or a sentence's last number at the start of a line.
        let is_ambiguous_marker = marker.is_ambiguous() || next.text.starts_with(['-', '–', '(']);
        return is_full
            && is_ambiguous_marker
            && !is_in_list
            && !line.text.ends_with(':')
            && (line.is_unterminated() || (marker.is_numbered() && !marker.is_first()));
    }
    if is_in_list && next.indent < line.indent {
        return false;
    }
    if !line.is_unterminated() {
        // A deeper indent starts a paragraph, except for a hanging indent in a list item.
        return is_full && (next.indent <= line.indent || is_in_list);
    }
    let last_word = get_last_token(line.text);
    // Turkish news agencies enclose a heading in hyphens.
    let ends_in_hyphen = last_word.strip_suffix('-').is_some_and(|head| head.ends_with(char::is_alphanumeric))
        && !line.text.starts_with('-');
    let has_continuation_word = ends_in_hyphen || line.text.ends_with(',') || CONTINUATION_WORDS.contains(&last_word);
    // A comparison such as "> 180 mmHg" never starts a paragraph.
    let is_comparison =
        next.text.strip_prefix(['>', '<']).is_some_and(|rest| rest.bytes().take(2).any(|byte| byte.is_ascii_digit()));
    is_full || next.starts_lowercase() || has_continuation_word || is_comparison
}
