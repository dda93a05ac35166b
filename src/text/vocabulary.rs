//! A string interner: distinct words or terms, with IDs in order of first occurrence.

use std::ops::Range;

use crate::unicode::word_map::{WordKey, WordMap};

#[derive(Default)]
pub struct Vocabulary {
    /// All words, concatenated.
    words: String,
    ends: Vec<u32>,
    ids: WordMap,
}

impl Vocabulary {
    pub fn with_capacity(count: usize) -> Self {
        Self {
            words: String::with_capacity(8 * count),
            ends: Vec::with_capacity(count),
            ids: WordMap::with_capacity(count),
        }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline(always)]
    fn get_range(&self, id: usize) -> Range<usize> {
        id.checked_sub(1).map_or(0, |previous| self.ends[previous] as usize)..self.ends[id] as usize
    }

    #[inline]
    pub fn get(&self, id: usize) -> &str {
        &self.words[self.get_range(id)]
    }

    #[inline(always)]
    pub fn get_key(&self, id: usize) -> WordKey<'_> {
        WordKey::load(&self.words, self.get_range(id))
    }

    pub fn iter_keys(&self) -> impl Iterator<Item = WordKey<'_>> {
        (0..self.len()).map(|id| self.get_key(id))
    }

    #[inline(always)]
    pub fn find(&self, key: WordKey) -> Option<u32> {
        self.ids.get(key)
    }

    /// Interns the word of `key` and returns its ID.
    pub fn add(&mut self, key: WordKey) -> u32 {
        let next_id = self.len() as u32;
        let id = *self.ids.get_or_insert(key, next_id);
        if id == next_id {
            self.words.push_str(key.word);
            self.ends.push(self.words.len() as u32);
        }
        id
    }

    /// Makes `find` return `id` for `spelling` too.
    pub fn add_alias(&mut self, spelling: WordKey, id: u32) {
        self.ids.get_or_insert(spelling, id);
    }
}
