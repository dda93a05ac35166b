//! Classifies a file by its leading bytes. It has no dependencies, so JavaScript can call it before loading a reader.

use serde::Serialize;

/// A group of formats that share a Cargo feature, and a WASM module in `pkg/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ReaderGroup {
    /// `read-text`: plain text, Markdown, HTML, subtitles and e-mail.
    Text,
    /// `read-pdf`
    Pdf,
    /// `read-office`: DOCX, ODT, RTF and EPUB.
    Office,
}

pub const OLE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
pub const RTF_SIGNATURE: &[u8] = br"{\rtf";
/// The second is an empty archive.
const ZIP_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
const PDF_SIGNATURE: &[u8] = b"%PDF-";
/// PDF viewers accept a header anywhere in this many bytes.
const PREFIX_BYTES: usize = 1024;

/// Returns the group whose readers handle a file that starts with `prefix`. 1,024 bytes are sufficient.
pub fn detect_reader_group(prefix: &[u8]) -> ReaderGroup {
    let prefix = skip_padding(&prefix[..prefix.len().min(PREFIX_BYTES)]);
    if [OLE_SIGNATURE, RTF_SIGNATURE].iter().chain(&ZIP_SIGNATURES).any(|signature| prefix.starts_with(signature)) {
        ReaderGroup::Office
    } else if prefix.starts_with(PDF_SIGNATURE) || has_offset_pdf_header(prefix) {
        ReaderGroup::Pdf
    } else {
        ReaderGroup::Text
    }
}

/// Skips a UTF-8 byte order mark and whitespace.
pub fn skip_padding(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start()
}

/// Returns the offset of the PDF header in the file `bytes`.
pub fn find_pdf_header(bytes: &[u8]) -> Option<usize> {
    find_bytes(&bytes[..bytes.len().min(PREFIX_BYTES)], PDF_SIGNATURE)
}

fn find_bytes(bytes: &[u8], pattern: &[u8]) -> Option<usize> {
    bytes.windows(pattern.len()).position(|window| window == pattern)
}

/// Whether a PDF header follows other bytes, such as HTTP headers. A text may mention a header in a sentence or quote
/// it as code.
fn has_offset_pdf_header(prefix: &[u8]) -> bool {
    let Some(offset) = find_pdf_header(prefix) else { return false };
    let (before, after) = (&prefix[..offset], &prefix[offset + PDF_SIGNATURE.len()..]);
    let [b'0'..=b'9', b'.', b'0'..=b'9', b'\r' | b'\n' | b' ', rest @ ..] = after else { return false };
    // A binary comment or the first object follows the header.
    matches!(rest.trim_ascii_start(), [] | [b'%' | b'0'..=b'9', ..])
        && !before.ends_with(b"  ")
        && [&b"```"[..], b"<pre", b"<code"].iter().all(|pattern| find_bytes(before, pattern).is_none())
}
