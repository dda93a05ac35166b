//! The right singular vectors of A, which are the eigenvectors of AᵀA, grouped by singular value.

use std::ops::Range;

use nalgebra::DVector;

use super::duplicate_columns::DuplicateColumns;
use super::eigen;
use super::eigen::EQUALITY_TOLERANCE;
use crate::sort::{sort_ascending, sort_descending};
use crate::terms::SparseMatrix;

const MAX_TOP_TERMS: usize = 10;

pub struct Topics {
    topics: Vec<Topic>,
    sentence_classes: Vec<usize>,
    /// Whether `topics` has all non-zero singular values.
    is_complete: bool,
}

/// A singular value with its vector, or equal ones with their subspace.
pub struct Topic {
    /// σ²
    pub eigenvalue: f64,
    /// The 0-based ranks of these singular values, in descending order of value.
    pub ranks: Range<usize>,
    /// The shared terms with the highest weights, in descending order.
    pub top_terms: Vec<usize>,
    /// Indexed by duplicate class.
    squared_entries: Vec<f64>,
}

/// The origin of an eigenvalue.
enum EigenSource {
    Vector(DVector<f64>),
    /// The subspace of differences between the columns of this duplicate class.
    Class(usize),
}

impl Topics {
    pub fn new(matrix: &SparseMatrix, requested_count: usize) -> Self {
        let duplicates = DuplicateColumns::new(matrix);
        let (pairs, is_complete) = eigen::find_largest_eigenpairs(&duplicates, requested_count);
        let tolerance = pairs.first().map_or(0.0, |largest| EQUALITY_TOLERANCE * largest.value);
        // Eigenvalues below the last computed pair may be missing.
        let min = pairs.last().filter(|_| !is_complete).map_or(tolerance, |last| last.value - tolerance);
        let classes = (0..duplicates.class_sizes.len())
            .filter(|&class| duplicates.class_sizes[class] > 1 && duplicates.private_norms[class] > min);
        let mut sources: Vec<_> =
            pairs.into_iter().map(|pair| (pair.value, EigenSource::Vector(pair.vector))).collect();
        sources.extend(classes.map(|class| (duplicates.private_norms[class], EigenSource::Class(class))));
        sort_descending(&mut sources, |&(value, _)| value);
        let mut topics: Vec<Topic> = Vec::new();
        for group in sources.chunk_by(|a, b| a.0 - b.0 <= tolerance) {
            topics.push(Topic::new(group, &duplicates, topics.last().map_or(0, |last| last.ranks.end)));
        }
        Self { topics, sentence_classes: duplicates.sentence_classes, is_complete }
    }

    /// Whether the first `count` singular values, or all that exist, are computed.
    pub fn covers(&self, count: usize) -> bool {
        self.is_complete || self.get_by_rank(count - 1).is_some()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Topic> {
        self.topics.iter()
    }

    /// The topic of the singular value at `rank`.
    pub fn get_by_rank(&self, rank: usize) -> Option<&Topic> {
        self.topics.get(self.topics.partition_point(|topic| topic.ranks.end <= rank))
    }

    /// The square of a sentence's entry in a topic's vector, or of its length in the subspace.
    pub fn get_squared_entry(&self, topic: &Topic, sentence: usize) -> f64 {
        topic.squared_entries[self.sentence_classes[sentence]]
    }
}

impl Topic {
    fn new(group: &[(f64, EigenSource)], duplicates: &DuplicateColumns, first_rank: usize) -> Self {
        let mut squared_entries = vec![0.0; duplicates.class_sizes.len()];
        let mut term_weights = vec![0.0; duplicates.shared.row_count()];
        let mut count = 0;
        for (_, source) in group {
            match source {
                EigenSource::Vector(vector) => {
                    count += 1;
                    for (class, entry) in vector.iter().enumerate() {
                        squared_entries[class] += entry * entry / duplicates.class_sizes[class] as f64;
                    }
                    for (sum, weight) in term_weights.iter_mut().zip(duplicates.shared.multiply(vector.as_slice())) {
                        *sum += weight * weight;
                    }
                }
                &EigenSource::Class(class) => {
                    count += duplicates.class_sizes[class] - 1;
                    squared_entries[class] += 1.0 - 1.0 / duplicates.class_sizes[class] as f64;
                }
            }
        }
        let eigenvalue = group[0].0;
        Self {
            eigenvalue,
            ranks: first_rank..first_rank + count,
            top_terms: find_top_terms(&term_weights, eigenvalue),
            squared_entries,
        }
    }

    /// `topic:3`, or `topic:3-5` for a group.
    pub fn format_name(&self) -> String {
        match self.ranks.len() {
            1 => format!("topic:{}", self.ranks.end),
            _ => format!("topic:{}-{}", self.ranks.start + 1, self.ranks.end),
        }
    }
}

/// Returns the terms with over 0.5% of `total`, the sum of `weights`.
fn find_top_terms(weights: &[f64], total: f64) -> Vec<usize> {
    let mut terms: Vec<usize> = (0..weights.len()).filter(|&term| weights[term] > total / 200.0).collect();
    sort_ascending(&mut terms, |&term| -libm::round(weights[term] / total * 1e6) as i64);
    terms.truncate(MAX_TOP_TERMS);
    terms
}
