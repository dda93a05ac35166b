//! Computes the largest eigenpairs of a positive semi-definite matrix: densely if it is small or most pairs are
//! requested, otherwise by Lanczos iteration.

use super::dense::{Eigenpair, SymmetricOperator, solve_dense, sort_pairs};
use super::lanczos::run_lanczos;

/// Relative to the largest eigenvalue: a smaller difference counts as equality, and a smaller value as zero.
pub const EQUALITY_TOLERANCE: f64 = 1e-10;
const MAX_DENSE_SIZE: usize = 64;
/// The maximum number of additional copies of the last requested eigenvalue.
const MAX_MULTIPLICITY: usize = 50;

/// Returns at least the `requested_count` largest non-zero pairs in descending order, including ties with the last,
/// and whether they are all the non-zero pairs.
pub fn find_largest_eigenpairs(matrix: &impl SymmetricOperator, requested_count: usize) -> (Vec<Eigenpair>, bool) {
    if matrix.size() <= MAX_DENSE_SIZE.max(4 * requested_count) {
        let mut pairs = solve_dense(matrix.to_dense());
        let zero_threshold = EQUALITY_TOLERANCE * pairs[0].value;
        pairs.retain(|pair| pair.value > zero_threshold);
        return (pairs, true);
    }
    let pairs = run_deflated_lanczos(matrix, requested_count);
    let is_complete = pairs.len() < requested_count;
    (pairs, is_complete)
}

/// One Lanczos run finds a repeated eigenvalue only once, so this repeats it on the orthogonal complement of the
/// known eigenvectors until no eigenvalue is above the cutoff.
fn run_deflated_lanczos(matrix: &impl SymmetricOperator, requested_count: usize) -> Vec<Eigenpair> {
    let compute_cutoff = |found: &[Eigenpair]| {
        let tolerance = found.first().map_or(0.0, |largest| EQUALITY_TOLERANCE * largest.value);
        found.get(requested_count - 1).map_or(0.0, |last| last.value - tolerance).max(tolerance)
    };
    let mut found: Vec<Eigenpair> = Vec::new();
    for seed in 0.. {
        let (pairs, has_converged) =
            run_lanczos(matrix, &found, requested_count.saturating_sub(found.len()).max(1), seed);
        let is_finished = pairs[0].value <= compute_cutoff(&found);
        found.extend(pairs);
        sort_pairs(&mut found);
        let min = compute_cutoff(&found);
        found.retain(|pair| pair.value > min);
        if is_finished || !has_converged || found.len() >= (requested_count + MAX_MULTIPLICITY).min(matrix.size()) {
            break;
        }
    }
    found
}
