//! Splits text at line terminators.

use std::ops::Range;

use crate::unicode::chars::trim_spaces;
use crate::unicode::scanner::find_char;

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Iterates over line ranges without their terminators, including blank lines.
pub fn split_lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let terminator = (start <= text.len()).then(|| find_line_break(text, start))?;
        Some(std::mem::replace(&mut start, terminator.end)..terminator.start)
    })
}

pub fn count_nonblank_lines(text: &str) -> usize {
    split_lines(text).filter(|line| !trim_spaces(&text[line.clone()]).is_empty()).count()
}

/// Returns the range of the next line break from `offset`; the end of `text` counts as one.
#[inline(never)]
fn find_line_break(text: &str, mut offset: usize) -> Range<usize> {
    while let Some((start, c)) =
        find_char(text, offset, |window| window.is_between(b'\n', b'\r') | window.is(0xc2) | window.is(0xe2))
    {
        offset = start + c.len_utf8();
        if is_line_break(c) && !text[start..].starts_with("\r\n") {
            return start..offset;
        }
    }
    text.len()..text.len() + 1
}
