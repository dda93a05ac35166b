//! Classifies the text that does not run in its page's main direction.

use super::item::Item;
use crate::read::pdf::layout::Paragraph;
use crate::text::BlockKind;

/// Inserts each of `paragraphs`, which are in page order, after the items that start on its page.
pub fn insert_rotated_paragraphs(items: Vec<Item>, paragraphs: Vec<Paragraph>) -> Vec<Item> {
    let mut rotated_items = paragraphs.into_iter().map(create_item).peekable();
    let mut merged = Vec::with_capacity(items.len() + rotated_items.len());
    for item in items {
        merged.extend(std::iter::from_fn(|| rotated_items.next_if(|other| other.first().page < item.first().page)));
        merged.push(item);
    }
    merged.extend(rotated_items);
    merged
}

/// A single line is a stamp in the margin, an axis label or a column heading.
fn create_item(paragraph: Paragraph) -> Item {
    let item = Item::new(paragraph);
    let is_body = item.paragraph.lines.len() > 1 && item.is_prose();
    Item { kind: if is_body { item.kind } else { BlockKind::Table }, ..item }
}
