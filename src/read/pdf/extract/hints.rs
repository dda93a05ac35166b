//! The title and the bookmarks that a PDF declares.

use pdfboss_core::{Document, OutlineItem};

#[derive(Default)]
pub struct Hints {
    pub title: Option<String>,
    /// The text and the depth, from 1, of each bookmark.
    pub bookmarks: Vec<(String, u8)>,
}

pub fn read_hints(document: &Document) -> Hints {
    let mut bookmarks = Vec::new();
    flatten_outline(document.outline(), 1, &mut bookmarks);
    Hints { title: document.metadata().title, bookmarks }
}

/// pdfboss limits the depth to 64.
fn flatten_outline(items: Vec<OutlineItem>, level: u8, bookmarks: &mut Vec<(String, u8)>) {
    // A sole root is the document's title, and its children are the top-level sections.
    let child_level = if level == 1 && items.len() == 1 { level } else { level + 1 };
    for item in items {
        bookmarks.push((item.title, level));
        flatten_outline(item.children, child_level, bookmarks);
    }
}
