//! Latent semantic analysis of the weighted term × sentence matrix A = USVᵀ.

mod dense;
mod duplicate_columns;
mod eigen;
mod lanczos;
#[cfg(test)]
mod tests;
mod topics;
mod weighting;

use std::sync::{Arc, Mutex, OnceLock};

pub use topics::{Topic, Topics};

use crate::error::{Error, ErrorDetails};
use crate::options::Weighting;
use crate::terms::SparseMatrix;
use weighting::apply_weighting;

/// Pairs of a sentence count and the maximum topic count above it. Memory is proportional to topics × sentences.
pub const TOPIC_LIMITS: [(usize, usize); 2] = [(2000, 200), (50_000, 30)];

/// The number of buffer elements that `fill` clears in the time of clearing one sentence's entries individually.
const FILL_COST_RATIO: usize = 128;

fn find_topic_limit(sentence_count: usize) -> Option<(usize, usize)> {
    TOPIC_LIMITS.into_iter().rfind(|&(sentence_threshold, _)| sentence_count > sentence_threshold)
}

pub fn get_max_topics(sentence_count: usize) -> usize {
    find_topic_limit(sentence_count).map_or(sentence_count, |(_, max)| max)
}

/// `option` names the option that determines `actual`.
pub fn check_topic_limit(sentence_count: usize, actual: usize, option: &'static str) -> Result<(), Error> {
    match find_topic_limit(sentence_count) {
        Some((sentence_threshold, limit)) if actual > limit => {
            Err(ErrorDetails::TooManyTopics { option, actual, limit, sentence_threshold }.into())
        }
        _ => Ok(()),
    }
}

/// The weighted matrix for one `Weighting`, with its cached results.
pub struct Lsa {
    pub matrix: SparseMatrix,
    squared_lengths: OnceLock<Vec<f64>>,
    term_contributions: OnceLock<SparseMatrix>,
    topics: Mutex<Option<Arc<Topics>>>,
}

impl Lsa {
    pub fn new(counts: &SparseMatrix, weighting: Weighting) -> Self {
        Self {
            matrix: apply_weighting(weighting, counts),
            squared_lengths: OnceLock::new(),
            term_contributions: OnceLock::new(),
            topics: Mutex::default(),
        }
    }

    /// The squared length of each sentence's column in S²Vᵀ.
    pub fn get_squared_lengths(&self) -> &[f64] {
        self.squared_lengths.get_or_init(|| {
            let mut squares = vec![0.0; self.matrix.column_count()];
            self.visit_term_contributions(&mut |_, sentence, contribution| squares[sentence] += contribution);
            squares
        })
    }

    /// Each term's contribution to the squared lengths, with one column per sentence.
    pub fn get_term_contributions(&self) -> &SparseMatrix {
        self.term_contributions.get_or_init(|| {
            let mut contributions = SparseMatrix::new(self.matrix.column_count());
            self.visit_term_contributions(&mut |term, sentence, contribution| {
                contributions.push(sentence, term, contribution)
            });
            contributions.transpose()
        })
    }

    /// The length is ‖AᵀA eⱼ‖, so it needs no SVD: term t contributes A[t,j] × the dot product of column j of A and
    /// row t of AAᵀ. Computed row by row, the cost is the sum of the squared sentence lengths.
    fn visit_term_contributions(&self, visit: &mut dyn FnMut(usize, usize, f64)) {
        let (matrix, by_term) = (&self.matrix, self.matrix.transpose());
        let mut row = vec![0.0; matrix.row_count()];
        for term in 0..matrix.row_count() {
            let sentences = by_term.column(term);
            sentences.clone().for_each(|(sentence, weight)| matrix.add_column(sentence, weight, &mut row));
            sentences.clone().for_each(|(sentence, weight)| visit(term, sentence, weight * matrix.dot(sentence, &row)));
            if sentences.len() * FILL_COST_RATIO > row.len() {
                row.fill(0.0);
            } else {
                sentences.for_each(|(sentence, _)| matrix.column(sentence).for_each(|(other, _)| row[other] = 0.0));
            }
        }
    }

    /// Returns at least the first `requested_count` topics, or all of them if there are fewer.
    pub fn get_topics(&self, requested_count: usize) -> Arc<Topics> {
        let mut cached = self.topics.lock().expect("the mutex is not poisoned");
        // Grow geometrically: a slider or a greedy selection requests increasing counts.
        let requested_count = match cached.take_if(|topics| !topics.covers(requested_count)) {
            Some(_) => (2 * requested_count).min(get_max_topics(self.matrix.column_count())),
            None => requested_count,
        };
        cached.get_or_insert_with(|| Arc::new(Topics::new(&self.matrix, requested_count))).clone()
    }
}
