//! Removes text that is drawn several times at almost the same position, to simulate bold type or a shadow.

use crate::read::pdf::span::{Span, hash_text};
use crate::read::structure::is_caption;

/// In ems.
const MAX_OFFSET: f32 = 0.15;
/// Bounds the search among equal spans at the same `x`, such as the first letters of all lines.
const MAX_CANDIDATES: usize = 128;

/// FrameMaker hides the text of a figure's bookmark under its label, with each line at the label's origin.
pub fn skip_text_under_label(row: &[Span]) -> &[Span] {
    let is_at_origin = |span: &Span| (span.left - row[0].left).abs() + (span.y - row[0].y).abs() < 0.01;
    let Some(start) = row.iter().rposition(is_at_origin).filter(|&start| start > 0) else { return row };
    let text: String = row[start..].iter().map(|span| span.text.as_str()).collect();
    if is_caption(&text) { &row[start..] } else { row }
}

/// Keeps the first copy, and marks it as bold.
pub fn remove_overprinted_spans(spans: &mut Vec<Span>) {
    let mut keys: Vec<(u32, i32, usize)> = spans
        .iter()
        .enumerate()
        .map(|(index, span)| (hash_text(&span.text), (16.0 * span.left) as i32, index))
        .collect();
    keys.sort_unstable();
    let mut is_copy = vec![false; spans.len()];
    for (position, &(hash, _, index)) in keys.iter().enumerate() {
        let span = &spans[index];
        // The second bound separates the two letters of "ll".
        let max_offset = (MAX_OFFSET * span.style.size).min(0.4 * (span.right - span.left));
        let candidates = keys[position + 1..].iter().take(MAX_CANDIDATES);
        let duplicate = candidates
            .take_while(|&&(other_hash, _, other)| other_hash == hash && spans[other].left - span.left < max_offset)
            .find(|&&(.., other)| (spans[other].y - span.y).abs() < max_offset && spans[other].text == span.text);
        if let Some(&(.., other)) = duplicate {
            is_copy[index.max(other)] = true;
            spans[index.min(other)].style.is_bold = true;
        }
    }
    let mut flags = is_copy.into_iter();
    spans.retain(|_| flags.next() == Some(false));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::pdf::fixtures::create_span;

    #[test]
    fn keeps_one_bold_copy() {
        let mut spans = [("Notice", 50.0), ("Notice", 50.3), ("Notice", 50.6), ("l", 100.0), ("l", 105.0)]
            .map(|(text, left)| create_span(text, left, 100.0))
            .to_vec();
        remove_overprinted_spans(&mut spans);
        let actual: Vec<_> = spans.iter().map(|span| (span.text.as_str(), span.style.is_bold)).collect();
        assert_eq!(actual, [("Notice", true), ("l", false), ("l", false)]);
    }
}
