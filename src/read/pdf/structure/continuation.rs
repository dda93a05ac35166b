//! Joins a paragraph that continues in the next column or page, or after footnotes, a table or a figure.

use super::item::Item;
use crate::read::pdf::layout::is_full_line;
use crate::read::pdf::line::{count_letters, is_terminated, starts_with_bullet};
use crate::read::pdf::span::Style;
use crate::text::{BlockKind, ListMarker};
use crate::unicode::chars::starts_lowercase;

/// Full-page figures can lie between the two parts.
const MAX_PAGE_DISTANCE: u32 = 3;
/// The number of recent unfinished paragraphs that are candidates; text in a figure can be unfinished too.
const MAX_CANDIDATES: usize = 4;

pub fn join_continuations(items: Vec<Item>, body: Style) -> Vec<Item> {
    let mut joined: Vec<Item> = Vec::with_capacity(items.len());
    let mut candidates: Vec<usize> = Vec::new();
    for item in items {
        if !item.kind.is_body() {
            // A heading inside a box or a figure does not end the sentence that it interrupts.
            candidates.retain(|&index| item.kind != BlockKind::Heading || !is_terminated(&joined[index].text));
            joined.push(item);
            continue;
        }
        let follows_heading = joined.last().is_some_and(|previous| previous.kind.is_heading());
        let is_match =
            |&index: &usize| !follows_heading && continues_item(&joined[index], &item, index + 1 == joined.len());
        if let Some(position) = candidates.iter().rposition(is_match) {
            joined[candidates[position]].append(item);
            candidates.truncate(position + 1);
            continue;
        }
        let is_formula = 2 * count_letters(&item.text) < item.text.chars().count() && !item.is_prose();
        if !is_formula && (item.paragraph.lines.len() > 1 || item.text.len() > 30) {
            let is_new_paragraph = item.is_prose() || item.kind == BlockKind::ListItem;
            candidates.retain(|&index| !(is_new_paragraph && joined[index].style().matches(item.style())));
            if candidates.len() == MAX_CANDIDATES {
                // The fragments of a large figure or table must not evict the paragraph that it interrupts.
                let get_priority = |item: &Item| (item.is_prose(), item.style().has_same_size(body));
                let position = (0..MAX_CANDIDATES).min_by_key(|&position| get_priority(&joined[candidates[position]]));
                candidates.remove(position.unwrap_or(0));
            }
            candidates.push(joined.len());
        }
        joined.push(item);
    }
    joined
}

fn continues_item(item: &Item, next: &Item, is_adjacent: bool) -> bool {
    let (line, first) = (item.last(), next.first());
    let has_marker = starts_with_bullet(&first.text) || ListMarker::parse(&first.text).is_some();
    if has_marker || !line.style.has_same_size(first.style) || first.page > line.page + MAX_PAGE_DISTANCE {
        return false;
    }
    let is_open = !is_terminated(&line.text);
    if starts_lowercase(&first.text) && (is_open || item.paragraph.end_margin < 1.0) {
        let is_text = next.paragraph.lines.len() > 1 || is_terminated(&next.text) || next.text.len() > 30;
        return (is_text || is_adjacent)
            && (is_full_line(&item.paragraph, first) || (is_adjacent && !first.is_below(line)));
    }
    // Without a lowercase start, only the layout shows a continuation.
    let is_interrupted = !first.is_below(line) || (!is_adjacent && is_open);
    let is_text = next.paragraph.lines.len() > 1 || is_terminated(&next.text);
    let is_wrapped = item.paragraph.lines.len() > 1 || (is_open && line.text.len() > 35);
    is_interrupted
        && is_text
        && is_wrapped
        && (is_open || is_adjacent)
        && item.style().has_same_font(next.style())
        && is_full_line(&item.paragraph, first)
        && (next.paragraph.indent < 0.5 || (is_open && (first.left - line.left).abs() < 1.0))
}
