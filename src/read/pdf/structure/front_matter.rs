//! Marks authors, affiliations and publication details.

use super::item::{Item, split_section_number};
use crate::read::pdf::line::{SUPERSCRIPT_DIGITS, is_terminated};
use crate::text::BlockKind;
use crate::unicode::chars::starts_lowercase;

/// Lowercase prefixes of a paragraph of publication details.
#[rustfmt::skip]
const PREFIXES: &[&str] = &[
    "keywords", "key words", "index terms", "anahtar kelime", "anahtar sözcük", "jel ", "pacs", "doi", "issn", "isbn",
    "copyright", "©", "citation:", "cite this", "received:", "accepted:", "published:", "editor:", "academic editor",
    "correspondence", "corresponding author", "e-mail", "email", "funding:", "address:", "date:", "tarih:", "competing interests:",
];
const SUBSTRINGS: &[&str] = &["creative commons", "all rights reserved", "tüm hakları", "corresponding author"];
const MAX_DETAILS_BYTES: usize = 700;

pub fn mark_front_matter(items: &mut [Item]) {
    let title_index = items.iter().position(|item| item.kind == BlockKind::Title);
    let Some(title_page) = items.get(title_index.unwrap_or(0)).map(|item| item.first().page) else { return };
    let front_count = items.iter().take_while(|item| item.first().page <= title_page + 1).count();
    for item in &mut items[..front_count] {
        if matches!(item.kind, BlockKind::Paragraph | BlockKind::Heading) && has_publication_details(item) {
            item.kind = BlockKind::Metadata;
        }
    }
    let Some(title_index) = title_index else { return };
    let starts_body = |item: &Item| match item.kind {
        BlockKind::Heading => {
            item.is_section_name() || split_section_number(&item.text).0.is_some_and(|depth| depth > 0)
        }
        kind => kind == BlockKind::ListItem || (kind.is_body() && (item.is_prose() || item.text.len() > 500)),
    };
    let Some(mut end) = (title_index..front_count).find(|&index| starts_body(&items[index])) else { return };
    // A heading before the first paragraph is an author's name, unless later headings have the same style.
    let previous = &items[end - 1];
    if items[end].kind.is_body()
        && previous.kind == BlockKind::Heading
        && has_heading_with_style(&items[end..], previous)
    {
        end -= 1;
    }
    for item in items[..end].iter_mut().filter(|item| matches!(item.kind, BlockKind::Paragraph | BlockKind::Heading)) {
        let is_short_sentence = is_terminated(&item.text) && item.text.len() < 60 && !item.text.contains(',');
        let is_subtitle =
            item.text.split(' ').filter(|word| starts_lowercase(word)).count() >= 10 && !item.text.contains('@');
        let is_earlier_section = item.kind == BlockKind::Heading && item.first().page < title_page;
        if !(item.is_prose() || is_short_sentence || is_subtitle || is_earlier_section) {
            item.kind = BlockKind::Metadata;
        }
    }
}

fn has_heading_with_style(items: &[Item], heading: &Item) -> bool {
    items.iter().any(|item| item.kind == BlockKind::Heading && item.style().matches(heading.style()))
}

fn has_publication_details(item: &Item) -> bool {
    let is_long = item.text.len() > MAX_DETAILS_BYTES;
    if is_long && item.is_prose() {
        return false;
    }
    let text = item.text.to_lowercase();
    let text = text.trim_start_matches(['*', '∗', '†', ' ']);
    let is_history = text.starts_with("received") && text.contains("accepted");
    let has_prefix = |prefix: &&str| {
        text.strip_prefix(*prefix).is_some_and(|rest| {
            let is_label = rest.chars().take(12).any(|c| matches!(c, ':' | '—' | '©')) || prefix.ends_with([':', '©']);
            is_label || (!item.is_prose() && item.kind != BlockKind::Heading)
        })
    };
    let has_keyword = is_history
        || SUBSTRINGS.iter().any(|substring| text.contains(substring))
        || (text.contains('@') && !item.is_prose());
    // A list of affiliations can have any length, but its start identifies it.
    PREFIXES.iter().any(has_prefix)
        || (text.starts_with(SUPERSCRIPT_DIGITS) && !item.is_prose())
        || (has_keyword && !is_long)
}
