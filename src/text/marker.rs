//! List markers: "•", "-", "2.", "b)", "(3)", "• 9."

use crate::unicode::chars::{is_bullet, is_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListMarker<'a> {
    /// The length in bytes, excluding the following space.
    pub length: usize,
    /// The item's 1-based number; `None` for a bare bullet.
    number: Option<u32>,
    /// The text after the number: ".", ")" or ".)".
    delimiter: &'a str,
    has_bullet: bool,
}

impl<'a> ListMarker<'a> {
    /// Parses the marker at the start of `text`.
    pub fn parse(text: &'a str) -> Option<Self> {
        let dash = text.strip_prefix(['-', '*', '+', '–', '·']).filter(|rest| rest.starts_with(is_space));
        let after_bullet = text.strip_prefix(is_bullet).or(dash);
        let item = after_bullet.map_or(text, |rest| rest.strip_prefix(' ').unwrap_or(rest));
        let (number, delimiter, rest) = match parse_numbering(item) {
            Some((number, delimiter, rest)) => (Some(number), delimiter, rest),
            None => (None, "", after_bullet?),
        };
        let has_bullet = after_bullet.is_some();
        Some(Self { length: text.len() - rest.len(), number, delimiter, has_bullet })
    }

    /// Whether the marker could also be an ordinal, or a number that ends a sentence.
    pub fn is_ambiguous(self) -> bool {
        self.delimiter == "." && !self.has_bullet
    }

    pub fn is_numbered(self) -> bool {
        self.number.is_some()
    }

    pub fn is_first(self) -> bool {
        self.number == Some(1)
    }

    /// Whether this marker is the successor of `previous` in the same list.
    pub fn follows(self, previous: Self) -> bool {
        self.delimiter == previous.delimiter && self.number == previous.number.map(|number| number + 1)
    }
}

/// Parses a leading number or lowercase letter into its value, its delimiter and the remaining text.
fn parse_numbering(text: &str) -> Option<(u32, &str, &str)> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let (number, rest) = match text.bytes().take(4).take_while(u8::is_ascii_digit).count() {
        0 => {
            let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
            (u32::from(letter - b'a') + 1, &text[1..])
        }
        digits @ 1..=3 => (text[..digits].parse().ok()?, &text[digits..]),
        _ => return None,
    };
    let delimiter = [".)", ".", ")"].into_iter().find(|delimiter| rest.starts_with(delimiter))?;
    let rest = &rest[delimiter.len()..];
    rest.starts_with(is_space).then_some((number, delimiter, rest))
}
