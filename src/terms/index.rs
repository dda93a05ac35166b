//! Maps words to terms, and builds the term × sentence matrix.

use std::ops::Range;

use super::matrix::SparseMatrix;
use super::token_type::TermNormalizer;
use crate::lang::{Profile, WordList};
use crate::text::{Document, Token, Vocabulary};
use crate::unicode::word_map::WordKey;
use crate::unicode::words::scan_words;

/// A document's terms under one token type, with or without the stop list.
pub struct TermIndex {
    normalizer: TermNormalizer,
    stoplist: bool,
    names: Vocabulary,
    /// For each word ID, its term ID and whether the stop list removes it.
    word_terms: Vec<(u32, bool)>,
    /// Term counts, with one row per term and one column per sentence.
    pub counts: SparseMatrix,
    /// Each term's count in the body.
    pub totals: Vec<f64>,
}

impl TermIndex {
    pub fn new(document: &Document, normalizer: TermNormalizer, stoplist: bool) -> Self {
        let mut names = Vocabulary::with_capacity(document.words.len());
        let words = document.words.iter_keys().zip(&document.lists);
        let word_terms = words.map(|(key, lists)| {
            (names.add(key.derive(&normalizer.normalize_word(key.word))), stoplist && lists.has(WordList::Stop))
        });
        let word_terms = word_terms.collect();
        let mut terms =
            Self { normalizer, stoplist, names, word_terms, counts: SparseMatrix::default(), totals: Vec::new() };
        let sentences = (0..document.sentences.len()).map(|sentence| document.get_sentence_tokens(sentence));
        terms.counts = SparseMatrix::from_counts(
            terms.len(),
            sentences.map(|tokens| tokens.iter().filter_map(|&token| terms.get_content_term(token))),
        );
        terms.totals = terms.counts.multiply(&vec![1.0; document.sentences.len()]);
        terms
    }

    /// Iterates over each sentence's token count after stop word removal.
    pub fn iter_sentence_lengths(&self) -> impl Iterator<Item = f64> {
        (0..self.counts.column_count())
            .map(|sentence| self.counts.column(sentence).fold(0.0, |sum, (_, count)| sum + count))
    }

    /// Returns each term's relative frequency in the body, after stop word removal.
    pub fn compute_probabilities(&self) -> Vec<f64> {
        let token_count = self.totals.iter().sum::<f64>().max(1.0);
        self.totals.iter().map(|total| total / token_count).collect()
    }

    /// The number of terms, including those of stop words.
    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn get_name(&self, term: usize) -> &str {
        self.names.get(term)
    }

    /// The term of `token`, even if it is a stop word.
    pub fn get_term(&self, token: Token) -> usize {
        self.word_terms[token.word as usize].0 as usize
    }

    /// The term of `token`, unless the stop list drops it.
    pub fn get_content_term(&self, token: Token) -> Option<usize> {
        let (term, is_stop_word) = self.word_terms[token.word as usize];
        (!is_stop_word).then_some(term as usize)
    }

    /// Returns the byte ranges of the tokens in `sentence` whose term passes `is_included`.
    pub fn find_spans(
        &self,
        document: &Document,
        sentence: usize,
        is_included: impl Fn(usize) -> bool,
    ) -> Vec<Range<usize>> {
        let tokens = document.get_sentence_tokens(sentence).iter();
        tokens
            .filter(|&&token| self.get_content_term(token).is_some_and(&is_included))
            .map(|token| token.range())
            .collect()
    }

    /// Looks up each word of an external `text`, such as a keyword.
    pub fn look_up_words(&self, text: &str, profile: &Profile) -> Vec<TermLookup> {
        let (mut lookups, mut folded) = (Vec::new(), String::new());
        scan_words(text, |range| {
            let word = profile.fold(WordKey::load(text, range), &mut folded);
            let name = self.normalizer.normalize_word(word.word);
            let term = self.names.find(WordKey::new(&name)).map(|term| term as usize);
            lookups.push(TermLookup {
                term,
                is_stop_word: self.stoplist && profile.lexicon.get_lists(word).has(WordList::Stop),
            });
        });
        lookups
    }
}

/// The result of looking up one external word.
pub struct TermLookup {
    /// The term ID, if the term occurs in the document.
    pub term: Option<usize>,
    /// Whether the stop list removes the word.
    pub is_stop_word: bool,
}
