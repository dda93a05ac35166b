//! Removes the text that a message quotes from an earlier one.

use std::hash::{DefaultHasher, Hasher};

use rustc_hash::FxHashSet;

use crate::text::Block;

/// Text is compared as sequences of this many words, because quoting rewraps and trims it.
const SHINGLE_WORDS: usize = 3;
/// A quoted block is a repeat if this fraction of its shingles is known.
const MIN_KNOWN_RATIO: f64 = 0.8;
/// A block that is not marked as quoted is a repeat if it has this many words and all its shingles are known.
const MIN_UNMARKED_WORDS: usize = 8;

#[derive(Default)]
pub struct RepeatFilter {
    /// The hashes of the words and shingles of the earlier messages.
    known_hashes: FxHashSet<u64>,
}

impl RepeatFilter {
    /// Takes each block with its `is_quoted` flag. A quotation from a message that is not in the file remains.
    pub fn filter_message(&mut self, mut blocks: Vec<(Block, bool)>) -> Vec<(Block, bool)> {
        blocks.retain(|(block, is_quoted)| !self.is_repeat(&block.text, *is_quoted));
        let words: Vec<&str> = blocks.iter().flat_map(|(block, _)| split_words(&block.text)).collect();
        self.known_hashes.extend(words.windows(1).chain(words.windows(SHINGLE_WORDS)).map(hash_words));
        blocks
    }

    fn is_repeat(&self, text: &str, is_quoted: bool) -> bool {
        let words: Vec<&str> = split_words(text).collect();
        let shingles = words.windows(if words.len() < SHINGLE_WORDS { 1 } else { SHINGLE_WORDS });
        if !is_quoted && words.len() < MIN_UNMARKED_WORDS {
            return false;
        }
        let min_count = if is_quoted { MIN_KNOWN_RATIO } else { 1.0 } * shingles.len() as f64;
        shingles.filter(|shingle| self.known_hashes.contains(&hash_words(shingle))).count() as f64 >= min_count
    }
}

fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Not `FxHasher`, which has 32 bits in WASM and would collide there.
fn hash_words(words: &[&str]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(words.join(" ").as_bytes());
    hasher.finish()
}
