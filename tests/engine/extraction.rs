//! Helpers for the tests of file readers.

use ozet::{Block, ErrorDetails, Input, extract_document};

#[track_caller]
pub fn extract_blocks(file: impl AsRef<[u8]>) -> Vec<Block> {
    match extract_document(file.as_ref(), None, None).unwrap().input {
        Input::Blocks(blocks) => blocks,
        other => panic!("expected `Input::Blocks`, got {other:?}"),
    }
}

/// Formats each block as its kind, its level if it has one, and its text.
#[track_caller]
pub fn describe_blocks(file: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |block: &Block| {
        format!("{:?}{}: {}", block.kind, block.level.map_or(String::new(), |level| level.to_string()), block.text)
    };
    extract_blocks(file).iter().map(describe).collect()
}

#[track_caller]
pub fn extract_error(file: impl AsRef<[u8]>, file_name: Option<&str>) -> ErrorDetails {
    extract_document(file.as_ref(), file_name, None).unwrap_err().details().clone()
}
