//! Term-based similarity of each sentence to the rest of the document and to the title.

use std::ops::Range;

use libm::log;
use rustc_hash::FxHashMap;

use super::structure::Structure;
use crate::terms::{SparseMatrix, TermIndex};
use crate::text::{BlockKind, Document};

/// The size of the opening, ending and following windows.
const WINDOW_SENTENCES: usize = 4;

const TYPICAL_SENTENCE_TERMS: f64 = 12.0;

pub struct Relevance {
    pub rows: Vec<SentenceRelevance>,
    /// For each term, the index of the first sentence that contains it.
    pub first_occurrences: Vec<usize>,
    pub is_title_term: Vec<bool>,
}

#[derive(Default)]
pub struct SentenceRelevance {
    /// The token count after stop word removal.
    pub length: f64,
    /// The sum of term weights; a weight grows with the term's sentence frequency.
    pub term_weight: f64,
    /// The sum of term weights, each divided by the term's sentence frequency so far.
    pub discounted_weight: f64,
    /// The fraction of its terms that occur in no other sentence.
    pub unique_term_ratio: f64,
    /// The sum of the log counts of its term bigrams.
    pub bigram_weight: f64,
    /// The number of its term bigrams that occur more than once.
    pub repeated_bigrams: f64,
    /// The sum of the weights of its terms that occur in a heading.
    pub heading_weight: f64,
    /// Its degree in TextRank's graph, with every other sentence taken to have `TYPICAL_SENTENCE_TERMS`.
    pub degree: f64,
    /// The sum of cosines to all later sentences, and to the sentences of the summary and the conclusion.
    pub later_cosine: f64,
    pub summary_cosine: f64,
    /// Cosines to the rest of the text and to the sentence before.
    pub document_cosine: f64,
    pub previous_cosine: f64,
    /// Sums of cosines to a few other sentences.
    pub opening_cosine: f64,
    pub ending_cosine: f64,
    pub following_cosine: f64,
    pub title_term_count: f64,
    /// The fraction of the title's IDF weight that it covers.
    pub title_coverage: f64,
}

/// Returns, for each bigram of non-stop terms in order of occurrence, its count in the body.
fn count_bigrams(document: &Document, terms: &TermIndex) -> Vec<u32> {
    let capacity = document.tokens.len() / 2;
    let mut first_indexes = FxHashMap::<u32, u32>::with_capacity_and_hasher(capacity, Default::default());
    // Each bigram has the index of its first occurrence, and `counts` is valid at that index.
    let (mut bigrams, mut counts) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
    for sentence in 0..document.sentences.len() {
        let mut previous = None;
        for term in document.get_sentence_tokens(sentence).iter().filter_map(|&token| terms.get_content_term(token)) {
            let Some(previous) = previous.replace(term) else { continue };
            // The hash is 32 bits on every target, so that collisions are platform-independent.
            let hash = (previous as u32).wrapping_mul(0x9e37_79b1) ^ term as u32;
            let first_index = *first_indexes.entry(hash).or_insert(bigrams.len() as u32);
            bigrams.push(first_index);
            counts.push(0);
            counts[first_index as usize] += 1;
        }
    }
    bigrams.into_iter().map(|first_index| counts[first_index as usize]).collect()
}

