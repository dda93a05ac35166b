//! Converts files to `Input`. `detect` determines the format, and each format implements `Reader`.

#[cfg(feature = "read-text")]
mod decode;
mod detect;
#[cfg(feature = "read-text")]
mod html;
#[cfg(any(feature = "read-text", feature = "read-pdf"))]
mod hyphens;
#[cfg(feature = "read-text")]
mod mail;
#[cfg(feature = "read-text")]
mod markdown;
#[cfg(feature = "read-office")]
mod office;
#[cfg(feature = "read-pdf")]
mod pdf;
#[cfg(feature = "read-text")]
mod plain_text;
mod reader;
#[cfg(feature = "read-text")]
mod records;
mod signature;
mod structure;
#[cfg(feature = "read-text")]
mod subtitles;
#[cfg(any(feature = "read-text", feature = "read-office"))]
mod superscript;
mod syntax;

use std::io::Read;

#[cfg(feature = "read-text")]
pub use decode::decode_text;
#[cfg(feature = "read-text")]
pub use html::read_html_fragment;
#[cfg(feature = "read-pdf")]
pub use pdf::{BlockSentence, highlight_pdf};
pub use reader::{Extraction, ReadWarning};
pub use signature::{ReaderGroup, detect_reader_group};
pub use syntax::Syntax;

use crate::error::{Error, ErrorDetails, Quantity, check_limit};
use crate::text::Input;
use detect::detect_syntax;
use reader::Reader;
use structure::infer_structure;

/// The number of leading bytes that `detect_reader_group` needs.
pub const SIGNATURE_BYTES: usize = 2048;

/// The maximum size of a file, in bytes. Most of a PDF or an office file can be images.
pub const MAX_FILE_BYTES: usize = 100 << 20;

/// Reads a file of any supported format. If `syntax` is `None`, it is detected from the content.
///
/// ```
/// let input = ozet::read("# Tides\n\n```\nrm -r moon\n```\n\nThe *moon* pulls the sea.".as_bytes(), None)?;
/// let summary = ozet::summarize(input, &ozet::Options::default())?;
/// assert_eq!(summary.sentences[0].text, "The moon pulls the sea.");
/// # Ok::<(), ozet::Error>(())
/// ```
pub fn read(file: impl Read, syntax: Option<Syntax>) -> Result<Input, Error> {
    Ok(extract_document(&read_bytes(file)?, None, syntax)?.input)
}

/// Reads `file` into memory, and stops as soon as it exceeds `MAX_FILE_BYTES`.
pub fn read_bytes(file: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let result = file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    result.map_err(|error| ErrorDetails::Io { cause: error.to_string() })?;
    check_limit(Quantity::FileBytes, bytes.len(), MAX_FILE_BYTES).map(|()| bytes)
}

/// Like [`read`], with warnings about unreadable parts. The extension of `file_name` is a hint for detection.
pub fn extract_document(bytes: &[u8], file_name: Option<&str>, syntax: Option<Syntax>) -> Result<Extraction, Error> {
    check_limit(Quantity::FileBytes, bytes.len(), MAX_FILE_BYTES)?;
    let mut extraction = get_reader(detect_syntax(bytes, file_name, syntax)?)?.extract(bytes)?;
    if let Input::Blocks(blocks) = &mut extraction.input {
        *blocks = infer_structure(std::mem::take(blocks));
    }
    Ok(extraction)
}

fn get_reader(syntax: Syntax) -> Result<&'static dyn Reader, Error> {
    let reader: Option<&dyn Reader> = match syntax {
        #[cfg(feature = "read-text")]
        Syntax::Text => Some(&plain_text::PlainTextReader),
        #[cfg(feature = "read-text")]
        Syntax::Markdown => Some(&markdown::MarkdownReader),
        #[cfg(feature = "read-text")]
        Syntax::Html => Some(&html::HtmlReader),
        #[cfg(feature = "read-pdf")]
        Syntax::Pdf => Some(&pdf::PdfReader),
        #[cfg(feature = "read-text")]
        Syntax::Srt | Syntax::Vtt => Some(&subtitles::SubtitleReader),
        #[cfg(feature = "read-text")]
        Syntax::Eml | Syntax::Mbox => Some(&mail::MailReader),
        #[cfg(feature = "read-office")]
        Syntax::Docx => Some(&office::OfficeReader::Docx),
        #[cfg(feature = "read-office")]
        Syntax::Odt => Some(&office::OfficeReader::Odt),
        #[cfg(feature = "read-office")]
        Syntax::Rtf => Some(&office::OfficeReader::Rtf),
        #[cfg(feature = "read-office")]
        Syntax::Epub => Some(&office::OfficeReader::Epub),
        #[cfg(not(all(feature = "read-text", feature = "read-pdf", feature = "read-office")))]
        _ => None,
    };
    reader.ok_or_else(|| ErrorDetails::UnsupportedFormat { format: syntax.into() }.into())
}
