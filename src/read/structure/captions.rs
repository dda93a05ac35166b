//! Recognises captions and credits by their labels.

use super::labels::{CREDIT_LABELS, CREDIT_PREFIXES, FIGURE_LABELS, has_end_mark, strip_label};
use crate::text::{Block, BlockKind};

const MAX_CAPTION_BYTES: usize = 1500;
const MAX_CREDIT_BYTES: usize = 250;

pub fn mark_captions(blocks: &mut [Block]) {
    for block in blocks.iter_mut().filter(|block| block.kind == BlockKind::Paragraph && is_caption(&block.text)) {
        block.kind = BlockKind::Caption;
    }
}

pub fn is_caption(text: &str) -> bool {
    text.len() <= MAX_CAPTION_BYTES && has_figure_label(text) || text.len() <= MAX_CREDIT_BYTES && is_credit(text)
}

/// "Figure 3:", "Fig. 2 Map of the site" or "TABLE IV", but not "Figure 3 shows" or "Tablo 2'de".
fn has_figure_label(text: &str) -> bool {
    let Some(rest) = strip_label(text, FIGURE_LABELS).map(|rest| rest.trim_start_matches(['.', '-', ' '])) else {
        return false;
    };
    let number_end = rest.find(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c)).unwrap_or(rest.len());
    let number = rest[..number_end].trim_end_matches(['.', '-']);
    let is_arabic = number.contains(|c: char| c.is_ascii_digit())
        && number.bytes().filter(u8::is_ascii_alphabetic).count() <= 1
        && number.split(['.', '-']).all(|part| part.len() <= 3);
    let is_roman = !number.is_empty() && number.chars().all(|c| "IVX".contains(c));
    let description = rest[number.len()..].trim_start();
    let has_delimiter = description.starts_with([':', '：', '.', '|', '–', '—', '-'])
        && !description.trim_start_matches(['–', '-']).starts_with(char::is_numeric);
    // After an English label, a sentence continues with its verb. In Turkish, a proper noun can follow.
    let is_english = strip_label(text, "figure|fig|table").is_some();
    let is_unambiguous = is_english || !has_end_mark(text) && !text.ends_with([':', '：']);
    let starts_phrase = description.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    // Pandoc's syntax has no number.
    let is_unnumbered = is_english && rest.starts_with(':');
    is_unnumbered
        || (is_arabic || is_roman) && (description.is_empty() || has_delimiter || starts_phrase && is_unambiguous)
}

fn is_credit(text: &str) -> bool {
    let text = text.trim_start_matches('(');
    strip_label(text, CREDIT_PREFIXES).is_some()
        || strip_label(text, CREDIT_LABELS).is_some_and(|rest| rest.starts_with([':', '：']))
}
