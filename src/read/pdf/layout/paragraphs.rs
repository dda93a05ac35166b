//! Groups vertically adjacent lines into paragraphs. `structure` joins the parts in different columns.

use crate::read::pdf::line::{
    Line, find_body_style, find_dominant_style, find_mode, is_terminated, starts_with_bullet,
};
use crate::read::pdf::span::{Role, Style};
use crate::text::ListMarker;
use crate::unicode::chars::starts_lowercase;

/// The number of lines to either side that determine the edges of a line's column.
const NEIGHBOR_COUNT: usize = 8;
const DEFAULT_LINE_SPACING: f32 = 1.3;

#[derive(Clone, Debug)]
pub struct Paragraph {
    /// Not empty.
    pub lines: Vec<Line>,
    pub style: Style,
    /// The distance from the column's left edge to the first line, in ems.
    pub indent: f32,
    /// The distance from the last line to the column's right edge, in ems.
    pub end_margin: f32,
}

impl Paragraph {
    pub fn first(&self) -> &Line {
        &self.lines[0]
    }

    pub fn last(&self) -> &Line {
        &self.lines[self.lines.len() - 1]
    }
}

pub fn group_lines(lines: Vec<Line>) -> Vec<Paragraph> {
    let margins: Vec<(f32, f32)> = (0..lines.len()).map(|index| measure_margins(&lines, index)).collect();
    let body = find_body_style(&lines.iter().collect::<Vec<_>>());
    let spacing = find_line_spacing(&lines, body);
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for (line, (indent, end_margin)) in lines.into_iter().zip(margins) {
        match paragraphs.last_mut() {
            Some(paragraph) if continues_paragraph(paragraph, &line, spacing, body) => {
                paragraph.lines.push(line);
                paragraph.end_margin = end_margin;
            }
            _ => paragraphs.push(Paragraph { style: line.style, lines: vec![line], indent, end_margin }),
        }
    }
    for paragraph in paragraphs.iter_mut().filter(|paragraph| paragraph.lines.len() > 1) {
        paragraph.style = find_dominant_style(paragraph.lines.iter().map(|line| (line.style, line.text.len())));
    }
    paragraphs
}

/// Returns the distances from a line to the left and right edges of its column, in ems.
fn measure_margins(lines: &[Line], index: usize) -> (f32, f32) {
    let (line, size) = (&lines[index], lines[index].style.size);
    let neighbors = &lines[index.saturating_sub(NEIGHBOR_COUNT)..lines.len().min(index + NEIGHBOR_COUNT + 1)];
    let aligned =
        neighbors.iter().filter(|other| other.page == line.page && (other.left - line.left).abs() <= 4.0 * size);
    let has_own_column = aligned.clone().filter(|other| other.style.has_same_size(line.style)).count() > 3;
    let (mut left, mut rights, mut count) = (line.left, [line.right; 2], 0);
    for other in aligned.filter(|other| !has_own_column || other.style.has_same_size(line.style)) {
        left = left.min(other.left);
        rights = [rights[0].max(other.right), rights[1].max(other.right.min(rights[0]))];
        count += 1;
    }
    // One line may run over the edge, or across two columns.
    ((line.left - left) / size, (rights[usize::from(count > 5)] - line.right) / size)
}

/// Returns the usual distance between baselines within a sentence, in ems.
fn find_line_spacing(lines: &[Line], body: Style) -> f32 {
    let pairs = lines.windows(2).filter(|pair| {
        pair[1].is_below(&pair[0])
            && pair[0].style.has_same_size(body)
            && !is_terminated(&pair[0].text)
            && pair[0].text.len() > 25
            && !pair[1].text.starts_with(char::is_uppercase)
    });
    let half_points = find_mode(pairs.map(|pair| ((2.0 * (pair[1].y - pair[0].y)).round() as i32, 1)));
    half_points.map_or(DEFAULT_LINE_SPACING, |count| (count as f32 / 2.0 / body.size).max(1.0))
}

/// Whether the first word of `next` would not have fitted on the last line of `paragraph`.
pub fn is_full_line(paragraph: &Paragraph, next: &Line) -> bool {
    let word_length = next.text.find(' ').unwrap_or(next.text.len().min(20)) + 2;
    paragraph.end_margin * paragraph.last().style.size
        < 1.2 * word_length as f32 * next.width() / next.text.len() as f32
}

