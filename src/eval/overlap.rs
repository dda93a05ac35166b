//! Precision, recall and F between two sets.

use serde::Serialize;

use super::statistics::compute_mean;

/// Precision, recall and F, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Overlap {
    /// The percentage of selected items that are in the reference.
    pub precision: f64,
    /// The percentage of reference items that are selected.
    pub recall: f64,
    /// Their harmonic mean.
    pub f: f64,
}

impl Overlap {
    pub(crate) fn from_counts(shared_count: usize, actual_count: usize, expected_count: usize) -> Self {
        let to_percent = |numerator: usize, denominator: usize| 100.0 * numerator as f64 / denominator.max(1) as f64;
        Self {
            precision: to_percent(shared_count, actual_count),
            recall: to_percent(shared_count, expected_count),
            f: to_percent(2 * shared_count, actual_count + expected_count),
        }
    }

    /// `expected` must be sorted.
    pub(crate) fn compare_indexes(actual: &[usize], expected: &[usize]) -> Self {
        let shared_count = actual.iter().filter(|sentence| expected.binary_search(sentence).is_ok()).count();
        Self::from_counts(shared_count, actual.len(), expected.len())
    }

    /// The mean over `extracts`; `None` if there are none.
    pub(crate) fn compare_with_extracts(actual: &[usize], extracts: &[Vec<usize>]) -> Option<Self> {
        Self::compute_mean(extracts.iter().map(|expected| Self::compare_indexes(actual, expected)))
    }

    /// The mean over all ordered pairs of `extracts`.
    pub(crate) fn compute_agreement(extracts: &[Vec<usize>]) -> Option<Self> {
        let pairs = (0..extracts.len()).flat_map(|a| (0..extracts.len()).filter(move |&b| a != b).map(move |b| (a, b)));
        Self::compute_mean(pairs.map(|(a, b)| Self::compare_indexes(&extracts[a], &extracts[b])))
    }

    fn compute_mean(overlaps: impl Iterator<Item = Self> + Clone) -> Option<Self> {
        let average = |get_measure: fn(Self) -> f64| compute_mean(overlaps.clone().map(get_measure));
        Some(Self {
            precision: average(|overlap| overlap.precision)?,
            recall: average(|overlap| overlap.recall)?,
            f: average(|overlap| overlap.f)?,
        })
    }
}
