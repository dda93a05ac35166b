//! Assigns a block kind to each paragraph, and joins the lines into blocks.

mod blocks;
mod continuation;
mod front_matter;
mod headings;
mod item;
mod non_body;
mod rotated;
mod title;

pub use blocks::LocatedBlock;

use super::extract::Hints;
use super::layout::Paragraph;
use super::line::find_body_style;
use item::Item;

pub fn build_blocks(
    paragraphs: Vec<Paragraph>,
    rotated_paragraphs: Vec<Paragraph>,
    hints: &Hints,
) -> Vec<LocatedBlock> {
    let body = find_body_style(&paragraphs.iter().flat_map(|paragraph| &paragraph.lines).collect::<Vec<_>>());
    let mut items: Vec<Item> = paragraphs.into_iter().flat_map(headings::split_run_in_heading).map(Item::new).collect();
    title::mark_title(&mut items, hints.title.as_deref(), body);
    non_body::mark_non_body(&mut items, body);
    headings::mark_headings(&mut items, &hints.bookmarks, body);
    non_body::mark_footnotes(&mut items, body);
    front_matter::mark_front_matter(&mut items);
    let mut items = continuation::join_continuations(items, body);
    non_body::mark_labels(&mut items, body);
    headings::assign_levels(&mut items);
    blocks::convert_items(rotated::insert_rotated_paragraphs(items, rotated_paragraphs))
}
