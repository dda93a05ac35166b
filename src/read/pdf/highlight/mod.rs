//! Adds highlight annotations to a PDF.

mod annotations;
mod locate;

pub use locate::BlockSentence;

use super::document::read_content;
use super::extract::load_document;
use crate::error::{DataFormat, Error, ErrorDetails};
use crate::read::signature::{ReaderGroup, detect_reader_group};

/// Returns the PDF `bytes` with a highlight annotation over each of `sentences`, which come from a summary of the same
/// file. The annotations are appended as an incremental update, so the original content is unchanged.
///
/// ```
/// let bytes = std::fs::read("tests/data/files/en-ferry.pdf")?;
/// let summary = ozet::summarize(ozet::read(&bytes[..], None)?, &ozet::Options::default())?;
/// let sentences: Vec<_> =
///     summary.chosen().filter_map(|sentence| Some(ozet::BlockSentence::new(sentence.block?, &sentence.text))).collect();
/// assert!(ozet::highlight_pdf(&bytes, &sentences)?.starts_with(&bytes));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn highlight_pdf(bytes: &[u8], sentences: &[BlockSentence]) -> Result<Vec<u8>, Error> {
    if detect_reader_group(bytes) != ReaderGroup::Pdf {
        return Err(ErrorDetails::NotPdf.into());
    }
    let document = load_document(bytes)?;
    // An update to an encrypted file must be encrypted too, which pdfboss does not do.
    if document.is_encrypted() {
        return Err(ErrorDetails::EncryptedFile { format: DataFormat::Pdf }.into());
    }
    let highlights = locate::locate_sentences(&read_content(&document)?, sentences)?;
    if highlights.is_empty() {
        return Ok(bytes.to_vec());
    }
    annotations::append_annotations(&document, &highlights)
        .ok_or_else(|| ErrorDetails::DamagedFile { format: DataFormat::Pdf }.into())
}
