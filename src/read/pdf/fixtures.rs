//! Constructors for unit tests. Text is 10 points high and 5 points wide per character.

use super::line::Line;
use super::span::{Span, Style};

pub fn create_span(text: &str, left: f32, y: f32) -> Span {
    let (right, style) = (left + 5.0 * text.chars().count() as f32, Style { size: 10.0, ..Style::default() });
    Span { text: text.into(), left, right, y, style, ..Span::default() }
}

pub fn create_line(text: &str, left: f32, y: f32) -> Line {
    let Span { text, right, style, .. } = create_span(text, left, y);
    let extents = vec![[left, right]; text.len()];
    Line { text, extents, left, right, y, page: 1, style, is_uniform: true, ..Line::default() }
}

pub fn get_texts(lines: &[Line]) -> Vec<&str> {
    lines.iter().map(|line| line.text.as_str()).collect()
}
