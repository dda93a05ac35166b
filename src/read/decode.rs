//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::error::{DataFormat, Error, ErrorDetails, Quantity, check_limit};
use crate::text::MAX_TEXT_BYTES;

/// The maximum number of bytes passed to the detector, from the first non-ASCII byte.
const MAX_DETECTION_BYTES: usize = 256 << 10;

/// Decodes UTF-8, UTF-16 with a byte order mark, or a legacy encoding. An invalid byte becomes U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Result<String, Error> {
    decode_declared_text(bytes, None)
}

/// A byte order mark takes precedence over `declared`. So does valid non-ASCII UTF-8, because a file that is saved
/// again as UTF-8 keeps its old declaration.
pub fn decode_declared_text(bytes: &[u8], declared: Option<&'static Encoding>) -> Result<String, Error> {
    let (marked, mark_length) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[mark_length.unwrap_or(0)..];
    let unit_bytes = if marked.is_some_and(|encoding| encoding != UTF_8) { 2 } else { 1 };
    check_limit(Quantity::TextBytes, bytes.len() / unit_bytes, MAX_TEXT_BYTES)?;
    let encoding = match (marked, declared) {
        (Some(encoding), _) => encoding,
        (None, Some(encoding)) if bytes.is_ascii() => encoding,
        _ if is_utf8(bytes) => UTF_8,
        _ => declared.unwrap_or_else(|| guess_legacy_encoding(bytes)),
    };
    let mut text = encoding.decode_without_bom_handling(bytes).0.into_owned();
    // A truncated file can end in an incomplete character.
    text.truncate(text.trim_end_matches(char::REPLACEMENT_CHARACTER).len());
    check_limit(Quantity::TextBytes, text.len(), MAX_TEXT_BYTES)?;
    if text.contains('\0') {
        return Err(ErrorDetails::UnsupportedFormat { format: DataFormat::Binary }.into());
    }
    Ok(text)
}

/// chardetng rules out UTF-8 at the first invalid byte, so it cannot accept a truncated or damaged file. Legacy text
/// has more invalid bytes than valid multi-byte characters.
fn is_utf8(bytes: &[u8]) -> bool {
    let invalid_count = || bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum::<usize>();
    let valid_count = || bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii()).count();
    str::from_utf8(bytes).is_ok() || valid_count() > invalid_count()
}

fn guess_legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    let sample_end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + MAX_DETECTION_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], false);
    detector.guess(None, Utf8Detection::Deny)
}
