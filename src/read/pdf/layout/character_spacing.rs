//! Restores word gaps that are drawn as character spacing.
//!
//! Distiller can set `Tc` to the width of a space, and cancel it with a `TJ` offset inside each word. "is on" is then
//! the spans "i", "so" and "n", each overlapping the next by `Tc`. pdfboss does not report `Tc`, so it is inferred.

use super::glyphs::{MIN_SPACE, estimate_advance};
use crate::read::pdf::span::{Span, is_right_to_left};
use crate::unicode::chars::is_unspaced;

/// Kerning and accents cause isolated overlaps.
const MIN_OVERLAP_COUNT: usize = 3;
/// The largest difference between an overlap and the spacing, in ems.
const MAX_KERNING: f32 = 0.04;
/// A span has the last letter of a word, any one-letter words, and the first letter of the next word.
const MAX_SPAN_CHARACTERS: usize = 4;

pub fn restore_word_gaps(spans: &mut [Span]) {
    let is_contiguous =
        |a: &Span, b: &Span| (a.y - b.y).abs() < 0.01 && a.left < b.left && measure_overlap(a, b) > -MIN_SPACE;
    for run in spans.chunk_by_mut(is_contiguous) {
        let Some((spacing, spaced_spans)) = find_spacing(run) else { continue };
        for span in spaced_spans.iter_mut().filter(|span| has_spacing(span, spacing)) {
            span.text = span.text.chars().flat_map(|c| [' ', c]).skip(1).collect();
            span.right -= spacing * span.style.size;
        }
    }
}

/// In ems.
fn measure_overlap(span: &Span, next: &Span) -> f32 {
    (span.right - next.left) / span.style.size
}

/// Returns the character spacing in ems, and the part of `run` that has it.
fn find_spacing(run: &mut [Span]) -> Option<(f32, &mut [Span])> {
    let overlaps = || run.windows(2).map(|pair| measure_overlap(&pair[0], &pair[1]));
    let mut candidates: Vec<f32> = overlaps().filter(|&overlap| overlap > MIN_SPACE).collect();
    candidates.sort_by(f32::total_cmp);
    let spacing = *candidates.get(candidates.len() / 2)?;
    let indexes: Vec<usize> = (overlaps().enumerate())
        .filter(|&(index, overlap)| (overlap - spacing).abs() < MAX_KERNING && has_spacing(&run[index], spacing))
        .map(|(index, _)| index)
        .collect();
    let (&first, &last) = (indexes.first()?, indexes.last()?);
    // A font with wrong widths also overlaps, but irregularly.
    let is_regular = indexes.len() >= MIN_OVERLAP_COUNT && 2 * indexes.len() > last - first + 1;
    let has_word_gap = run[first..=last + 1].iter().any(|span| span.text.chars().count() > 1);
    (is_regular && has_word_gap).then(|| (spacing, &mut run[first..=last + 1]))
}

/// Whether `span` is wide enough to have `spacing` ems after each character.
fn has_spacing(span: &Span, spacing: f32) -> bool {
    let min_width = || span.text.chars().map(|c| 0.85 * estimate_advance(c) + 0.5 * spacing).sum::<f32>();
    span.text.chars().count() <= MAX_SPAN_CHARACTERS
        && !span.text.contains(|c| c == ' ' || is_unspaced(c) || is_right_to_left(c))
        && span.right - span.left > min_width() * span.style.size
}
