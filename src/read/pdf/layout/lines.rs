//! Groups the spans of a page into lines. A wide gap ends a line; `columns` rejoins the parts that are one row.

use super::bidi::{is_mostly_right_to_left, reorder_logically};
use super::character_spacing::restore_word_gaps;
use super::glyphs::{Glyph, MIN_SPACE, append_glyphs, compose_accents, expand_ligature};
use super::overprint::{remove_overprinted_spans, skip_text_under_label};
use super::scripts::order_scripts;
use crate::read::pdf::line::{Line, MIN_GUTTER, SUPERSCRIPT_DIGITS, find_dominant_style};
use crate::read::pdf::span::{Span, Style, is_right_to_left};
use crate::unicode::chars::{is_unspaced, is_zero_width};

/// The smallest gap that separates a number at either end of a line, which may be a line number, in ems.
const MIN_NUMBER_GAP: f32 = 0.55;
/// A span that is this many times larger than its neighbour is a drop cap, or unrelated to it.
const MAX_SIZE_RATIO: f32 = 2.2;

pub fn build_lines(mut spans: Vec<Span>, page: u32) -> Vec<Line> {
    remove_overprinted_spans(&mut spans);
    restore_word_gaps(&mut spans);
    let has_right_to_left = |span: &Span| !span.text.is_ascii() && span.text.contains(is_right_to_left);
    let is_page_right_to_left =
        spans.iter().any(has_right_to_left) && is_mostly_right_to_left(spans.iter().flat_map(|span| span.text.chars()));
    let (mut lines, mut glyphs, mut spaced_glyphs) = (Vec::new(), Vec::new(), Vec::new());
    let mut remaining = &spans[..];
    while let Some(row) = remaining.split_off(..count_row_spans(remaining)).filter(|row| !row.is_empty()) {
        glyphs.clear();
        order_scripts(skip_text_under_label(row)).into_iter().for_each(|span| append_glyphs(span, &mut glyphs));
        let is_bidirectional = is_page_right_to_left || row.iter().any(has_right_to_left);
        if is_bidirectional {
            glyphs.sort_by(|a, b| a.span.left.total_cmp(&b.span.left));
        }
        compose_accents(&mut glyphs);
        let row_start = lines.len();
        let mut rest = &glyphs[..];
        while !rest.is_empty() {
            rest = &rest[take_line_glyphs(rest, &mut spaced_glyphs)..];
            if is_bidirectional && !spaced_glyphs.is_empty() {
                reorder_logically(&mut spaced_glyphs, is_page_right_to_left);
            }
            lines.extend(create_line(&spaced_glyphs, page));
        }
        if is_page_right_to_left {
            lines[row_start..].reverse();
            lines[row_start..].iter_mut().for_each(|line| (line.left, line.right) = (-line.right, -line.left));
        }
    }
    lines
}

/// Counts the leading spans that share a baseline, allowing for superscripts and subscripts.
fn count_row_spans(spans: &[Span]) -> usize {
    let mut reference: Option<&Span> = None;
    let is_on_row = |span: &Span, reference: &Span| {
        let (a, b) = (span.style.size, reference.style.size);
        (span.y - reference.y).abs() < 0.6 * a.max(b) && a.max(b) < MAX_SIZE_RATIO * a.min(b)
    };
    for (index, span) in spans.iter().enumerate() {
        if span.text.trim_start().is_empty() {
            continue;
        }
        if reference.is_some_and(|reference| !is_on_row(span, reference)) {
            return index;
        }
        if reference.is_none_or(|reference| span.style.size > 0.95 * reference.style.size) {
            reference = Some(span);
        }
    }
    spans.len()
}

/// Copies `glyphs` up to the first wide gap into `output`, with one space between words. Returns the count consumed.
fn take_line_glyphs<'a>(glyphs: &[Glyph<'a>], output: &mut Vec<Glyph<'a>>) -> usize {
    output.clear();
    let is_number_or_space = |glyph: &Glyph| glyph.character.is_ascii_digit() || glyph.character == ' ';
    let (mut space, mut right, mut is_number) = (None::<&Glyph>, f32::MIN, true);
    for (index, glyph) in glyphs.iter().enumerate() {
        if glyph.character == ' ' {
            space = Some(glyph);
            continue;
        }
        if let Some(&previous) = output.last() {
            let size = glyph.span.style.size.max(previous.span.style.size);
            let gap = (glyph.left - right) / size;
            let is_at_number =
                || is_number || (glyphs.len() - index < 6 && glyphs[index..].iter().all(is_number_or_space));
            let is_backward = previous.left - glyph.right > MIN_GUTTER * size;
            if gap > MIN_GUTTER || is_backward || (gap > MIN_NUMBER_GAP && is_at_number()) {
                return index;
            }
            // A space that the next glyph overprints is not a word boundary.
            let has_space = space.is_some_and(|space| gap > 0.03 || std::ptr::eq(space.span, glyph.span));
            let is_justified_ideograph = is_unspaced(glyph.character) && is_unspaced(previous.character);
            if has_space || (gap > MIN_SPACE && !is_justified_ideograph && !is_zero_width(glyph.character)) {
                output.push(Glyph { character: ' ', left: right, right: glyph.left, ..*glyph });
            }
        }
        is_number &= glyph.character.is_ascii_digit();
        (space, right) = (None, right.max(glyph.right));
        output.push(*glyph);
    }
    glyphs.len()
}

