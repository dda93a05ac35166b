//! Applies a `Weighting` to the term × sentence matrix.

use crate::options::Weighting::{AI, AN, BI, BN, LI, LN, NI, NN};

use crate::options::Weighting;
use crate::terms::SparseMatrix;

/// An absent term has weight 0 under every scheme, so the matrix stays sparse.
pub fn apply_weighting(weighting: Weighting, counts: &SparseMatrix) -> SparseMatrix {
    let get_global_weight =
        |sentence_frequency| compute_global_weight(weighting, counts.column_count(), sentence_frequency);
    let global_weights: Vec<f64> = counts.count_row_entries().into_iter().map(get_global_weight).collect();
    counts.map_columns(|terms, values| {
        let max_count = values.iter().fold(0.0, |max_count, count| count.max(max_count));
        for (&term, value) in terms.iter().zip(values) {
            *value = compute_local_weight(weighting, *value, max_count) * global_weights[term as usize];
        }
    })
}

fn compute_local_weight(weighting: Weighting, count: f64, max_count: f64) -> f64 {
    match weighting {
        NN | NI => count,
        BN | BI => 1.0,
        AN | AI => 0.5 + 0.5 * count / max_count,
        LN | LI if count == 1.0 => std::f64::consts::LN_2,
        LN | LI => libm::log(1.0 + count),
    }
}

fn compute_global_weight(weighting: Weighting, sentence_count: usize, sentence_frequency: usize) -> f64 {
    match weighting {
        NN | BN | AN | LN => 1.0,
        NI | BI | AI | LI => libm::log(sentence_count as f64 / sentence_frequency.max(1) as f64) + 1.0,
    }
}
