//! Fuzzes format detection and the readers of text formats.
#![no_main]

mod checks;

use ozet::Syntax::{Eml, Html, Markdown, Mbox, Srt, Text, Vtt};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let syntaxes = [Text, Markdown, Html, Srt, Vtt, Eml, Mbox];
    checks::check_document(bytes, None);
    checks::check_document(bytes, Some(syntaxes[bytes.len() % syntaxes.len()]));
});
