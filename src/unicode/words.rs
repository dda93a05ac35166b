//! Word tokenization. "Edirne'de", "1.250,75" and "U.S" are one word each; a script without spaces produces
//! character bigrams.

use std::ops::Range;

use super::chars::{is_apostrophe, is_invisible, is_space, is_unspaced, is_word_character, is_zero_width};
use super::scanner::ByteWindow;

/// Calls `emit` with the byte range of each word, in order.
pub fn scan_words(text: &str, emit: impl FnMut(Range<usize>)) {
    scan_words_in_range(text, 0..text.len(), emit);
}

/// Like `scan_words`, for `range` of `full_text`.
pub fn scan_words_in_range(full_text: &str, range: Range<usize>, mut emit: impl FnMut(Range<usize>)) {
    let (text, mut offset) = (&full_text[..range.end], range.start);
    while offset < text.len() {
        // Fast path: Latin letters followed by a space.
        let end = text.len().min(offset + count_latin_bytes(ByteWindow::load(full_text, offset)));
        if end > offset && text.as_bytes().get(end) == Some(&b' ') {
            emit(offset..end);
            offset = end + 1;
            continue;
        }
        let Some(c) = get_char_at(text, offset) else { break };
        if !is_word_character(c) {
            offset += c.len_utf8();
        } else if is_unspaced(c) {
            offset = scan_bigrams(text, offset, &mut emit);
        } else {
            let end = find_word_end(text, offset, end);
            emit(offset..end);
            offset = end;
        }
    }
}

/// Counts the leading bytes that encode ASCII digits or Latin letters.
#[inline(always)]
fn count_latin_bytes(window: ByteWindow) -> usize {
    let ascii = window.is_between(b'a', b'z') | window.is_between(b'A', b'Z') | window.is_between(b'0', b'9');
    // À to ſ, except × and ÷ and a character split by the end of the window.
    let operators = window.is(0xc3) & (window.is(0x97) | window.is(0xb7)) >> 1;
    let accented = window.is_between(0xc3, 0xc5) & !operators & 0x7fff;
    (ascii | accented | accented << 1).trailing_ones() as usize
}

/// Counts whitespace-separated words, and each character of a script without spaces, like a word processor.
pub fn count_words(text: &str) -> usize {
    let mut in_word = false;
    let starts_word = |&c: &char| {
        let was_in_word = std::mem::replace(&mut in_word, !is_space(c) && !is_unspaced(c));
        !is_space(c) && !is_zero_width(c) && (is_unspaced(c) || !was_in_word)
    };
    text.chars().filter(|&c| !is_invisible(c)).filter(starts_word).count()
}

#[inline(always)]
pub fn get_char_at(text: &str, offset: usize) -> Option<char> {
    match *text.as_bytes().get(offset)? {
        byte if byte.is_ascii() => Some(byte as char),
        _ => text[offset..].chars().next(),
    }
}

/// `start..offset` is already known to be inside the word.
fn find_word_end(text: &str, start: usize, mut offset: usize) -> usize {
    let bytes = text.as_bytes();
    loop {
        while bytes.get(offset).is_some_and(u8::is_ascii_alphanumeric) {
            offset += 1;
        }
        match get_char_at(text, offset) {
            None | Some(' ') => return offset,
            Some(c)
                if is_spaced_letter(c)
                    || is_zero_width(c)
                    || is_word_internal(&text[start..offset], c, &text[offset + c.len_utf8()..]) =>
            {
                offset += c.len_utf8();
            }
            Some(_) => return offset,
        }
    }
}

fn is_spaced_letter(c: char) -> bool {
    is_word_character(c) && !is_unspaced(c)
}

/// Whether `mark` is inside a word, given the text `before` and `after` it.
fn is_word_internal(before: &str, mark: char, after: &str) -> bool {
    if is_apostrophe(mark) {
        return after.starts_with(|c: char| c.is_alphabetic() && !is_unspaced(c));
    }
    let in_number = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
    match mark {
        ',' | ':' => in_number,
        '.' => in_number || (is_single_letter(before.chars().rev()) && is_single_letter(after.chars())),
        _ => false,
    }
}

fn is_single_letter(chars: impl Iterator<Item = char>) -> bool {
    let mut chars = chars.take(4).filter(|&c| !is_zero_width(c));
    chars.next().is_some_and(|c| c.is_lowercase() || c.is_uppercase())
        && !chars.next().is_some_and(|c| c.is_alphanumeric())
}

fn scan_bigrams(text: &str, start: usize, emit: &mut impl FnMut(Range<usize>)) -> usize {
    let find_char_end = |from: usize| {
        let mut chars = text[from..].chars();
        chars.next();
        text.len() - chars.as_str().trim_start_matches(is_zero_width).len()
    };
    let (mut first, mut end) = (start, find_char_end(start));
    while get_char_at(text, end).is_some_and(|c| is_unspaced(c) && c.is_alphanumeric()) {
        let second = end;
        end = find_char_end(second);
        emit(first..end);
        first = second;
    }
    if first == start {
        emit(start..end);
    }
    end
}

#[cfg(test)]
mod tests {
    use super::*;

    fn collect_words(text: &str) -> Vec<&str> {
        let mut words = Vec::new();
        scan_words(text, |range| words.push(&text[range]));
        words
    }

    #[test]
    fn numbers_initialisms_and_suffixes_are_single_words() {
        assert_eq!(collect_words("1.250,75 TL, 1,250.75."), ["1.250,75", "TL", "1,250.75"]);
        assert_eq!(collect_words("the U.S. 'well-known' end.It"), ["the", "U.S", "well", "known", "end", "It"]);
        assert_eq!(collect_words("Edirne’nin 2030'da M.Ö."), ["Edirne’nin", "2030'da", "M.Ö"]);
        assert_eq!(collect_words("हिन्दी भाषा"), ["हिन्दी", "भाषा"]);
    }

    #[test]
    fn scripts_without_spaces_produce_bigrams() {
        assert_eq!(collect_words("使用A级钢材。桥"), ["使用", "A", "级钢", "钢材", "桥"]);
    }

    #[test]
    fn word_count_splits_on_whitespace() {
        assert_eq!(count_words("A well-known  U.S. firm"), 4);
        assert_eq!(count_words("工程明年"), 4);
    }
}
