//! The input types.

use serde::{Deserialize, Serialize};

/// A text to summarize.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Plain text, whose structure is detected.
    Text(String),
    /// Structured text. Offsets in the result are relative to each block.
    Blocks(Vec<Block>),
    /// Presegmented text, as in a corpus with extracts.
    Sentences {
        /// The full text, which determines paragraphs and offsets. If it does not contain `sentences` in order, it
        /// is replaced by the sentences joined with spaces.
        text: String,
        /// The sentences, used unchanged.
        sentences: Vec<String>,
    },
}

impl From<String> for Input {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Input {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// One structural unit of a text, such as a heading or a paragraph.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Block {
    /// The block's type.
    pub kind: BlockKind,
    /// The plain text. Line breaks in it count as spaces.
    pub text: String,
    /// A heading's depth, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// The source locations of `text`, in ascending order of offset.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub anchors: Vec<Anchor>,
}

impl Block {
    /// Creates a block with no level and no anchors.
    pub fn new(kind: BlockKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), level: None, anchors: Vec::new() }
    }
}

/// The source location of a block's text, from `offset` to the block's next anchor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Anchor {
    /// The offset in the block's text: UTF-8 bytes in Rust, UTF-16 units in JavaScript.
    pub offset: usize,
    /// The page number, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub page: Option<u32>,
    /// The start time in seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<f64>,
    /// The speaker, or the sender of a message.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speaker: Option<String>,
}

impl Eq for Anchor {}

/// The type of a block. Only paragraphs and list items have sentences, so no other type is ever selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BlockKind {
    /// The document's title.
    Title,
    /// A section heading.
    Heading,
    /// Body text.
    Paragraph,
    /// Body text.
    ListItem,
    /// The caption or credit of a figure or table.
    Caption,
    /// A row of a table.
    Table,
    /// A footnote or endnote.
    Footnote,
    /// A bibliography entry.
    Reference,
    /// An entry of a table of contents.
    Contents,
    /// A byline, an author list, a mail header or a signature.
    Metadata,
}

impl BlockKind {
    pub(crate) fn is_body(self) -> bool {
        matches!(self, Self::Paragraph | Self::ListItem)
    }

    /// Whether it is a title or a section heading.
    pub(crate) fn is_heading(self) -> bool {
        matches!(self, Self::Title | Self::Heading)
    }
}