fn create_line(glyphs: &[Glyph], page: u32) -> Option<Line> {
    let first = glyphs.first()?;
    let runs = glyphs.chunk_by(|a, b| a.span.style == b.span.style);
    let compute_run_weight =
        |run: &[Glyph]| run.iter().map(|glyph| if glyph.character.is_alphabetic() { 8 } else { 1 }).sum();
    let weighted_styles: Vec<(Style, usize)> = runs.map(|run| (run[0].span.style, compute_run_weight(run))).collect();
    let mut style = find_dominant_style(weighted_styles.iter().copied());
    let dominant_span = glyphs.iter().find(|glyph| glyph.span.style.matches(style)).unwrap_or(first).span;
    // Small capitals are simulated with two sizes; the larger is the nominal size.
    if !glyphs.iter().any(|glyph| glyph.character.is_lowercase()) {
        let capitals = glyphs.iter().filter(|glyph| glyph.character.is_uppercase());
        style.size = capitals.map(|glyph| glyph.span.style.size).fold(style.size, f32::max);
    }
    let other_weight: usize =
        weighted_styles.iter().filter(|item| !item.0.has_same_font(style)).map(|item| item.1).sum();
    let mut line = Line {
        text: String::with_capacity(glyphs.len() + 8),
        extents: Vec::with_capacity(glyphs.len() + 8),
        left: glyphs.iter().map(|glyph| glyph.left).fold(f32::MAX, f32::min),
        right: glyphs.iter().map(|glyph| glyph.right).fold(f32::MIN, f32::max),
        y: dominant_span.y,
        page,
        style,
        is_uniform: 6 * other_weight < weighted_styles.iter().map(|item| item.1).sum(),
        tag: dominant_span.tag,
        ..Line::default()
    };
    write_text(glyphs, &mut line);
    (!line.text.is_empty()).then_some(line)
}

/// A raised mark after punctuation is a note reference, and is dropped. Other raised digits become superscripts, so
/// that a reference does not run into its word and 10² does not read as 102.
fn write_text(glyphs: &[Glyph], line: &mut Line) {
    let (size, baseline) = (line.style.size, line.y);
    let is_raised = |glyph: &Glyph| glyph.span.style.size < 0.9 * size && glyph.span.y < baseline - 0.15 * size;
    let mut is_in_lead = true;
    for run in glyphs.chunk_by(|a, b| is_raised(a) == is_raised(b)) {
        let is_run_raised = is_raised(&run[0]);
        let is_attached = is_run_raised && run[0].character != ' ';
        if is_attached && line.text.ends_with(['.', ',', ';', ':', '!', '?', '”', '"', '。']) {
            continue;
        }
        for glyph in run {
            let character = match glyph.character {
                digit @ '0'..='9' if is_run_raised => SUPERSCRIPT_DIGITS[usize::from(digit as u8 - b'0')],
                '-' | '−' if is_run_raised => '⁻',
                other => other,
            };
            expand_ligature(character, |part| line.text.push(part));
            line.extents.resize(line.text.len(), [glyph.left, glyph.right]);
            is_in_lead &= glyph.span.style.has_same_font(glyphs[0].span.style);
            if is_in_lead {
                line.lead_length = line.text.len();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::pdf::fixtures::{create_span, get_texts};

    fn create_raised_span(text: &str, left: f32) -> Span {
        let span = create_span(text, left, 96.0);
        Span { style: Style { size: 7.0, ..span.style }, ..span }
    }

    #[test]
    fn gaps_separate_words_and_lines() {
        let spans = [("Sa", 0.0), ("lt", 10.5), ("marsh", 24.0), ("Tides", 200.0)];
        let lines = build_lines(spans.map(|(text, left)| create_span(text, left, 100.0)).to_vec(), 1);
        assert_eq!(get_texts(&lines), ["Salt marsh", "Tides"]);
    }

    #[test]
    fn exponents_are_kept_and_note_references_are_dropped() {
        let spans = vec![
            create_span("It is 10", 0.0, 100.0),
            create_raised_span("2", 40.0),
            create_span(" wide.", 45.0, 100.0),
            create_raised_span("3,4", 75.0),
            create_span(" Next", 90.0, 100.0),
        ];
        assert_eq!(get_texts(&build_lines(spans, 1)), ["It is 10² wide. Next"]);
    }

    #[test]
    fn ligatures_and_accents_are_normalized() {
        let spans = [("eﬃcient da", 0.0), ("˘", 50.0), ("g", 50.0), (" it´s", 55.0)];
        let lines = build_lines(spans.map(|(text, left)| create_span(text, left, 100.0)).to_vec(), 1);
        assert_eq!(get_texts(&lines), ["efficient dağ it´s"]);
    }

    #[test]
    fn right_to_left_text_is_in_logical_order_with_numbers_unreversed() {
        let spans = vec![create_span("םולש", 45.0, 100.0), create_span("(םלוע) 40", -5.0, 100.0)];
        assert_eq!(get_texts(&build_lines(spans, 1)), ["שלום 40 (עולם)"]);
    }
}
