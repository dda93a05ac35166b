//! Groups spans into lines, and lines into paragraphs in reading order.

mod bidi;
mod character_spacing;
mod columns;
mod drop_caps;
mod glyphs;
mod line_numbers;
mod lines;
mod overprint;
mod paragraphs;
mod running_heads;
mod scripts;

pub use lines::build_lines;
pub use paragraphs::{Paragraph, is_full_line};

use super::line::Line;
use super::span::ROTATIONS;

pub fn build_paragraphs(mut pages: Vec<Vec<Line>>) -> Vec<Paragraph> {
    line_numbers::remove_line_numbers(&mut pages);
    pages.iter_mut().for_each(drop_caps::attach_drop_caps);
    running_heads::remove_running_heads(&mut pages);
    paragraphs::group_lines(pages.into_iter().flat_map(columns::order_lines).collect())
}

/// Lays out each direction separately. Returns the paragraphs in page order.
pub fn build_rotated_paragraphs(mut pages: Vec<Vec<Line>>) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    for rotation in ROTATIONS {
        let take_lines = |lines: &mut Vec<Line>| lines.extract_if(.., |line| line.rotation == rotation).collect();
        paragraphs.extend(build_paragraphs(pages.iter_mut().map(take_lines).collect()));
    }
    paragraphs.sort_by_key(|paragraph| paragraph.first().page);
    paragraphs
}
