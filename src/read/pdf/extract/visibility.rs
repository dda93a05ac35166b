//! Removes text that a viewer does not show as content.

use pdfboss_core::Rect;
use pdfboss_core::content::{ContentOps, Op};
use pdfboss_text::{ArtifactKind, TextSpan};

pub fn remove_hidden_spans(spans: &mut Vec<TextSpan>, crop_box: Rect, read_content: impl FnOnce() -> Vec<u8>) {
    spans.retain(|span| !span.strikethrough && intersects_page(span.bbox, crop_box));
    // Invisible text that makes up the page is the OCR layer of a scan.
    remove_if_minority(spans, |span| span.invisible);
    remove_if_minority(spans, |span| span.artifact.as_ref().is_some_and(|item| item.kind == ArtifactKind::Pagination));
    let is_white = |span: &TextSpan| span.color == Some((1.0, 1.0, 1.0));
    if spans.iter().any(|span| is_white(span) && !span.text.trim().is_empty()) && is_background_white(&read_content()) {
        spans.retain(|span| !is_white(span) || span.text.trim().is_empty());
    }
}

fn intersects_page(bounds: Rect, page: Rect) -> bool {
    bounds.x1 >= page.x0 && bounds.x0 <= page.x1 && bounds.y1 >= page.y0 && bounds.y0 <= page.y1
}

fn remove_if_minority(spans: &mut Vec<TextSpan>, predicate: impl Fn(&TextSpan) -> bool) {
    let matching_length: usize = spans.iter().filter(|span| predicate(span)).map(|span| span.text.len()).sum();
    if matching_length > 0 && 2 * matching_length < spans.iter().map(|span| span.text.len()).sum() {
        spans.retain(|span| !predicate(span));
    }
}

/// Whether `content` paints nothing that white text could be visible on. pdfboss reports a full-tint spot colour as
/// white, so any colour outside the device spaces also gives `false`.
pub fn is_background_white(content: &[u8]) -> bool {
    let mut operators = ContentOps::new(content);
    let (mut is_fill_white, mut saved_states) = (false, Vec::new());
    while let Ok(Some((operator, _))) = operators.next_op() {
        match operator {
            Op::Save => saved_states.push(is_fill_white),
            Op::Restore => is_fill_white = saved_states.pop().unwrap_or(false),
            Op::SetFillGray(gray) => is_fill_white = gray == 1.0,
            Op::SetFillRGB(red, green, blue) => is_fill_white = [red, green, blue] == [1.0; 3],
            Op::SetFillCMYK(cyan, magenta, yellow, black) => is_fill_white = [cyan, magenta, yellow, black] == [0.0; 4],
            Op::Fill | Op::FillEvenOdd | Op::FillStroke | Op::FillStrokeEvenOdd if is_fill_white => {}
            Op::Fill | Op::FillEvenOdd | Op::FillStroke | Op::FillStrokeEvenOdd => return false,
            Op::CloseFillStroke | Op::CloseFillStrokeEvenOdd | Op::SetFillColorSpace(_) => return false,
            Op::XObject(_) | Op::InlineImage(_) | Op::Shading(_) => return false,
            _ => {}
        }
    }
    true
}
