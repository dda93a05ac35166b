//! PDF. `extract` yields positioned spans, `layout` groups them into lines and paragraphs, `structure` assigns block
//! kinds, and `highlight` maps sentences back to the page.

mod document;
mod extract;
#[cfg(test)]
mod fixtures;
mod highlight;
mod layout;
mod line;
mod pages;
mod span;
mod structure;

pub use highlight::{BlockSentence, highlight_pdf};

use super::reader::{Extraction, Reader};
use crate::error::Error;
use crate::text::Input;

pub struct PdfReader;

impl Reader for PdfReader {
    fn extract(&self, bytes: &[u8]) -> Result<Extraction, Error> {
        let content = document::read_content(&extract::load_document(bytes)?)?;
        let blocks = content.blocks.into_iter().map(|located| located.block).collect();
        Ok(Extraction { input: Input::Blocks(blocks), warnings: content.warnings })
    }
}