fn continues_paragraph(paragraph: &Paragraph, next: &Line, spacing: f32, body: Style) -> bool {
    let line = paragraph.last();
    if !next.is_below(line) || starts_with_bullet(&next.text) || line.tag.role != next.tag.role {
        return false;
    }
    let is_open = !is_terminated(&line.text);
    let is_full = is_full_line(paragraph, next);
    // A full line can end in an abbreviation.
    let is_mid_sentence = (is_open || is_full) && starts_lowercase(&next.text);
    if line.is_tabular || next.is_tabular {
        return is_mid_sentence && !next.is_tabular && is_full && paragraph.lines.len() > 1;
    }
    let step = (next.y - line.y) / line.style.size.max(next.style.size);
    if !line.style.has_same_size(next.style) {
        return is_mid_sentence && step < 1.15 * spacing && is_full;
    }
    if line.tag.element != next.tag.element && !(is_open && is_full) {
        return false;
    }
    if line.tag.element == next.tag.element && matches!(line.tag.role, Role::Heading(_)) {
        return true;
    }
    // Parts of a document can have wider spacing than the body.
    let own_spacing = match &paragraph.lines[..] {
        [.., previous, _] => (line.y - previous.y) / line.style.size,
        _ => spacing,
    };
    if step > 1.15 * spacing.max(own_spacing) || (step > 1.45 * own_spacing && !is_open) {
        return is_mid_sentence && step < 2.0 * spacing && is_full;
    }
    let has_marker = |line: &Line| ListMarker::parse(&line.text).is_some();
    // In "1997–" and "2004.", the second line does not start with a list marker.
    let is_in_range = is_full && line.text.strip_suffix('–').is_some_and(|text| text.ends_with(char::is_numeric));
    if is_in_range || (is_mid_sentence && !has_marker(next)) {
        return true;
    }
    if is_font_change(paragraph, next, body) {
        return false;
    }
    let shift = (next.left - line.left) / line.style.size;
    let has_hanging_indent = paragraph.lines.len() == 1 && (starts_with_bullet(&line.text) || has_marker(line));
    if !is_open && shift > 0.5 && !has_hanging_indent {
        return false;
    }
    if has_marker(next) && (shift < -0.5 || !is_open || !is_full || line.text.ends_with(';') || has_hanging_indent) {
        return false;
    }
    let is_centered = shift.abs() > 0.5 && (next.left + next.right - line.left - line.right).abs() < line.style.size;
    let is_ragged = paragraph.end_margin * line.style.size < 0.25 * line.width() || line.text.ends_with([',', '-']);
    is_full || (is_open && (is_centered || is_ragged))
}

/// Whether `next` starts or follows a heading that differs from the body only in its font.
fn is_font_change(paragraph: &Paragraph, next: &Line, body: Style) -> bool {
    let line = paragraph.last();
    let is_emphasized = |line: &Line| line.is_uniform && !line.style.has_same_font(body);
    let starts_heading = is_emphasized(next) && is_terminated(&line.text);
    let ends_heading = paragraph.lines.len() <= 3 && paragraph.lines.iter().all(is_emphasized);
    !line.style.has_same_font(next.style) && (starts_heading || ends_heading)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::pdf::fixtures::create_line;

    const FULL: &str = "salt marshes store more carbon than forests and";

    fn count_lines(lines: Vec<Line>) -> Vec<usize> {
        group_lines(lines).iter().map(|paragraph| paragraph.lines.len()).collect()
    }

    #[test]
    fn an_indent_a_short_line_or_a_gap_starts_a_paragraph() {
        let end = "salt marshes store more carbon than forests do.";
        for (last, left, y) in [(end, 70.0, 124.0), ("meadows do.", 50.0, 124.0), (end, 50.0, 136.0)] {
            let lines =
                [(FULL, 50.0, 100.0), (last, 50.0, 112.0), ("We sampled forty cores along the estuary.", left, y)];
            assert_eq!(count_lines(lines.map(|(text, left, y)| create_line(text, left, y)).to_vec()), [2, 1]);
        }
    }

    #[test]
    fn a_full_line_continues_before_a_capital_but_a_bold_one_does_not() {
        let mut lines: Vec<_> = [FULL, "Atlantic meadows store less carbon than marshes", FULL]
            .iter()
            .enumerate()
            .map(|(row, text)| create_line(text, 50.0, 12.0 * row as f32))
            .collect();
        assert_eq!(count_lines(lines.clone()), [3]);
        lines[0].style.is_bold = true;
        assert_eq!(count_lines(lines), [1, 2]);
    }
}
