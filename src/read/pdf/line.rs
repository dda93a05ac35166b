//! A line of text, and the predicates that several layout rules share.

use std::collections::BTreeMap;

use super::span::{Style, Tag};
use crate::unicode::chars::{is_bullet, is_closer, is_end_mark};

pub const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// The smallest gap between two columns or table cells, in ems.
pub const MIN_GUTTER: f32 = 1.4;

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// In logical order. It is not empty, and its whitespace is collapsed.
    pub text: String,
    /// The left and right edges of the character at each byte of `text`.
    pub extents: Vec<[f32; 2]>,
    /// On a right-to-left page `left` and `right` are mirrored, so that lines start at `left`. `extents` are not.
    pub left: f32,
    pub right: f32,
    pub y: f32,
    /// The page number, from 1.
    pub page: u32,
    /// One of `ROTATIONS`. Only lines with the same rotation have comparable coordinates.
    pub rotation: i32,
    /// The style of most of the letters.
    pub style: Style,
    /// Whether almost all letters have the font of `style`.
    pub is_uniform: bool,
    /// The length in bytes of the prefix that has the first character's font.
    pub lead_length: usize,
    /// Whether the line consists of table cells.
    pub is_tabular: bool,
    pub tag: Tag,
}

impl Line {
    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    pub fn is_on_row_of(&self, other: &Self) -> bool {
        (self.y - other.y).abs() < 0.6 * self.style.size.max(other.style.size)
    }

    pub fn overlaps_horizontally(&self, other: &Self) -> bool {
        self.left < other.right && other.left < self.right
    }

    /// Whether `self` is lower than `other` in the same column.
    pub fn is_below(&self, other: &Self) -> bool {
        self.page == other.page && self.y > other.y && self.overlaps_horizontally(other)
    }

    /// Whether the line was joined from parts that stand apart, such as the two ends of a masthead.
    pub fn has_gutter(&self) -> bool {
        self.extents.windows(2).any(|pair| pair[1][0] - pair[0][1] > MIN_GUTTER * self.style.size)
    }

    pub fn append(&mut self, other: Self, has_space: bool) {
        if has_space {
            self.text.push(' ');
            self.extents.extend(self.extents.last().copied());
        }
        self.text.push_str(&other.text);
        self.extents.extend(other.extents);
        (self.left, self.right) = (self.left.min(other.left), self.right.max(other.right));
    }

    /// Removes and returns the text from the byte offset `offset`.
    pub fn split_off(&mut self, offset: usize) -> Self {
        let start = self.text.len() - self.text[offset..].trim_start().len();
        let (text, extents) = (self.text.split_off(start), self.extents.split_off(start));
        self.text.truncate(self.text.trim_end().len());
        self.extents.truncate(self.text.len());
        Self { text, extents, lead_length: 0, ..*self }
    }
}

/// Whether `text` ends in an end mark or a colon, ignoring closing punctuation and footnote marks.
pub fn is_terminated(text: &str) -> bool {
    let text = text.trim_end_matches(|c| is_closer(c) || SUPERSCRIPT_DIGITS.contains(&c));
    text.ends_with(|c| is_end_mark(c) || c == ':')
}

/// Symbol fonts map their bullets to the private use area, or to no character.
pub fn starts_with_bullet(text: &str) -> bool {
    let is_symbol = |c| matches!(c, '\u{f000}'..='\u{f0ff}' | '\u{fffd}' | '·' | '➢' | '❖');
    text.starts_with(is_bullet) || text.strip_prefix(is_symbol).is_some_and(|rest| rest.starts_with(' '))
}

pub fn count_letters(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphabetic()).count()
}

/// Returns the key with the highest total weight; among equals, the greatest.
pub fn find_mode<K: Ord>(weighted_keys: impl IntoIterator<Item = (K, usize)>) -> Option<K> {
    let mut totals = BTreeMap::new();
    for (key, weight) in weighted_keys {
        *totals.entry(key).or_insert(0) += weight;
    }
    totals.into_iter().max_by_key(|&(_, total)| total).map(|(key, _)| key)
}

/// Returns the style with the highest total weight. Sizes are rounded to a quarter point.
pub fn find_dominant_style(weighted_styles: impl IntoIterator<Item = (Style, usize)> + Clone) -> Style {
    let quantize = |style: Style| (4.0 * style.size).round() as i32;
    let size = find_mode(weighted_styles.clone().into_iter().map(|(style, weight)| (quantize(style), weight)));
    let fonts = weighted_styles.into_iter().filter(|&(style, _)| Some(quantize(style)) == size);
    let font = find_mode(fonts.map(|(style, weight)| ((style.font, style.is_bold, style.is_italic), weight)));
    let (font, is_bold, is_italic) = font.unwrap_or_default();
    Style { font, size: size.unwrap_or(0).max(1) as f32 / 4.0, is_bold, is_italic }
}

/// Returns the style of the body text. References are at the end, so the first half of `lines` has triple weight.
pub fn find_body_style(lines: &[&Line]) -> Style {
    find_dominant_style(lines.iter().enumerate().map(|(index, line)| {
        let length = if line.is_tabular || line.text.len() < 25 { 1 } else { line.text.len() };
        (line.style, if 2 * index < lines.len() { 3 * length } else { length })
    }))
}
