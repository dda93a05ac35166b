//! A hash map from words to integers. Most of a summary's time is word lookups, so a word of up to 16 bytes is hashed
//! and compared as two integers.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::chars::truncate_chars;
use super::scanner::{ByteWindow, WINDOW_BYTES};

/// A word with its first 16 bytes loaded. No word contains a zero byte.
#[derive(Clone, Copy)]
pub struct WordKey<'a> {
    pub word: &'a str,
    /// Zero-padded past the end of `word`.
    pub window: ByteWindow,
}

impl<'a> WordKey<'a> {
    pub fn new(word: &'a str) -> Self {
        Self { word, window: ByteWindow::load(word, 0) }
    }

    /// Equal to `new(&text[range])`, but needs no branch on the length if more text follows.
    #[inline(always)]
    pub fn load(text: &'a str, range: Range<usize>) -> Self {
        Self { window: ByteWindow::load(text, range.start).truncate(range.len()), word: &text[range] }
    }

    /// Equal to `new(other)`, but reuses the loaded bytes if `other` is a prefix slice of this word, as most stems are.
    #[inline(always)]
    pub fn derive(self, other: &str) -> WordKey<'_> {
        match other.as_ptr() == self.word.as_ptr() && other.len() <= self.word.len() {
            true => WordKey { word: other, window: self.window.truncate(other.len()) },
            false => WordKey::new(other),
        }
    }

    /// Returns the key of the first `count` characters.
    #[inline(always)]
    pub fn truncate_chars(self, count: usize) -> Self {
        let char_starts = !self.window.is_between(0x80, 0xbf);
        let end = (0..count).fold(char_starts, |starts, _| starts & (starts - 1)).trailing_zeros() as usize;
        let word =
            if end < WINDOW_BYTES { &self.word[..end.min(self.word.len())] } else { truncate_chars(self.word, count) };
        Self { word, window: self.window.truncate(word.len()) }
    }

    #[inline(always)]
    fn to_inline(self) -> Option<InlineWord> {
        (self.word.len() <= WINDOW_BYTES).then(|| InlineWord(self.window.to_bytes()))
    }
}

#[derive(PartialEq, Eq)]
struct InlineWord([u8; WINDOW_BYTES]);

impl Hash for InlineWord {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u128(u128::from_le_bytes(self.0));
    }
}

/// It is not generic over the value, since each instance would add code to the widget.
#[derive(Default)]
pub struct WordMap {
    inline_words: FxHashMap<InlineWord, u32>,
    long_words: FxHashMap<Box<str>, u32>,
}

impl WordMap {
    pub fn with_capacity(count: usize) -> Self {
        Self { inline_words: FxHashMap::with_capacity_and_hasher(count, Default::default()), ..Self::default() }
    }

    #[inline]
    pub fn get(&self, key: WordKey) -> Option<u32> {
        match key.to_inline() {
            Some(word) => self.inline_words.get(&word).copied(),
            None => self.get_long(key.word),
        }
    }

    /// Returns the value of `key`, which is set to `value` if it has none.
    #[inline]
    pub fn get_or_insert(&mut self, key: WordKey, value: u32) -> &mut u32 {
        match key.to_inline() {
            Some(word) => self.inline_words.entry(word).or_insert(value),
            None => self.get_or_insert_long(key.word, value),
        }
    }

    #[inline(never)]
    fn get_long(&self, word: &str) -> Option<u32> {
        self.long_words.get(word).copied()
    }

    #[inline(never)]
    fn get_or_insert_long(&mut self, word: &str, value: u32) -> &mut u32 {
        self.long_words.entry(word.into()).or_insert(value)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn every_constructor_finds_the_same_entry(word in "[abşç語𠀀]{1,20}", count in 1..8_usize) {
            let prefix = truncate_chars(&word, count);
            let mut map = WordMap::default();
            map.get_or_insert(WordKey::new(prefix), 1);
            let whole_value = *map.get_or_insert(WordKey::new(&word), 2);
            prop_assert_eq!(whole_value == 1, prefix == word);
            let text = format!("x {word} and more text to load");
            let key = WordKey::load(&text, 2..2 + word.len());
            prop_assert_eq!(map.get(key), Some(whole_value));
            for prefix_key in [key.truncate_chars(count), key.derive(prefix), key.derive(&key.word[..prefix.len()])] {
                prop_assert_eq!((prefix_key.word, map.get(prefix_key)), (prefix, Some(1)));
            }
        }
    }
}
