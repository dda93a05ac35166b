//! The conventions of plain-text mail (RFC 3676): `>` quoting and the `-- ` signature separator.

use std::ops::Range;

use crate::text::split_lines;
use crate::unicode::chars::starts_lowercase;

const SIGNATURE_SEPARATOR: &str = "-- ";
/// More text than this after a separator is not a signature.
const MAX_SIGNATURE_LINES: usize = 12;
const MAX_SIGNATURE_BYTES: usize = 600;

/// A line with this many lowercase words is prose, not a name.
const MIN_SENTENCE_WORDS: usize = 4;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line without its quote markers and terminator.
    pub text: &'a str,
    /// The number of quote markers.
    pub depth: usize,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// Splits `text` into lines and strips their quote markers. A run of blank lines becomes one.
pub fn parse_quoting(text: &str) -> Vec<Line<'_>> {
    let mut raw_lines = split_lines(text).map(|range| text[range].trim_end_matches('\r')).peekable();
    let has_marker = |line: &&str| line.trim_start().starts_with('>');
    let mut lines: Vec<Line> = Vec::new();
    while let Some(text) = raw_lines.next() {
        let has_quoted_neighbor =
            lines.last().is_some_and(|line| line.depth > 0) || raw_lines.peek().is_some_and(has_marker);
        let mut line = Line { text, depth: 0 };
        while let Some(rest) = line.text.trim_start().strip_prefix('>') {
            // An isolated "> 5 mg" or ">= 2" is a comparison that wrapping moved to the start of a line.
            if !has_quoted_neighbor && rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '=') {
                break;
            }
            line = Line { text: rest.strip_prefix(' ').unwrap_or(rest), depth: line.depth + 1 };
        }
        if !(line.is_blank() && lines.last().is_some_and(Line::is_blank)) {
            lines.push(line);
        }
    }
    lines
}

fn is_sentence(text: &str) -> bool {
    text.split_whitespace().filter(|word| starts_lowercase(word)).count() >= MIN_SENTENCE_WORDS
}

/// Returns the line range of each signature, including its separator. `lines` have the same depth. Unless the text
/// `is_mail`, a separator that is followed by a sentence only divides sections.
pub fn find_signatures(lines: &[Line], is_mail: bool) -> Vec<Range<usize>> {
    let mut signatures: Vec<Range<usize>> = Vec::new();
    for start in (0..lines.len()).filter(|&index| lines[index].text == SIGNATURE_SEPARATOR) {
        let following = lines[start + 1..].iter().take(MAX_SIGNATURE_LINES + 1);
        let following = &lines[start + 1..][..following.take_while(|line| line.text != SIGNATURE_SEPARATOR).count()];
        if !is_mail && following.iter().find(|line| !line.is_blank()).is_some_and(|line| is_sentence(line.text)) {
            continue;
        }
        // In a digest the next message follows, so the signature ends at the first blank line.
        let first_paragraph = following.split(Line::is_blank).next().unwrap_or_default();
        let is_short = |lines: &&[Line]| {
            lines.len() <= MAX_SIGNATURE_LINES
                && lines.iter().map(|line| line.text.len()).sum::<usize>() <= MAX_SIGNATURE_BYTES
        };
        if let Some(signature) = [following, first_paragraph].into_iter().find(is_short) {
            signatures.push(start..start + 1 + signature.len());
        }
    }
    signatures
}
