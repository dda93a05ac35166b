//! TextRank (Mihalcea and Tarau): PageRank, where two sentences' similarity is the number of terms
//! that they share over the sum of the logarithms of their lengths.
//!
//! Sentences of equal length have equal edge weights per term, so bucketing by length makes an iteration linear.

use super::analysis::Analysis;
use super::pagerank::{PageRank, SimilarityGraph};
use crate::options::Settings;
use crate::terms::{SparseMatrix, TermIndex};

/// Lengths are clamped to this value, which bounds the number of buckets.
const MAX_LENGTH: usize = 100;

pub struct OverlapGraph {
    by_term: SparseMatrix,
    /// Each sentence's token count after stop word removal.
    pub lengths: Vec<usize>,
    /// The edge weight per shared term, for each pair of lengths.
    edge_weights: Vec<Vec<f64>>,
}

impl OverlapGraph {
    pub fn new(terms: &TermIndex) -> Self {
        let lengths: Vec<usize> =
            terms.iter_sentence_lengths().map(|length| (length as usize).min(MAX_LENGTH)).collect();
        let logs: Vec<f64> = (0..=lengths.iter().copied().max().unwrap_or(0)).map(|n| libm::log(n as f64)).collect();
        // Two sentences of one word would divide by zero.
        let compute_row = |a: &f64| logs.iter().map(|b| 1.0 / (a + b).max(std::f64::consts::LN_2)).collect();
        Self { by_term: terms.counts.transpose(), lengths, edge_weights: logs.iter().map(compute_row).collect() }
    }
}

impl SimilarityGraph for OverlapGraph {
    fn propagate(&self, outflows: &[f64], mut emit: impl FnMut(usize, usize, f64)) {
        let (mut buckets, mut used_lengths) = ([None; MAX_LENGTH + 1], Vec::new());
        let mut inflows = [0.0; MAX_LENGTH + 1];
        for term in 0..self.by_term.column_count() {
            let postings = self.by_term.column(term).map(|(sentence, _)| (sentence, self.lengths[sentence]));
            if postings.len() < 2 {
                continue;
            }
            for (sentence, length) in postings.clone() {
                *buckets[length].get_or_insert_with(|| {
                    used_lengths.push(length);
                    0.0
                }) += outflows[sentence];
            }
            for &length in &used_lengths {
                let edge_weights = &self.edge_weights[length];
                inflows[length] =
                    used_lengths.iter().map(|&other| edge_weights[other] * buckets[other].unwrap_or(0.0)).sum();
            }
            for (sentence, length) in postings {
                emit(sentence, term, inflows[length] - self.edge_weights[length][length] * outflows[sentence]);
            }
            used_lengths.drain(..).for_each(|length| buckets[length] = None);
        }
    }
}

pub fn run_textrank<'a>(analysis: &'a Analysis, settings: &Settings) -> PageRank<'a> {
    PageRank::new(
        analysis,
        settings,
        &OverlapGraph::new(analysis.get_terms(settings)),
        analysis.document.sentences.len() as f64,
    )
}
