//! Finds headings and their levels from tags, bookmarks, type and numbering.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::item::{Item, is_abstract_name, normalize_text, split_section_number};
use crate::read::pdf::layout::Paragraph;
use crate::read::pdf::line::{SUPERSCRIPT_DIGITS, count_letters, is_terminated, starts_with_bullet};
use crate::read::pdf::span::{Role, Style};
use crate::text::BlockKind;
use crate::unicode::chars::{is_all_uppercase, starts_lowercase};

const MAX_HEADING_BYTES: usize = 220;
const MAX_HEADING_LINES: usize = 3;
const MAX_LEVEL: u8 = 6;
/// Body text follows a heading within this many paragraphs; it does not follow the label of a figure.
const MAX_DISTANCE_TO_BODY: usize = 3;

/// Splits "Abstract—We study" into a heading and a paragraph.
pub fn split_run_in_heading(mut paragraph: Paragraph) -> impl Iterator<Item = Paragraph> {
    let line = paragraph.first();
    let word_length = line.text.find(|c: char| !c.is_alphabetic()).unwrap_or(line.text.len());
    let rest = line.text[word_length..].trim_start_matches([' ', '.', ':', '—', '–', '-']);
    let offset = line.text.len() - rest.len();
    let is_set_off = offset > word_length + 1 || (word_length..=offset).contains(&line.lead_length);
    let is_run_in = is_set_off && !rest.is_empty() && !starts_lowercase(rest) && !starts_lowercase(&line.text);
    let heading = (is_run_in && is_abstract_name(&line.text[..word_length])).then(|| {
        let remainder = paragraph.lines[0].split_off(offset);
        let mut line = std::mem::replace(&mut paragraph.lines[0], remainder);
        line.split_off(word_length);
        Paragraph { lines: vec![line], ..paragraph }
    });
    heading.into_iter().chain([paragraph])
}

pub fn mark_headings(items: &mut Vec<Item>, bookmarks: &[(String, u8)], body: Style) {
    let get_key = |text: &str| normalize_text(split_section_number(text.trim()).1);
    // In reverse, so that the first of equal bookmarks wins.
    let levels: FxHashMap<String, u8> = bookmarks.iter().rev().map(|(text, level)| (get_key(text), *level)).collect();
    for index in 0..items.len() {
        let item = &items[index];
        let is_short = item.text.len() <= MAX_HEADING_BYTES && item.paragraph.lines.len() <= MAX_HEADING_LINES;
        if !item.kind.is_body() || !is_short || count_letters(&item.text) < 2 || starts_with_bullet(&item.text) {
            continue;
        }
        let bookmark_level =
            if starts_lowercase(&item.text) { None } else { levels.get(&get_key(&item.text)).copied() };
        let (is_declared, level) = match item.first().tag.role {
            // Authors also apply heading styles to sentences.
            Role::Heading(level) if !(item.is_prose() && item.text.ends_with('.')) => (true, level.or(bookmark_level)),
            _ => (bookmark_level.is_some(), bookmark_level),
        };
        let precedes_body = || {
            let is_body_text = |other: &Item| {
                other.kind == BlockKind::ListItem
                    || (other.kind.is_body() && (other.is_prose() || other.text.len() > 100))
            };
            items[index + 1..].iter().take(MAX_DISTANCE_TO_BODY).any(is_body_text)
        };
        let is_large = item.style().size > 1.1 * body.size;
        let is_numbered = split_section_number(&item.text).0.is_some();
        let is_name = item.is_section_name() && (!item.text.ends_with('.') || !item.style().matches(body));
        let is_styled = has_heading_form(item, body)
            && (is_large || !is_wrapped_into(item, items.get(index + 1)))
            && (is_large || is_numbered || precedes_body());
        if is_declared || is_styled || (is_name && precedes_body()) || is_numbered_heading(items, index) {
            (items[index].kind, items[index].level) = (BlockKind::Heading, level);
        }
    }
    items.dedup_by(|next, item| {
        let is_continuation = continues_heading(item, next);
        if is_continuation {
            item.append(Item::new(next.paragraph.clone()));
        }
        is_continuation
    });
}

/// Whether `item` is the emphasized start of a longer paragraph, such as the authors of a reference.
fn is_wrapped_into(item: &Item, next: Option<&Item>) -> bool {
    next.is_some_and(|next| {
        let is_next_line =
            next.first().is_below(item.last()) && next.first().y - item.last().y < 1.3 * item.style().size;
        is_next_line && item.paragraph.end_margin < 1.0 && item.last().text.len() > 30
    })
}

