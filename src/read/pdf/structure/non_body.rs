//! Marks captions, tables, contents entries, footnotes and figure labels.

use super::item::Item;
use crate::read::pdf::line::{SUPERSCRIPT_DIGITS, count_letters, is_terminated};
use crate::read::pdf::span::{Role, Style};
use crate::read::structure::{has_dot_leader, is_caption};
use crate::text::{BlockKind, ListMarker};

const NOTE_LABELS: &[&str] = &["Source:", "Sources:", "Note:", "Notes:", "Kaynak:", "Not:"];
/// The largest size of a footnote, relative to the body.
const MAX_NOTE_SIZE: f32 = 0.93;

pub fn mark_non_body(items: &mut [Item], body: Style) {
    let mut previous: Option<&Item> = None;
    for item in items {
        let is_small = item.style().size < MAX_NOTE_SIZE * body.size;
        let is_float_note = NOTE_LABELS.iter().any(|label| item.text.starts_with(label))
            && (is_small
                || previous.is_some_and(|previous| matches!(previous.kind, BlockKind::Table | BlockKind::Caption)));
        item.kind = match item.first().tag.role {
            _ if !item.kind.is_body() => item.kind,
            Role::Heading(_) if !is_caption(&item.text) => item.kind,
            Role::Caption => BlockKind::Caption,
            Role::Note => BlockKind::Footnote,
            Role::Contents => BlockKind::Contents,
            // Tables are also used for page layout, and then their cells hold body text.
            Role::TableCell if !item.is_prose() && item.paragraph.lines.len() < 3 => BlockKind::Table,
            _ if has_dot_leader(&item.last().text) => BlockKind::Contents,
            _ if is_caption(&item.text) || is_float_note => BlockKind::Caption,
            _ if item.paragraph.lines.iter().all(|line| line.is_tabular) => BlockKind::Table,
            _ if previous.is_some_and(|previous| is_label_of(previous, item)) => BlockKind::Caption,
            _ => item.kind,
        };
        previous = Some(item);
    }
}

/// Whether `label` is only a label such as "Figure 1", on the line directly above `item`.
fn is_label_of(label: &Item, item: &Item) -> bool {
    label.kind == BlockKind::Caption
        && label.text.split(' ').count() <= 2
        && label.text.trim_end_matches(['.', ':']).ends_with(|c: char| c.is_ascii_digit() || "IVX".contains(c))
        && item.first().is_below(label.last())
        && item.first().y - label.last().y < 1.4 * label.style().size
}

/// A footnote is in small type below all body text of its column, and starts with a mark or follows another footnote.
pub fn mark_footnotes(items: &mut [Item], body: Style) {
    for page in items.chunk_by_mut(|a, b| a.first().page == b.first().page) {
        let is_body_text = |item: &&Item| {
            item.kind.is_heading()
                || (item.kind.is_body() && item.style().size >= MAX_NOTE_SIZE * body.size && item.text.len() > 60)
        };
        let mut anchors: Vec<_> = page
            .iter()
            .filter(is_body_text)
            .map(|item| (item.last().y, item.first().left, item.first().right, item.kind))
            .collect();
        anchors.sort_by(|a, b| b.0.total_cmp(&a.0));
        anchors.truncate(64);
        let bottom = page.iter().map(|item| item.last().y).fold(0.0, f32::max);
        let mut is_after_footnote = false;
        for item in page.iter_mut().filter(|item| item.kind.is_body()) {
            let first = item.first();
            let lowest = anchors
                .iter()
                .find(|&&(_, left, right, _)| left < first.right.max(first.left + 100.0) && first.left < right);
            let is_below_body = lowest.is_some_and(|&(y, .., kind)| y < first.y && !kind.is_heading());
            let is_small = item.style().size < MAX_NOTE_SIZE * body.size && item.kind != BlockKind::ListItem;
            let is_at_bottom = first.y > 0.8 * bottom;
            is_after_footnote =
                is_small && is_below_body && (is_after_footnote || is_at_bottom || has_note_mark(&item.text));
            if is_after_footnote {
                item.kind = BlockKind::Footnote;
            }
        }
    }
}

fn has_note_mark(text: &str) -> bool {
    text.starts_with(|c: char| SUPERSCRIPT_DIGITS.contains(&c) || "*∗†‡§".contains(c))
        || (text.starts_with(|c: char| c.is_ascii_digit()) && ListMarker::parse(text).is_none())
}

/// Marks the fragments that are left of figures, formulas and tables without detected cells.
pub fn mark_labels(items: &mut [Item], body: Style) {
    let is_fragment = |item: &Item| item.kind == BlockKind::Paragraph && item.text.len() < 200 && !item.is_prose();
    for index in 0..items.len() {
        let item = &items[index];
        if !is_fragment(item) {
            continue;
        }
        let is_table = |index: usize| items.get(index).is_some_and(|other| other.kind == BlockKind::Table);
        let letter_count = count_letters(&item.text);
        let is_symbolic = letter_count < 3 || 2 * letter_count < item.text.chars().filter(|&c| c != ' ').count();
        let is_small = item.style().size < MAX_NOTE_SIZE * body.size;
        let is_in_table = is_table(index.wrapping_sub(1)) && (is_table(index + 1) || is_table(index + 2));
        if is_symbolic || (!is_terminated(&item.text) && (is_in_table || (is_small && item.text.len() < 80))) {
            items[index].kind = BlockKind::Table;
        }
    }
}
