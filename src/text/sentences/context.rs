//! Parses the text around an end mark.

use crate::unicode::chars::{
    is_apostrophe, is_closer, is_end_mark, is_space, is_unambiguous_end_mark, is_word_character, is_zero_width,
    starts_lowercase, trim_leading_spaces, truncate_chars,
};

/// The maximum number of characters of a word that a rule inspects.
const MAX_WORD_LENGTH: usize = 40;
const MAX_CITATION_CHARS: usize = 24;

/// A run of end marks and the closing punctuation after it.
pub struct Terminator<'a> {
    /// For example "?!" or ". . ."
    pub marks: &'a str,
    /// Closing quotes and brackets, citations and emoticons.
    pub closers: &'a str,
    /// The byte offset of the end of `closers`, or of the citations that follow them after a space.
    pub end: usize,
    /// The rest of the block.
    pub after: &'a str,
}

impl<'a> Terminator<'a> {
    pub fn parse(block: &'a str, offset: usize, is_in_quotation: bool) -> Self {
        let mut rest = block[offset..].trim_start_matches(is_end_mark);
        while let Some(next) = strip_spaced_dot(rest) {
            rest = next;
        }
        let marks = &block[offset..block.len() - rest.len()];
        let closers_start = offset + marks.len();
        let mut is_in_quotation = is_in_quotation;
        while let Some(next) = strip_closer(rest, marks, is_in_quotation).or_else(|| strip_citation(rest)) {
            is_in_quotation &= !rest[..rest.len() - next.len()].contains('"');
            rest = next;
        }
        rest = strip_emoticon(rest).unwrap_or(rest);
        let closers = &block[closers_start..block.len() - rest.len()];
        // In a block that starts with "[1]", each such number starts an entry.
        let after = if block.starts_with('[') { rest } else { strip_spaced_citations(rest) };
        Self { marks, closers, end: block.len() - after.len(), after }
    }

    /// Returns the text from the next word, skipping opening quotes, brackets and dashes.
    pub fn get_next_words(&self) -> &'a str {
        let after = trim_leading_spaces(self.after);
        let word_offset =
            after.char_indices().take(8).find(|&(_, c)| is_word_character(c)).map_or(0, |(offset, _)| offset);
        &after[word_offset..]
    }
}

/// Strips one dot of a spaced ellipsis, but not the start of ".5" or "...and".
fn strip_spaced_dot(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(is_space)?.strip_prefix('.')?;
    (!rest.starts_with(|c: char| c.is_alphanumeric() || c == '.')).then_some(rest)
}

fn strip_closer<'a>(text: &'a str, marks: &str, is_in_quotation: bool) -> Option<&'a str> {
    // French, and text that was tokenized, put a space before a closing quote.
    let after_space = text.strip_prefix(is_space);
    let mut chars = after_space.unwrap_or(text).chars();
    let c = chars.next().filter(|&c| is_closer(c))?;
    let rest = chars.as_str();
    let precedes_word = rest.starts_with(is_word_character);
    let is_closing = match c {
        '»' | '”' if after_space.is_some() => !precedes_word,
        '"' if after_space.is_some() => is_in_quotation && rest.chars().next().is_none_or(is_space),
        _ if after_space.is_some() => false,
        '"' => is_in_quotation || !precedes_word,
        '“' | '«' => !precedes_word && !marks.ends_with(is_unambiguous_end_mark),
        _ => true,
    };
    is_closing.then_some(rest)
}

/// "[3]", "[citation needed]" or a superscript.
fn strip_citation(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(|c| "⁰¹²³⁴⁵⁶⁷⁸⁹†‡".contains(c)) {
        return Some(rest);
    }
    let inside = text.strip_prefix('[')?;
    Some(&inside[truncate_chars(inside, MAX_CITATION_CHARS).find(']')? + 1..])
}

/// Strips " [4]" or " [5][6, 7]", unless it is part of the next sentence: " [4] shows", " [2019] UKSC 5".
fn strip_spaced_citations(text: &str) -> &str {
    let mut rest = text;
    while let citation = rest.strip_prefix(is_space).unwrap_or(rest)
        && let Some(next) = strip_citation(citation)
        && is_numeric_citation(&citation[..citation.len() - next.len()])
    {
        rest = next;
    }
    if rest.len() == text.len() {
        return text;
    }
    let next_words = trim_leading_spaces(rest);
    let is_detached = rest.is_empty() || next_words.len() < rest.len();
    if is_detached && !starts_lowercase(next_words) { rest } else { text }
}

fn is_numeric_citation(citation: &str) -> bool {
    let digit_count = citation.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    citation.ends_with(" needed]")
        || ((1..=3).contains(&digit_count) && citation.chars().all(|c| c.is_ascii_digit() || "[], -–".contains(c)))
}

fn strip_emoticon(text: &str) -> Option<&str> {
    let text = text.strip_prefix(is_space).unwrap_or(text);
    let is_emoji = |c| matches!(c, '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}' | '\u{fe0f}' | '\u{200d}');
    let rest = match text.strip_prefix([':', ';']) {
        Some(emoticon) => emoticon.trim_start_matches('-').strip_prefix([')', '(', 'D', 'P'])?.trim_start_matches(')'),
        None => text.strip_prefix(is_emoji)?.trim_start_matches(is_emoji),
    };
    rest.chars().next().is_none_or(is_space).then_some(rest)
}

/// Strips trailing closing quotes, brackets and citations from `sentence`.
pub fn strip_closers(mut sentence: &str) -> &str {
    loop {
        let citation = sentence.strip_suffix(']').and_then(|unclosed| {
            let length = unclosed.bytes().rev().take(MAX_CITATION_CHARS).position(|byte| byte == b'[')?;
            Some(&unclosed[..unclosed.len() - length - 1])
        });
        match citation.or_else(|| sentence.strip_suffix(|c| is_closer(c) || is_space(c))) {
            Some(shorter) => sentence = shorter,
            None => return sentence,
        }
    }
}

fn is_in_word(c: char) -> bool {
    is_word_character(c) || is_zero_width(c) || is_apostrophe(c)
}

/// Returns the longest suffix of `text`, up to `MAX_WORD_LENGTH`, whose characters all match `predicate`.
pub fn take_suffix_while(text: &str, predicate: impl Fn(char) -> bool) -> &str {
    let matched = text.char_indices().rev().take(MAX_WORD_LENGTH).take_while(|&(_, c)| predicate(c));
    &text[matched.last().map_or(text.len(), |(start, _)| start)..]
}

/// Returns the last word of `text`, including internal dots: "U.S", "N°".
pub fn get_last_word(text: &str) -> &str {
    let word = take_suffix_while(text, |c| is_in_word(c) || c == '.' || c == '°');
    let word = &word[word.as_bytes().windows(2).rposition(|pair| pair == b"..").map_or(0, |dots| dots + 2)..];
    word.trim_start_matches(|c: char| !is_word_character(c))
}

/// Returns the first word of `text`.
pub fn get_first_word(text: &str) -> &str {
    let matched = text.chars().take(MAX_WORD_LENGTH).take_while(|&c| is_in_word(c));
    &text[..matched.map(char::len_utf8).sum()]
}