/// A short numbered line in the body's type is a heading if it stands between unnumbered paragraphs.
fn is_numbered_heading(items: &[Item], index: usize) -> bool {
    let is_numbered = |item: &Item| split_section_number(&item.text).0.is_some();
    let (item, (depth, text)) = (&items[index], split_section_number(&items[index].text));
    let is_label = text.len() < 50 && text.starts_with(char::is_uppercase) && text.ends_with(char::is_alphabetic);
    let has_delimiter = item.text.split(' ').next().is_some_and(|number| number.ends_with('.'));
    depth.is_some_and(|depth| depth > 0)
        && is_label
        && has_delimiter
        && items[..index].last().is_none_or(|previous| !is_numbered(previous) || previous.kind.is_heading())
        && items.get(index + 1).is_some_and(|next| {
            if is_numbered(next) { split_section_number(&next.text).0 != depth } else { next.is_prose() }
        })
}

fn continues_heading(item: &Item, next: &Item) -> bool {
    [item.kind, next.kind] == [BlockKind::Heading; 2]
        && item.level.is_none()
        && item.style().matches(next.style())
        && (30..MAX_HEADING_BYTES).contains(&item.text.len())
        && is_all_uppercase(&item.text) == is_all_uppercase(&next.text)
        && next.first().is_below(item.last())
        && next.first().y - item.last().y < 1.9 * item.style().size
        && split_section_number(&next.text).0.is_none()
        && !next.is_section_name()
}

fn has_heading_form(item: &Item, body: Style) -> bool {
    let (style, (depth, text)) = (item.style(), split_section_number(&item.text));
    let letter_count = count_letters(text);
    let is_words = letter_count >= 3 && 3 * letter_count > 2 * text.chars().filter(|&c| c != ' ').count();
    if !is_words
        || starts_lowercase(text)
        || text.ends_with([',', ';'])
        || text.contains(['@', '='])
        || text.starts_with(SUPERSCRIPT_DIGITS)
    {
        return false;
    }
    let is_uniform = item.paragraph.lines.iter().all(|line| line.is_uniform);
    let (is_bold, is_uppercase) = (style.is_bold && !body.is_bold && is_uniform, is_all_uppercase(text));
    let is_large = style.size > 1.1 * body.size;
    let word_count = text.split(' ').count();
    let is_enumeration = !is_large && 3 * text.matches(',').count() > word_count.max(6);
    if is_enumeration || style.size < if is_bold || is_uppercase { 0.78 } else { 0.92 } * body.size {
        return false;
    }
    if text.trim_end_matches(['”', '"', ')']).ends_with('.') {
        return (is_large || is_bold) && (word_count <= 4 || (depth.is_some() && word_count <= 10));
    }
    let has_other_font = is_uniform && !style.has_same_font(body);
    let is_subsection = depth.is_some_and(|depth| depth > 1) && item.paragraph.lines.len() == 1 && word_count <= 10;
    is_large
        || is_bold
        || (!is_terminated(text) && (is_subsection || ((is_uppercase || has_other_font) && word_count <= 16)))
}

#[derive(Default)]
struct HeadingType {
    level: Option<u8>,
    count: usize,
    section_name_count: usize,
}

/// Headings in the same type have the same level: that of a declared or numbered one, or else the type's rank.
pub fn assign_levels(items: &mut [Item]) {
    let get_type = |item: &Item| {
        let style = item.style();
        Reverse((style.size.round() as i32, is_all_uppercase(&item.text), style.is_bold, !style.is_italic))
    };
    let get_own_level = |item: &Item| item.level.or(split_section_number(&item.text).0.filter(|&depth| depth > 0));
    let mut types: BTreeMap<_, HeadingType> = BTreeMap::new();
    for item in items.iter().filter(|item| item.kind == BlockKind::Heading) {
        let heading_type = types.entry(get_type(item)).or_default();
        heading_type.level = heading_type.level.or(get_own_level(item));
        heading_type.count += 1;
        heading_type.section_name_count += usize::from(item.is_section_name());
    }
    // The type of "Methods" and "Results" is the top level, even if a box or a cover has larger type.
    let top_rank = types.values().position(|heading_type| heading_type.section_name_count > 2).unwrap_or(0);
    let mut next_level = 1;
    for (rank, heading_type) in types.values_mut().enumerate() {
        let is_established = heading_type.level.is_some() || heading_type.count > 1;
        let level = *heading_type.level.get_or_insert(next_level);
        next_level = level.saturating_add(u8::from(is_established && rank >= top_rank)).max(next_level);
    }
    for item in items.iter_mut().filter(|item| item.kind == BlockKind::Heading) {
        let level = get_own_level(item).or(is_abstract_name(&item.text).then_some(1)).or(types[&get_type(item)].level);
        item.level = level.map(|level| level.min(MAX_LEVEL));
    }
}
