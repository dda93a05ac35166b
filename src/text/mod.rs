//! Segments the input into blocks, sentences and words, each with its byte range.

mod block_span;
mod body;
mod document;
mod input;
mod layout;
mod limits;
mod line_breaks;
mod lines;
mod marker;
mod outline;
mod presegmented;
pub mod sentences;
mod speakers;
mod vocabulary;

pub use block_span::BlockSpan;
pub use body::find_body_sentences;
pub use document::{Document, Token};
pub use input::{Anchor, Block, BlockKind, Input};
pub use layout::strip_heading_marker;
pub use limits::MAX_TEXT_BYTES;
pub use marker::ListMarker;
pub use outline::{OutlineEntry, build_outline};
pub use vocabulary::Vocabulary;
#[cfg(feature = "read-core")]
pub use {document::join_blocks, layout::classify_paragraphs};
#[cfg(feature = "read-text")]
pub use {
    limits::MAX_LINES,
    line_breaks::{count_nonblank_lines, split_lines},
    lines::find_paragraphs,
};