impl Relevance {
    pub fn new(document: &Document, terms: &TermIndex, structure: &Structure, is_title_term: Vec<bool>) -> Self {
        let (counts, sentence_count) = (&terms.counts, document.sentences.len());
        let sentence_frequencies = counts.count_row_entries();
        let logs: Vec<f64> = (0..=sentence_count + 1).map(|value| log(value.max(1) as f64)).collect();
        let idfs: Vec<f64> =
            sentence_frequencies.iter().map(|&frequency| logs[sentence_count + 1] - logs[frequency]).collect();
        // For languages without a stop list, the IDF factor limits the weight of the most frequent words.
        let get_weight = |term: usize| logs[sentence_frequencies[term]] * idfs[term].min(1.0);
        let title_weight: f64 = (0..terms.len()).filter(|&term| is_title_term[term]).map(|term| idfs[term]).sum();
        let mut bigram_counts = count_bigrams(document, terms).into_iter();

        let mut is_heading_term = vec![false; terms.len()];
        for block in document.blocks.iter().filter(|block| block.kind == BlockKind::Heading) {
            document.tokens[block.tokens.clone()]
                .iter()
                .for_each(|&token| is_heading_term[terms.get_term(token)] = true);
        }

        let (mut first_occurrences, mut running_counts) = (vec![usize::MAX; terms.len()], vec![0.0; terms.len()]);
        let compute_row = |sentence: usize| {
            let mut row = SentenceRelevance::default();
            let term_fraction = 1.0 / counts.column(sentence).len().max(1) as f64;
            for (term, occurrences) in counts.column(sentence) {
                running_counts[term] += 1.0;
                row.length += occurrences;
                row.term_weight += get_weight(term);
                row.discounted_weight += get_weight(term) / running_counts[term];
                row.unique_term_ratio += if sentence_frequencies[term] == 1 { term_fraction } else { 0.0 };
                row.degree += (sentence_frequencies[term] - 1) as f64;
                row.heading_weight += if is_heading_term[term] { get_weight(term) } else { 0.0 };
                row.title_term_count += f64::from(is_title_term[term]);
                row.title_coverage += if is_title_term[term] { idfs[term] / title_weight } else { 0.0 };
                first_occurrences[term] = first_occurrences[term].min(sentence);
            }
            for count in bigram_counts.by_ref().take((row.length as usize).saturating_sub(1)) {
                row.bigram_weight += logs[sentence_count.min(count as usize)];
                row.repeated_bigrams += f64::from(count > 1);
            }
            row.degree /= log(TYPICAL_SENTENCE_TERMS * (row.length + 1.0));
            row
        };
        let mut rows: Vec<SentenceRelevance> = (0..sentence_count).map(compute_row).collect();
        drop(bigram_counts);
        add_cosines(&mut rows, &counts.normalize_columns(&idfs), &|sentence| {
            structure.is_in_summary(document, sentence)
        });
        Self { rows, first_occurrences, is_title_term }
    }
}

fn add_cosines(rows: &mut [SentenceRelevance], vectors: &SparseMatrix, is_summary: &dyn Fn(usize) -> bool) {
    let sentence_count = rows.len();
    let sum_columns = |sentences: Range<usize>| {
        let mut sum = vec![0.0; vectors.row_count()];
        sentences.for_each(|sentence| vectors.add_column(sentence, 1.0, &mut sum));
        sum
    };
    let (opening, ending) =
        (0..sentence_count.min(WINDOW_SENTENCES), sentence_count.saturating_sub(WINDOW_SENTENCES)..sentence_count);
    let (document_sum, opening_sum, ending_sum) =
        (sum_columns(0..sentence_count), sum_columns(opening.clone()), sum_columns(ending.clone()));
    let document_squared_norm: f64 = document_sum.iter().map(|weight| weight * weight).sum();
    let (mut later_sum, mut summary_sum) = (document_sum.clone(), vec![0.0; vectors.row_count()]);
    for sentence in (0..sentence_count).filter(|&sentence| is_summary(sentence)) {
        vectors.add_column(sentence, 1.0, &mut summary_sum);
    }
    let mut sentence_vector = vec![0.0; vectors.row_count()];
    for (sentence, row) in rows.iter_mut().enumerate() {
        vectors.add_column(sentence, 1.0, &mut sentence_vector);
        let (self_product, document_product) =
            (vectors.dot(sentence, &sentence_vector), vectors.dot(sentence, &document_sum));
        let dot_excluding_self = |sum: &[f64], range: &Range<usize>| {
            vectors.dot(sentence, sum) - self_product * f64::from(range.contains(&sentence))
        };
        row.document_cosine = (document_product - self_product)
            / (document_squared_norm - 2.0 * document_product + self_product).max(1e-6).sqrt();
        (row.opening_cosine, row.ending_cosine) =
            (dot_excluding_self(&opening_sum, &opening), dot_excluding_self(&ending_sum, &ending));
        vectors.add_column(sentence, -1.0, &mut later_sum);
        row.later_cosine = vectors.dot(sentence, &later_sum);
        row.summary_cosine = vectors.dot(sentence, &summary_sum) - self_product * f64::from(is_summary(sentence));
        row.previous_cosine = sentence.checked_sub(1).map_or(0.0, |previous| vectors.dot(previous, &sentence_vector));
        row.following_cosine = (sentence + 1..sentence_count)
            .take(WINDOW_SENTENCES)
            .map(|later| vectors.dot(later, &sentence_vector))
            .sum();
        vectors.column(sentence).for_each(|(term, _)| sentence_vector[term] = 0.0);
    }
}
