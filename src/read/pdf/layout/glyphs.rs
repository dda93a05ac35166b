//! Splits spans into positioned characters, and normalizes ligatures and separately drawn accents.

use unicode_normalization::char::{compose, decompose_compatible};

use crate::read::pdf::span::Span;
use crate::unicode::chars::{is_invisible, is_space, is_zero_width};

/// The smallest gap between words, in ems.
pub const MIN_SPACE: f32 = 0.14;

#[derive(Clone, Copy)]
pub struct Glyph<'a> {
    pub character: char,
    pub left: f32,
    pub right: f32,
    pub span: &'a Span,
}

/// pdfboss gives no glyph positions for Latin text, so the span's width is divided by typical advances.
pub fn append_glyphs<'a>(span: &'a Span, glyphs: &mut Vec<Glyph<'a>>) {
    let scale = (span.right - span.left) / span.text.chars().map(estimate_advance).sum::<f32>().max(0.1);
    let mut left = span.left;
    for character in span.text.chars() {
        let right = left + scale * estimate_advance(character);
        let character = if is_space(character) { ' ' } else { character };
        if character == '\u{ad}' || !is_invisible(character) {
            glyphs.push(Glyph { character, left, right, span });
        }
        left = right;
    }
}

/// In ems, between the advances of Times and Helvetica.
pub fn estimate_advance(c: char) -> f32 {
    match c {
        '\0'..='\x7f' => ASCII_ADVANCES[c as usize],
        '\u{2e80}'..='\u{d7ff}' | '\u{ff00}'..='\u{ff60}' => 1.0,
        _ if is_zero_width(c) && c != '\u{ad}' => 0.0,
        _ => estimate_latin_advance(c),
    }
}

/// A table avoids a mispredicted branch for each character.
const ASCII_ADVANCES: [f32; 128] = {
    let (mut advances, mut code) = ([0.0; 128], 0u8);
    while code < 128 {
        advances[code as usize] = estimate_latin_advance(code as char);
        code += 1;
    }
    advances
};

const fn estimate_latin_advance(c: char) -> f32 {
    match c {
        ' ' | 'i' | 'j' | 'l' | 'ı' | '.' | ',' | ':' | ';' | '\'' | '’' => 0.26,
        'f' | 't' | 'r' | 'I' | 'İ' | '(' | ')' | '[' | ']' | '-' | '!' | '/' => 0.31,
        's' | 'ş' | 'c' | 'ç' | 'z' => 0.45,
        'm' | 'M' | 'W' | '%' | '—' => 0.86,
        'w' | 'A'..='Z' => 0.68,
        _ => 0.52,
    }
}

/// Calls `emit` with the letters of a ligature or an Arabic presentation form, or else with `c`.
pub fn expand_ligature(c: char, mut emit: impl FnMut(char)) {
    match c {
        // Some CJK fonts map ideographs to the Kangxi radicals that look the same.
        '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{2f00}'..='\u{2fd5}' => {
            let mut pending: Option<char> = None;
            decompose_compatible(c, |part| match pending.and_then(|base| compose(base, part)) {
                Some(composed) => pending = Some(composed),
                None => pending.replace(part).into_iter().for_each(&mut emit),
            });
            pending.into_iter().for_each(emit);
        }
        _ => emit(c),
    }
}

/// TeX's older fonts draw an accent as a separate character over its letter: "g˘" or "˘g" for "ğ".
pub fn compose_accents(glyphs: &mut Vec<Glyph>) {
    if !glyphs.iter().any(|glyph| get_combining_accent(glyph.character).is_some()) {
        return;
    }
    glyphs.dedup_by(|next, previous| {
        let composed = compose_pair(previous, next).or_else(|| compose_pair(next, previous));
        composed.inspect(|&glyph| *previous = glyph).is_some()
    });
}

fn compose_pair<'a>(letter: &Glyph<'a>, accent: &Glyph<'a>) -> Option<Glyph<'a>> {
    let mark = get_combining_accent(accent.character)?;
    let overlap = letter.right.min(accent.right) - letter.left.max(accent.left);
    // An acute or grave accent beside a letter is an apostrophe, so it must overlap. Positions are estimates.
    let min_overlap = if matches!(accent.character, '`' | '´') { 0.08 } else { -0.1 };
    let is_adjacent_suffix = accent.left >= letter.right - 0.01 && accent.character != '¸';
    let is_attached = overlap > min_overlap * letter.span.style.size && !is_adjacent_suffix;
    let base = if letter.character == 'ı' { 'i' } else { letter.character };
    compose(base, mark).filter(|_| is_attached).map(|character| Glyph { character, ..*letter })
}

fn get_combining_accent(c: char) -> Option<char> {
    Some(match c {
        '`' => '\u{300}',
        '´' => '\u{301}',
        'ˆ' => '\u{302}',
        '˜' => '\u{303}',
        '¯' => '\u{304}',
        '˘' => '\u{306}',
        '˙' => '\u{307}',
        '¨' => '\u{308}',
        '˚' => '\u{30a}',
        '˝' => '\u{30b}',
        'ˇ' => '\u{30c}',
        '¸' => '\u{327}',
        '˛' => '\u{328}',
        _ => return None,
    })
}
