//! Language-independent character classes.

use unicode_width::UnicodeWidthChar;

use super::scanner::{ByteWindow, WINDOW_BYTES, find_chars};

/// Whitespace, control characters and zero-width spaces.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// Soft hyphens, joiners, direction marks and zero-width spaces, none of which ends a word.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// `char::is_alphanumeric`, without its table search for accented Latin letters, quotes and dashes.
pub fn is_word_character(c: char) -> bool {
    match c {
        'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' => true,
        '\u{2000}'..='\u{206f}' => false,
        _ => c.is_alphanumeric(),
    }
}

/// Combining marks and invisible characters, which extend the preceding character.
pub fn is_zero_width(c: char) -> bool {
    is_invisible(c) || (c >= '\u{300}' && c.width() == Some(0) && !is_space(c))
}

pub fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | 'ʼ' | '´' | '`')
}

/// Quotation marks other than the single ones, which may be apostrophes.
pub fn is_double_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»' | '「' | '」' | '『' | '』')
}

/// Closing punctuation that may follow an end mark within the sentence. German closes with “ and «.
pub fn is_closer(c: char) -> bool {
    matches!(c, '"' | '\'' | '”' | '’' | '“' | '»' | '«' | '›' | ')' | ']' | '」' | '』' | '）' | '*' | '_')
}

/// End marks that need no space after them and are never part of an abbreviation.
pub fn is_unambiguous_end_mark(c: char) -> bool {
    matches!(
        c,
        '。' | '！'
            | '？'
            | '｡'
            | '﹗'
            | '﹖'
            | '፧'
            | '᠃'
            | '᙮'
            | '؟'
            | '۔'
            | '।'
            | '॥'
            | '።'
            | '։'
            | '။'
            | '។'
    )
}

pub fn is_end_mark(c: char) -> bool {
    matches!(c, '.' | '!' | '?' | '…' | '．' | '‼' | '⁇'..='⁉') || is_unambiguous_end_mark(c)
}

pub fn is_bullet(c: char) -> bool {
    matches!(c, '•' | '◦' | '‣' | '⁃' | '▪' | '■' | '●' | '○' | '►' | '✓' | '\u{f0b7}')
}

/// Scripts written without spaces: Thai, Lao, Myanmar, Khmer, kana and Han.
pub fn is_unspaced(c: char) -> bool {
    matches!(c,
        '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}'
        | '\u{3005}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}'
        | '\u{20000}'..='\u{3ffff}')
}

/// Whether `text` has uppercase letters and no lowercase ones.
#[inline(never)]
pub fn is_all_uppercase(text: &str) -> bool {
    !text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
}

/// Counts the characters of non-zero width, so that NFC and NFD text have the same length.
pub fn count_visible_chars(text: &str) -> usize {
    match text.is_ascii() {
        true => text.len(),
        false => {
            text.chars().count()
                - find_chars(text, ByteWindow::is_non_latin_lead).filter(|&(_, c)| is_zero_width(c)).count()
        }
    }
}

// These functions are not inlined, because each copy of a character search adds about 200 bytes to the widget.

#[inline(never)]
pub fn starts_uppercase(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

#[inline(never)]
pub fn starts_lowercase(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

#[inline(never)]
pub fn trim_leading_spaces(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

/// Returns `text` up to its first space.
#[inline(never)]
pub fn get_first_token(text: &str) -> &str {
    &text[..text.find(is_space).unwrap_or(text.len())]
}

/// Returns `text` after its last space.
#[inline(never)]
pub fn get_last_token(text: &str) -> &str {
    &text[text.trim_end_matches(|c| !is_space(c)).len()..]
}

#[inline(never)]
pub fn trim_spaces(text: &str) -> &str {
    &text[trim_range(text, 0..text.len())]
}

/// Shrinks `range` to exclude leading and trailing whitespace in `text`.
pub fn trim_range(text: &str, range: std::ops::Range<usize>) -> std::ops::Range<usize> {
    let rest = text[range.clone()].trim_start_matches(is_space);
    let start = range.end - rest.len();
    start..start + rest.trim_end_matches(is_space).len()
}

/// Replaces each run of whitespace with one space, and trims both ends.
pub fn collapse_whitespace(text: &str) -> String {
    if has_collapsed_whitespace(text) {
        return text.to_owned();
    }
    let mut result = String::with_capacity(text.len());
    for part in text.split(|c| is_space(c) && !is_invisible(c)) {
        let part = part.trim_matches(is_space);
        if !result.is_empty() && !part.is_empty() {
            result.push(' ');
        }
        result.extend(part.split(is_space));
    }
    result
}

fn has_collapsed_whitespace(text: &str) -> bool {
    let get_whitespace_mask =
        |window: ByteWindow| window.is_between(0, 0x1f) | window.is(0x7f) | window.is_non_latin_lead();
    let has_two_spaces = |offset: usize| {
        let spaces = ByteWindow::load(text, offset).is(b' ');
        spaces & spaces >> 1 != 0
    };
    !(text.starts_with(' ')
        || text.ends_with(' ')
        || find_chars(text, get_whitespace_mask).any(|(_, c)| is_space(c))
        || (0..text.len()).step_by(WINDOW_BYTES - 1).any(has_two_spaces))
}

/// Returns the first `count` characters of `text`.
pub fn truncate_chars(text: &str, count: usize) -> &str {
    match text.len() <= count {
        true => text,
        false => text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end]),
    }
}
