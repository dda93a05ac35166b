//! The trait that every format implements.

use serde::Serialize;

use crate::error::Error;
use crate::text::{Block, Input};

pub trait Reader {
    /// Extracts the text and the structure that the file marks up.
    fn extract(&self, bytes: &[u8]) -> Result<Extraction, Error>;
}

/// The content of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extraction {
    /// The text to summarize.
    pub input: Input,
    /// The parts of the file whose text is missing from `input`.
    pub warnings: Vec<ReadWarning>,
}

impl From<Input> for Extraction {
    fn from(input: Input) -> Self {
        Self { input, warnings: Vec::new() }
    }
}

impl From<Vec<Block>> for Extraction {
    fn from(blocks: Vec<Block>) -> Self {
        Input::Blocks(blocks).into()
    }
}

/// A part of a file that could not be read. `Display` gives the English message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ReadWarning {
    #[error("text on damaged pages was not read: {}", join_numbers(pages))]
    DamagedPages { pages: Vec<u32> },
    #[error("text in fonts without a Unicode mapping was not read on these pages: {}", join_numbers(pages))]
    UndecodableFonts { pages: Vec<u32> },
    #[error("pages without a text layer were not read: {}", join_numbers(pages))]
    PagesWithoutText { pages: Vec<u32> },
    #[error("{code_bytes} of {total_bytes} bytes are code blocks and were not read; `--from text` reads all of it")]
    MostlyCode { code_bytes: usize, total_bytes: usize },
    #[error("these parts of the file are damaged or unsupported, and were not read: {}", names.join(", "))]
    UnreadParts { names: Vec<String> },
    #[error("{count} of the chapters are missing or damaged, and were not read")]
    UnreadChapters { count: usize },
    #[error("these attachments were not read: {}", names.join(", "))]
    UnreadAttachments { names: Vec<String> },
}

fn join_numbers(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
}
