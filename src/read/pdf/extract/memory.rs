//! Upper estimates of the bytes that pdfboss allocates for the parts of a page.

use memchr::memmem;
use pdfboss_core::{Dict, Document, Object};

/// The size of a parsed CMap, relative to its stream.
const CMAP_EXPANSION: usize = 16;
/// A hash table entry, with the spare capacity and the old table during a resize.
const BYTES_PER_WIDTH: usize = 32;
/// pdfboss truncates a longer range of glyphs.
const MAX_WIDTH_RANGE: i64 = 65_536;
/// A character's UTF-8 and its position, twice.
const BYTES_PER_CHARACTER: usize = 12;
/// The limit on a page's content allows for this many characters per byte.
const BASE_MAPPING_LENGTH: usize = 2;

/// Counts a span for each string, a graphics state for each `q`, and an operand or a path segment for each other token.
pub fn estimate_content_memory(content: &[u8]) -> usize {
    let large_count = count_bytes(content, |byte| (byte == b'(') | (byte == b'<') | (byte == b'q') | (byte == b'B'));
    let token_count = count_bytes(content, |byte| (byte <= b' ') | (byte == b'/') | (byte == b'['));
    large_count.saturating_mul(1024).saturating_add(token_count.saturating_mul(64))
}

/// Sums in `u8`, so that the loop is vectorized.
fn count_bytes(bytes: &[u8], predicate: impl Fn(u8) -> bool) -> usize {
    let count_chunk = |chunk: &[u8]| chunk.iter().fold(0u8, |count, &byte| count.wrapping_add(predicate(byte).into()));
    bytes.chunks(128).map(|chunk| usize::from(count_chunk(chunk))).sum()
}

/// Returns 0 if `data` is not a CMap.
pub fn estimate_cmap_memory(data: &[u8]) -> usize {
    let is_cmap = ["beginbf", "begincid"].iter().any(|keyword| memmem::find(data, keyword.as_bytes()).is_some());
    if is_cmap { data.len().saturating_mul(CMAP_EXPANSION) } else { 0 }
}

/// Returns the most UTF-16 code units that the `ToUnicode` CMap `data` gives one glyph, or 0 for any other stream.
pub fn find_longest_mapping(data: &[u8]) -> usize {
    let mappings = memmem::find(data, b"beginbf").map_or(&[][..], |offset| &data[offset..]);
    let strings = mappings.split(|&byte| byte == b'>').filter_map(|part| part.splitn(2, |&byte| byte == b'<').nth(1));
    strings.map(|digits| digits.len() / 4).max().unwrap_or(0)
}

/// The extra text if each of `content_bytes` is a glyph that maps to `mapping_length` characters.
pub fn estimate_mapped_text_memory(content_bytes: usize, mapping_length: usize) -> usize {
    content_bytes.saturating_mul(mapping_length.saturating_sub(BASE_MAPPING_LENGTH)).saturating_mul(BYTES_PER_CHARACTER)
}

/// Counts the glyph widths of the CID fonts that are in `object`, since pdfboss expands each range of them.
pub fn estimate_width_memory(object: &Object, document: &Document) -> usize {
    match object {
        Object::Array(items) => {
            items.iter().map(|item| estimate_width_memory(item, document)).fold(0, usize::saturating_add)
        }
        Object::Dict(dict) => estimate_dict_width_memory(dict, document),
        Object::Stream(stream) => estimate_dict_width_memory(&stream.dict, document),
        _ => 0,
    }
}

pub fn estimate_dict_width_memory(dict: &Dict, document: &Document) -> usize {
    let estimate_entry = |(key, value): (&pdfboss_core::Name, &Object)| match key.0.as_str() {
        "W" => count_widths(value, 1, document).saturating_mul(BYTES_PER_WIDTH),
        "W2" => count_widths(value, 3, document).saturating_mul(BYTES_PER_WIDTH),
        _ => estimate_width_memory(value, document),
    };
    dict.iter().map(estimate_entry).fold(0, usize::saturating_add)
}

/// `array` has entries of the form `first [values]`, or `first last` and then `value_count` values.
fn count_widths(array: &Object, value_count: usize, document: &Document) -> usize {
    let Ok(Object::Array(items)) = document.resolve(array) else { return 0 };
    let mut items = items.iter().map(|item| document.resolve(item).unwrap_or(Object::Null));
    let mut count = 0usize;
    while let Some(first) = items.find_map(|item| item.as_int()) {
        count = count.saturating_add(match items.next() {
            Some(Object::Array(values)) => values.len(),
            Some(last) if last.as_f64().is_some() => {
                items.nth(value_count - 1);
                last.as_int().unwrap_or(first).saturating_sub(first).clamp(1, MAX_WIDTH_RANGE) as usize
            }
            _ => 0,
        });
    }
    count
}
