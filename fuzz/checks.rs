//! The invariants that every reader's result must satisfy.

use ozet::{Input, Method, Options, Syntax};

/// Reads and summarizes `bytes`. An error is a valid outcome; a panic or an inconsistent result is not.
pub fn check_document(bytes: &[u8], syntax: Option<Syntax>) -> Option<ozet::Summary> {
    let input = ozet::read(bytes, syntax).ok()?;
    if let Input::Blocks(blocks) = &input {
        for block in blocks {
            assert!(block.anchors.is_sorted_by_key(|anchor| anchor.offset));
            // The WASM bindings slice the text at each offset.
            assert!(block.anchors.iter().all(|anchor| block.text.is_char_boundary(anchor.offset)));
        }
    }
    let summary = ozet::summarize(input, &Options { method: Some(Method::Lead), ..Options::default() }).ok()?;
    assert!(!summary.selected.is_empty() && summary.sentences.iter().all(|sentence| !sentence.text.is_empty()));
    assert!(summary.outline.iter().all(|entry| entry.level > 0 && entry.start <= summary.sentences.len()));
    Some(summary)
}
