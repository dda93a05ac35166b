//! Converts right-to-left text from visual to logical order.

use unicode_bidi::{Level, ParagraphBidiInfo};

use super::glyphs::Glyph;
use crate::read::pdf::span::is_right_to_left;

const BRACKETS: [[char; 2]; 4] = [['(', ')'], ['[', ']'], ['{', '}'], ['«', '»']];

pub fn is_mostly_right_to_left(characters: impl Iterator<Item = char>) -> bool {
    let letters = characters.filter(|c| c.is_alphabetic());
    letters.map(|c| if is_right_to_left(c) { 1 } else { -1 }).sum::<i64>() > 0
}

/// The reordering of the Unicode bidirectional algorithm is its own inverse, except in rare nestings.
pub fn reorder_logically(glyphs: &mut Vec<Glyph>, is_page_right_to_left: bool) {
    let text: String = glyphs.iter().map(|glyph| glyph.character).collect();
    let is_base_right_to_left = is_page_right_to_left || is_mostly_right_to_left(text.chars());
    let bidi = ParagraphBidiInfo::new(&text, Some(if is_base_right_to_left { Level::rtl() } else { Level::ltr() }));
    let order = ParagraphBidiInfo::reorder_visual(&bidi.reordered_levels_per_char(0..text.len()));
    *glyphs = order.into_iter().map(|index| glyphs[index]).collect();
    orient_brackets(glyphs);
}

/// Producers differ in whether they encode a mirrored bracket by its shape or its meaning, so the spacing decides.
fn orient_brackets(glyphs: &mut [Glyph]) {
    for index in 0..glyphs.len() {
        let Some(pair) = BRACKETS.iter().find(|pair| pair.contains(&glyphs[index].character)) else { continue };
        let is_in_word = |index: usize| glyphs.get(index).is_some_and(|glyph| glyph.character.is_alphanumeric());
        match (is_in_word(index.wrapping_sub(1)), is_in_word(index + 1)) {
            (false, true) => glyphs[index].character = pair[0],
            (true, false) => glyphs[index].character = pair[1],
            _ => {}
        }
    }
}
