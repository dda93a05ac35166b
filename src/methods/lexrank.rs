//! Continuous LexRank (Erkan and Radev): PageRank over the cosines of tf-idf vectors. As in the paper, each
//! sentence has a self-loop.

use super::analysis::Analysis;
use super::pagerank::{PageRank, SimilarityGraph};
use crate::options::Settings;
use crate::terms::{SparseMatrix, TermIndex};

/// Unit vectors, stored with a column for each term.
pub struct CosineGraph(SparseMatrix);

impl CosineGraph {
    pub fn new(terms: &TermIndex) -> Self {
        let sentence_count = terms.counts.column_count();
        let compute_idf =
            |sentence_frequency: usize| libm::log(sentence_count as f64 / sentence_frequency.max(1) as f64);
        let idfs: Vec<f64> = terms.counts.count_row_entries().into_iter().map(compute_idf).collect();
        Self(terms.counts.normalize_columns(&idfs).transpose())
    }
}

impl SimilarityGraph for CosineGraph {
    fn propagate(&self, outflows: &[f64], mut emit: impl FnMut(usize, usize, f64)) {
        for term in 0..self.0.column_count() {
            let term_outflow = self.0.dot(term, outflows);
            self.0.column(term).for_each(|(sentence, weight)| emit(sentence, term, weight * term_outflow));
        }
    }
}

pub fn run_lexrank<'a>(analysis: &'a Analysis, settings: &Settings) -> PageRank<'a> {
    PageRank::new(analysis, settings, &CosineGraph::new(analysis.get_terms(settings)), 1.0)
}
