//! Size limits on the input.

use super::input::Input;
use crate::error::{Error, Quantity, check_limit};

/// The maximum size of a text, in UTF-8 bytes.
pub const MAX_TEXT_BYTES: usize = 20 * 1024 * 1024;

// Each item has a fixed memory cost. Prose of `MAX_TEXT_BYTES` reaches at most a third of these counts.
pub const MAX_SENTENCES: usize = 500_000;
pub const MAX_LINES: usize = 1_000_000;
pub const MAX_DISTINCT_WORDS: usize = 1_000_000;

/// Checks the limits that can be checked before segmentation, except `MAX_LINES` for plain text.
pub fn check_input_size(input: &Input) -> Result<(), Error> {
    let byte_count = match input {
        Input::Text(text) => text.len(),
        Input::Blocks(blocks) => blocks.iter().map(|block| block.text.len()).sum(),
        Input::Sentences { text, sentences } => text.len().max(sentences.iter().map(String::len).sum()),
    };
    check_limit(Quantity::TextBytes, byte_count, MAX_TEXT_BYTES)?;
    match input {
        Input::Text(_) => Ok(()),
        Input::Blocks(blocks) => check_limit(Quantity::Blocks, blocks.len(), MAX_LINES),
        Input::Sentences { sentences, .. } => check_limit(Quantity::Sentences, sentences.len(), MAX_SENTENCES),
    }
}
