//! Converts pdfboss's spans to `Span`.

use std::cmp::Reverse;

use pdfboss_core::{Matrix, Point, Rect, StandardType};
use pdfboss_text::{Structure, TextSpan};

use crate::read::pdf::span::{ROTATIONS, Role, Span, Style, Tag, hash_text, is_right_to_left};
use crate::unicode::chars::is_zero_width;

/// Text with a steeper baseline is a watermark.
const MAX_SLOPE: f32 = 0.3;
/// Smaller text is illegible, in points.
const MIN_SIZE: f32 = 2.0;

/// The spans of a page that run in one direction.
pub struct SpanGroup {
    /// In degrees.
    pub rotation: i32,
    pub spans: Vec<Span>,
}

/// Groups `spans` by direction. The first group has the most text.
pub fn convert_spans(spans: Vec<TextSpan>, crop_box: Rect) -> Vec<SpanGroup> {
    let mut groups = ROTATIONS.map(|rotation| SpanGroup { rotation, spans: Vec::new() });
    let transforms = ROTATIONS.map(|rotation| create_layout_transform(rotation, crop_box));
    let mut fonts = FontCache::default();
    for span in spans {
        // Vertical writing runs down the page with its lines from right to left, like text that is rotated by 270°.
        let index = (span.rotate / 90 + if span.vertical { 3 } else { 0 }).rem_euclid(4) as usize;
        groups[index].spans.extend(convert_span(span, transforms[index], &mut fonts));
    }
    for SpanGroup { spans, .. } in &mut groups {
        normalize_sizes(spans);
        spans.retain(|span| span.style.size >= MIN_SIZE);
    }
    groups.sort_by_cached_key(|group| Reverse(group.spans.iter().map(|span| span.text.len()).sum::<usize>()));
    groups.into_iter().filter(|group| !group.spans.is_empty()).collect()
}

/// Returns the transform from the coordinates of a `SpanGroup` to user space.
pub fn create_user_space_transform(rotation: i32, crop_box: Rect) -> Matrix {
    create_layout_transform(rotation, crop_box).invert().unwrap_or(Matrix::identity())
}

fn create_layout_transform(rotation: i32, crop_box: Rect) -> Matrix {
    let [a, b, c, d] = match rotation {
        90 => [0.0, 1.0, 1.0, 0.0],
        180 => [-1.0, 0.0, 0.0, 1.0],
        270 => [0.0, -1.0, -1.0, 0.0],
        _ => [1.0, 0.0, 0.0, -1.0],
    };
    let linear = Matrix { a, b, c, d, e: 0.0, f: 0.0 };
    let bounds = crop_box.transform(linear);
    Matrix { e: -bounds.x0, f: -bounds.y0, ..linear }
}

fn convert_span(span: TextSpan, to_layout: Matrix, fonts: &mut FontCache) -> Option<Span> {
    let start = to_layout.apply(Point::new(span.x, span.y));
    let end = to_layout.apply(Point::new(span.end_x, span.end_y));
    let size = span.size.abs();
    let is_level = (end.y - start.y).abs() <= MAX_SLOPE * (end.x - start.x).abs() + 0.01 || span.logical;
    if !is_level || !(start.x + start.y + end.x + size).is_finite() {
        return None;
    }
    let (font, has_bold_name) = fonts.get(&span.font_name);
    let style = Style { font, size, is_bold: span.bold || has_bold_name, is_italic: span.italic };
    // The origin of vertical text is on its centre line.
    let y = if span.vertical { start.y + 0.35 * size } else { start.y };
    let tag = span.structure.as_ref().map(convert_structure).unwrap_or_default();
    Some(Span { left: start.x.min(end.x), right: start.x.max(end.x), y, style, tag, text: into_visual_order(span) })
}

/// Replacement text and the characters of one ligature are in logical order even in right-to-left text.
fn into_visual_order(span: TextSpan) -> String {
    if span.glyph_x.is_empty() || !span.text.contains(is_right_to_left) {
        return span.text;
    }
    if span.rotate != 0 {
        // pdfboss leaves the outer whitespace of a reversed string in visual order.
        let inner = span.text.trim();
        return if span.logical {
            span.text.replacen(inner, &inner.chars().rev().collect::<String>(), 1)
        } else {
            span.text
        };
    }
    // A drawn combining mark has no advance, so it shares its position with the base letter that follows it.
    let get_key = |(index, (c, x)): (usize, (char, f32))| {
        ((100.0 * x) as i64, span.logical || !is_zero_width(c), Reverse(index), c)
    };
    let mut keys: Vec<_> = span.text.chars().zip(span.glyph_x.iter().copied()).enumerate().map(get_key).collect();
    keys.sort_unstable();
    keys.into_iter().map(|(.., c)| c).collect()
}

/// A Type 3 font has its own glyph scale, so its nominal size can be far from the printed size.
fn normalize_sizes(spans: &mut [Span]) {
    let width: f32 = spans.iter().map(|span| span.right - span.left).sum();
    let em_width: f32 = spans.iter().map(|span| span.style.size * span.text.chars().count() as f32).sum();
    let mean_advance = width / em_width;
    if mean_advance.is_normal() && !(0.1..3.0).contains(&mean_advance) {
        spans.iter_mut().for_each(|span| span.style.size *= 2.0 * mean_advance);
    }
}

fn convert_structure(structure: &Structure) -> Tag {
    use StandardType::*;
    let mut tag = Tag::default();
    for element in &structure.path {
        let role = match element.standard_type {
            H => Role::Heading(None),
            H1 => Role::Heading(Some(1)),
            H2 => Role::Heading(Some(2)),
            H3 => Role::Heading(Some(3)),
            H4 => Role::Heading(Some(4)),
            H5 => Role::Heading(Some(5)),
            H6 => Role::Heading(Some(6)),
            LI => Role::ListItem,
            Caption => Role::Caption,
            TD | TH => Role::TableCell,
            Note => Role::Note,
            TOC | TOCI => Role::Contents,
            P => tag.role,
            _ => continue,
        };
        tag = Tag { role, element: element.object.num };
    }
    tag
}

/// Caches the properties of the most recent font name, which consecutive spans usually share.
#[derive(Default)]
struct FontCache {
    name: String,
    properties: (u32, bool),
}

impl FontCache {
    /// Returns the hash of `name` without its subset prefix, and whether the name denotes a bold face.
    fn get(&mut self, name: &str) -> (u32, bool) {
        if self.name != name {
            name.clone_into(&mut self.name);
            let face = name.rsplit('+').next().unwrap_or(name).to_ascii_lowercase();
            let is_bold =
                ["bold", "black", "heavy", "demi", "-medi", "cmbx", "sfbx"].iter().any(|part| face.contains(part))
                    && !face.contains("medium")
                    || face.ends_with(".b");
            // Word embeds one face under two names, such as "Times New Roman" and "TimesNewRomanPSMT".
            let face = face.replace("psmt", "").replace("ps-", "").replace([' ', ',', '-'], "");
            self.properties = (hash_text(face.trim_end_matches("mt")), is_bold);
        }
        self.properties
    }
}
