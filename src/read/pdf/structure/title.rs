//! Finds the title: the metadata title if it is printed prominently, and otherwise the largest type.

use std::ops::Range;

use super::item::{Item, normalize_text, split_section_number};
use crate::read::pdf::line::count_letters;
use crate::read::pdf::span::{Role, Style};
use crate::text::BlockKind;
use crate::unicode::chars::{is_all_uppercase, is_unspaced, starts_lowercase};

const MAX_TITLE_BYTES: usize = 350;
/// A cover page without a title may precede the title page.
const MAX_PAGES: u32 = 2;
const MAX_CANDIDATES: usize = 200;
/// The largest distance between the baselines of one title, in ems.
const MAX_LINE_SPACING: f32 = 2.5;
/// Normalized words that name a publisher or a genre, and are often printed larger than the title.
#[rustfmt::skip]
const MASTHEAD_WORDS: &[&str] = &[
    "journal", "proceedings", "transactions", "issn", "volume", "vol", "university", "department", "faculty", "arxiv",
    "doi", "www", "http", "https", "contents", "dergisi", "cilt", "universitesi", "fakultesi", "icindekiler",
];

pub fn mark_title(items: &mut Vec<Item>, metadata_title: Option<&str>, body: Style) {
    let Some(first_page) = items.first().map(|item| item.first().page) else { return };
    let count = items.iter().take(MAX_CANDIDATES).take_while(|item| item.first().page < first_page + MAX_PAGES).count();
    let metadata_title = metadata_title.map(normalize_text).unwrap_or_default();
    let mut best: Option<(f32, Range<usize>)> = None;
    let (mut start, mut prose_length) = (0, 0);
    for group in items[..count].chunk_by(continues_title) {
        let range = start..start + group.len();
        start = range.end;
        if let Some(mut score) = score_candidate(group, &metadata_title, body) {
            // After body text or on a later page, large type is more likely a section heading.
            score *= if prose_length > 400 { 0.75 } else { 1.0 }
                * if group[0].first().page > first_page { 0.7 } else { 1.0 };
            let is_opening = range.start == 0 && group[0].style().size > 1.1 * body.size && !is_section(&group[0]);
            if (score > body.size || is_opening)
                && best.as_ref().is_none_or(|(best_score, _)| score > 1.02 * best_score)
            {
                best = Some((score, range));
            }
        }
        prose_length += group
            .iter()
            .filter(|item| item.is_prose() && item.style().has_same_size(body))
            .map(|item| item.text.len())
            .sum::<usize>();
    }
    let Some((_, range)) = best else { return };
    for item in items.drain(range.start + 1..range.end).collect::<Vec<_>>() {
        items[range.start].append(item);
    }
    items[range.start].kind = BlockKind::Title;
}

fn continues_title(item: &Item, next: &Item) -> bool {
    let line_spacing = (next.first().y - item.last().y) / item.style().size;
    item.style().matches(next.style())
        && next.first().is_below(item.last())
        && line_spacing < MAX_LINE_SPACING
        && is_all_uppercase(&item.text) == is_all_uppercase(&next.text)
        && item.text.len().max(next.text.len()) < MAX_TITLE_BYTES
        && !is_section(next)
}

fn is_section(item: &Item) -> bool {
    item.is_section_name() || split_section_number(&item.text).0.is_some()
}

/// Returns the font size, scaled by the other evidence.
fn score_candidate(group: &[Item], metadata_title: &str, body: Style) -> Option<f32> {
    let (first, style) = (&group[0], group[0].style());
    let text = group.iter().map(|item| item.text.as_str()).collect::<Vec<_>>().join(" ");
    let is_emphasized = style.size > 1.1 * body.size || (style.is_bold && !body.is_bold) || is_all_uppercase(&text);
    let letter_count = count_letters(&text);
    if !is_emphasized || text.len() > MAX_TITLE_BYTES || letter_count < 4 || first.first().is_tabular {
        return None;
    }
    let word_count = text.split(' ').count().max(text.chars().filter(|&c| is_unspaced(c)).count() / 2);
    let is_masthead =
        text.split(|c: char| !c.is_alphabetic()).any(|word| MASTHEAD_WORDS.contains(&normalize_text(word).as_str()));
    let is_declared = word_count > 1 && !text.ends_with(':') && normalize_text(&text) == metadata_title;
    let factors = [
        (is_declared, 2.0),
        (first.first().tag.role == Role::Heading(Some(1)), 1.1),
        (style.is_bold, 1.1),
        (is_all_uppercase(&text), 1.04),
        (word_count == 1, 0.5),
        (word_count == 2, 0.6),
        (word_count == 3, 0.8),
        (word_count >= 8 && !first.is_prose(), 1.1),
        (first.first().has_gutter(), 0.6),
        (is_masthead, 0.65),
        (is_section(first), 0.6),
        (starts_lowercase(&text), 0.8),
        (text.ends_with(['.', ':', ',']), 0.8),
        (2 * letter_count < text.chars().count(), 0.6),
    ];
    Some(factors.iter().filter(|(applies, _)| *applies).fold(style.size, |score, (_, factor)| score * factor))
}
