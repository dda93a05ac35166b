//! ROUGE F on lower-cased runs of letters and digits, with no stemming. Each Han or kana character is a word.

use rapidfuzz::distance::lcs_seq;
use rustc_hash::FxHashMap;

use super::overlap::Overlap;
use crate::error::{Error, Quantity, check_limit};
use crate::text::Document;
use crate::unicode::chars::is_unspaced;

/// The cost of ROUGE-L is the product of the two lengths.
const MAX_ABSTRACT_WORDS: usize = 10_000;

/// A document's sentences and abstracts as sequences of word IDs.
pub struct Rouge {
    sentences: Vec<Vec<u32>>,
    abstracts: Vec<Ngrams>,
}

struct Ngrams {
    words: Vec<u32>,
    /// The sorted unigrams and bigrams.
    sorted: [Vec<u64>; 2],
}

impl Ngrams {
    fn new(words: Vec<u32>) -> Self {
        let sorted = [1, 2].map(|size| {
            let pack = |ngram: &[u32]| ngram.iter().fold(0, |packed, &word| packed << 32 | u64::from(word));
            let mut ngrams: Vec<u64> = words.windows(size).map(pack).collect();
            ngrams.sort_unstable();
            ngrams
        });
        Self { words, sorted }
    }
}

fn split_words(mut text: &str) -> impl Iterator<Item = &str> {
    // The scripts without spaces that precede U+3000 are alphabets, such as Thai.
    let is_han_or_kana = |c: char| c >= '\u{3000}' && is_unspaced(c) || ('\u{ff66}'..='\u{ff9f}').contains(&c);
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let first = text.chars().next()?;
        let end = text.find(|c: char| !c.is_alphanumeric() || is_han_or_kana(c)).unwrap_or(text.len());
        let word;
        (word, text) = text.split_at(end.max(first.len_utf8()));
        Some(word)
    })
}

/// Returns the size of the multiset intersection of two sorted slices.
fn count_shared(candidate: &[u64], reference: &[u64]) -> usize {
    let mut reference = reference.iter().peekable();
    let is_matched = |ngram: &&u64| {
        while reference.next_if(|other| other < ngram).is_some() {}
        reference.next_if_eq(ngram).is_some()
    };
    candidate.iter().filter(is_matched).count()
}

impl Rouge {
    /// Returns `None` if `abstracts` is empty.
    pub fn new(document: &Document, abstracts: &[String]) -> Result<Option<Self>, Error> {
        if abstracts.is_empty() {
            return Ok(None);
        }
        let (mut word_ids, mut folded) = (FxHashMap::<String, u32>::default(), String::new());
        let mut tokenize = |text: &str| -> Vec<u32> {
            document.profile.write_folded(text, &mut folded);
            let intern_word = |word: &str| {
                let next_id = word_ids.len() as u32;
                word_ids.get(word).copied().unwrap_or_else(|| *word_ids.entry(word.into()).or_insert(next_id))
            };
            split_words(&folded).map(intern_word).collect()
        };
        let abstracts: Vec<Ngrams> = abstracts.iter().map(|text| Ngrams::new(tokenize(text))).collect();
        let max_length = abstracts.iter().map(|ngrams| ngrams.words.len()).max().unwrap_or(0);
        check_limit(Quantity::AbstractWords, max_length, MAX_ABSTRACT_WORDS)?;
        let sentences =
            (0..document.sentences.len()).map(|sentence| tokenize(document.get_sentence_text(sentence))).collect();
        Ok(Some(Self { sentences, abstracts }))
    }

    /// ROUGE-1, -2 and -L of the sentences joined, each the mean over the abstracts.
    pub fn score_selection(&self, selected: &[usize]) -> [f64; 3] {
        let candidate =
            Ngrams::new(selected.iter().flat_map(|&sentence| self.sentences[sentence].iter().copied()).collect());
        let mut means = [0.0; 3];
        for reference in &self.abstracts {
            let [unigram_overlap, bigram_overlap] = [0, 1].map(|size| {
                let (candidate, reference) = (&candidate.sorted[size], &reference.sorted[size]);
                Overlap::from_counts(count_shared(candidate, reference), candidate.len(), reference.len())
            });
            let lcs_length = lcs_seq::similarity(reference.words.iter().copied(), candidate.words.iter().copied());
            let lcs_overlap = Overlap::from_counts(lcs_length, candidate.words.len(), reference.words.len());
            for (mean, overlap) in means.iter_mut().zip([unigram_overlap, bigram_overlap, lcs_overlap]) {
                *mean += overlap.f / self.abstracts.len() as f64;
            }
        }
        means
    }
}
