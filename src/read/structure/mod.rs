//! Recognises the structure that a file does not mark up, by the same rules for every format. Only body blocks and
//! the title are reclassified. No block is split or merged, since PDF highlighting identifies blocks by index.

mod captions;
mod contents;
mod header_fields;
mod headings;
mod labels;
mod metadata;
mod notices;
mod references;
#[cfg(test)]
mod tests;
mod title;

#[cfg(any(feature = "read-text", feature = "read-office", feature = "read-pdf"))]
pub use captions::is_caption;
#[cfg(any(feature = "read-text", feature = "read-office"))]
pub use headings::BOLD_HEADING_LEVEL;

#[cfg(feature = "read-pdf")]
pub use {contents::has_dot_leader, headings::is_section_name};
#[cfg(feature = "read-text")]
pub use {header_fields::has_header_fields, labels::has_end_mark};

use crate::text::Block;

pub fn infer_structure(mut blocks: Vec<Block>) -> Vec<Block> {
    // Speech has none of this structure.
    if blocks.iter().flat_map(|block| &block.anchors).any(|anchor| anchor.time.is_some()) {
        return blocks;
    }
    // Headings come late, because a caption, a byline or a contents entry also looks like a heading.
    header_fields::mark_header_fields(&mut blocks);
    contents::mark_contents(&mut blocks);
    captions::mark_captions(&mut blocks);
    references::mark_references(&mut blocks);
    metadata::mark_metadata(&mut blocks);
    headings::mark_headings(&mut blocks);
    title::mark_title(&mut blocks);
    notices::mark_notices(&mut blocks);
    blocks
}
