//! Unigrams and bigrams of word prefixes, such as "we propos", with their trained weights and their cue classes.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use strum::EnumCount;

use super::cues::{Cue, CueSet};
use crate::lang::parse_entries;
use crate::text::{Document, Token};
use crate::unicode::chars::truncate_chars;
use crate::unicode::word_map::{WordKey, WordMap};

/// The scale of a weight in the file.
const WEIGHT_UNIT: f64 = 1.0 / 32.0;
const KEY_CHARS: usize = 6;
/// The key that precedes the first word of a sentence.
pub const START_KEY: &str = "^";
/// Paired with the suffix of a sentence's last word, which holds the tense and mood in Turkish.
pub const END_KEY: &str = "-";
const START_ID: u16 = 1;
const END_ID: u16 = 2;

#[derive(Clone, Copy, Default)]
struct NgramEntry {
    weight: i8,
    cues: CueSet,
}

#[derive(Default)]
struct NgramTable {
    /// ID 0 is any unlisted word.
    key_ids: WordMap,
    unigrams: Vec<NgramEntry>,
    bigrams: FxHashMap<(u16, u16), NgramEntry>,
}

impl NgramTable {
    fn intern_key(&mut self, key: &'static str) -> u16 {
        let key_id = *self.key_ids.get_or_insert(WordKey::new(to_key(key)), self.unigrams.len() as u32) as usize;
        self.unigrams.resize(self.unigrams.len().max(key_id + 1), NgramEntry::default());
        key_id as u16
    }

    /// Returns the entry of `ngram`, whose words are joined by `separator`, and inserts it if it is absent.
    fn get_or_insert(&mut self, ngram: &'static str, separator: char) -> &mut NgramEntry {
        if let Some((first, second)) = ngram.split_once(separator) {
            let bigram = (self.intern_key(first), self.intern_key(second));
            return self.bigrams.entry(bigram).or_default();
        }
        let key_id = self.intern_key(ngram);
        &mut self.unigrams[usize::from(key_id)]
    }

    fn get_key_id(&self, key: WordKey) -> u16 {
        self.key_ids.get(key).unwrap_or(0) as u16
    }

    fn get_bigram(&self, first: u16, second: u16) -> NgramEntry {
        let bigram = if first > 0 && second > 0 { self.bigrams.get(&(first, second)) } else { None };
        bigram.copied().unwrap_or_default()
    }
}

/// Each line of the weights file, which `training/` writes, has a weight and then the n-grams with that weight.
static TABLE: LazyLock<NgramTable> = LazyLock::new(|| {
    let mut table = NgramTable::default();
    for key in ["", START_KEY, END_KEY] {
        table.intern_key(key);
    }
    let lines = include_str!("../../../data/ranker-words.txt").lines().filter(|line| !line.starts_with('#'));
    for mut line in lines.map(|line| line.split(' ')) {
        let weight: i8 = line.next().and_then(|weight| weight.parse().ok()).expect("a weight");
        line.for_each(|ngram| table.get_or_insert(ngram, '_').weight = weight);
    }
    for (section, ngram) in parse_entries(include_str!("../../../data/ranker-cues.txt")) {
        let entry = table.get_or_insert(ngram, ' ');
        entry.cues = entry.cues.union(CueSet::new(section.parse().expect("a section is named after a Cue")));
    }
    table
});

/// Returns the lookup key of a folded word.
pub fn to_key(word: &str) -> &str {
    truncate_chars(word, KEY_CHARS)
}

/// Returns the key that follows `END_KEY` for the folded last word of a sentence.
pub fn to_suffix_key(word: &str) -> &str {
    &word[word.char_indices().nth_back(KEY_CHARS - 1).map_or(0, |(offset, _)| offset)..]
}

/// The factor that normalizes the weights of a sentence of `word_count` words.
pub fn compute_length_factor(word_count: usize) -> f64 {
    1.0 / (word_count as f64 + 4.0).sqrt()
}

/// The n-gram results of a sentence or heading.
#[derive(Clone, Copy)]
pub struct Wording {
    pub score: f64,
    /// The number of matches of each `Cue`.
    pub cue_counts: [u8; Cue::COUNT],
}

/// The key ID for each word ID of a document.
pub struct NgramMatcher(Vec<u16>);

impl NgramMatcher {
    pub fn new(document: &Document) -> Self {
        Self(document.words.iter_keys().map(|word| TABLE.get_key_id(word.truncate_chars(KEY_CHARS))).collect())
    }

    /// Iterates over the total weight and the cues of the n-grams that end at each token.
    pub fn iter_matches(&self, document: &Document, tokens: &[Token]) -> impl Iterator<Item = (f64, CueSet)> {
        let (table, mut previous) = (&*TABLE, START_ID);
        let suffix_id =
            tokens.last().map_or(0, |&last| table.get_key_id(WordKey::new(to_suffix_key(document.get_word(last)))));
        tokens.iter().enumerate().map(move |(index, token)| {
            let key_id = self.0[token.word as usize];
            let unigram = table.unigrams[usize::from(key_id)];
            let bigram = table.get_bigram(std::mem::replace(&mut previous, key_id), key_id);
            let suffix = table.get_bigram(END_ID, if index + 1 == tokens.len() { suffix_id } else { 0 });
            let weight = i32::from(unigram.weight) + i32::from(bigram.weight) + i32::from(suffix.weight);
            (WEIGHT_UNIT * f64::from(weight), unigram.cues.union(bigram.cues).union(suffix.cues))
        })
    }

    pub fn match_tokens(&self, document: &Document, tokens: &[Token]) -> Wording {
        let mut wording = Wording { score: 0.0, cue_counts: [0; Cue::COUNT] };
        for (weight, cues) in self.iter_matches(document, tokens) {
            wording.score += weight;
            cues.iter_indexes().for_each(|cue| wording.cue_counts[cue] = wording.cue_counts[cue].saturating_add(1));
        }
        wording.score *= compute_length_factor(tokens.len());
        wording
    }
}
