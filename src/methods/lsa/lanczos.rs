//! Thick-restart Lanczos iteration (Wu and Simon). When the basis is full, it is replaced by the best approximations
//! so far, so memory is proportional to the requested count however slowly the iteration converges.

use nalgebra::{DMatrix, DVector};

use super::dense::{Eigenpair, SymmetricOperator, solve_dense};
use crate::random::sample_uniform;

/// The maximum residual of a converged eigenpair, relative to the largest eigenvalue.
const CONVERGENCE_TOLERANCE: f64 = 1e-13;
/// The minimum number of basis vectors beyond the requested count.
const MIN_EXTRA_VECTORS: usize = 24;
/// The number of rows of the basis that a restart copies at a time.
const CHUNK_ROWS: usize = 256;

/// Returns up to `requested_count` of the largest pairs orthogonal to `found`, and whether they converged. Tightly
/// clustered eigenvalues may not converge; the current approximations are then returned.
pub fn run_lanczos(
    matrix: &impl SymmetricOperator,
    found: &[Eigenpair],
    requested_count: usize,
    seed: u64,
) -> (Vec<Eigenpair>, bool) {
    let extra_count = MIN_EXTRA_VECTORS.max(requested_count / 2);
    let max_basis_size = (matrix.size() - found.len()).min(requested_count + extra_count);
    let max_steps = 6 * requested_count + 300;
    let mut scale = found.first().map_or(0.0, |largest| largest.value);
    // The matrix in the coordinates of `basis`. The row and column after the basis hold the couplings to `next`.
    let mut projection = DMatrix::<f64>::zeros(max_basis_size + 1, max_basis_size + 1);
    let mut basis: Vec<DVector<f64>> = Vec::new();
    let mut next = DVector::from_fn(matrix.size(), |index, _| sample_uniform(seed, index) - 0.5);
    orthogonalize(&mut next, found, &basis);
    let mut step_count = 0;
    loop {
        step_count += 1;
        let (index, size) = (basis.len(), basis.len() + 1);
        basis.push(next.normalize());
        next = matrix.multiply(&basis[index]);
        projection[(index, index)] = next.dot(&basis[index]);
        for (&coupling, direction) in projection.column(index).iter().zip(&basis).filter(|(value, _)| **value != 0.0) {
            next.axpy(-coupling, direction, 1.0);
        }
        orthogonalize(&mut next, found, &basis);
        let beta: f64 = next.norm();
        (projection[(index, size)], projection[(size, index)]) = (beta, beta);
        scale = scale.max(projection[(index, index)]);
        let is_exhausted = beta <= CONVERGENCE_TOLERANCE * scale || found.len() + size == matrix.size();
        if !is_exhausted && size < max_basis_size {
            continue;
        }
        let mut pairs = solve_dense(DMatrix::from_fn(size, size, |row, column| projection[(row, column)]));
        let tolerance = CONVERGENCE_TOLERANCE * scale.max(pairs[0].value);
        let get_residual = |pair: &Eigenpair| beta * pair.vector[index];
        let has_converged =
            is_exhausted || pairs.iter().take(requested_count).all(|pair| get_residual(pair).abs() <= tolerance);
        let is_finished = has_converged || step_count >= max_steps;
        pairs.truncate(requested_count + if is_finished { 0 } else { extra_count / 3 });
        replace_with_ritz_vectors(&mut basis, &pairs);
        if is_finished {
            let to_pair = |(pair, vector): (&Eigenpair, _)| Eigenpair { value: pair.value, vector };
            return (pairs.iter().zip(basis).map(to_pair).collect(), has_converged);
        }
        projection.fill(0.0);
        for (row, pair) in pairs.iter().enumerate() {
            projection[(row, row)] = pair.value;
            (projection[(row, pairs.len())], projection[(pairs.len(), row)]) = (get_residual(pair), get_residual(pair));
        }
    }
}

/// Full reorthogonalization, since floating-point error reintroduces earlier directions.
fn orthogonalize(vector: &mut DVector<f64>, found: &[Eigenpair], basis: &[DVector<f64>]) {
    // A second pass is needed only if the first removes over half of the squared norm.
    for _ in 0..2 {
        let initial_norm_squared = vector.norm_squared();
        for other in found.iter().map(|pair| &pair.vector).chain(basis) {
            vector.axpy(-vector.dot(other), other, 1.0);
        }
        if vector.norm_squared() > 0.5 * initial_norm_squared {
            break;
        }
    }
}

/// Maps the vectors of `pairs` from the coordinates of `basis` to the original space, and stores them in `basis`.
fn replace_with_ritz_vectors(basis: &mut Vec<DVector<f64>>, pairs: &[Eigenpair]) {
    let row_count = basis[0].len();
    let mut chunks = vec![[0.0; CHUNK_ROWS]; pairs.len()];
    for rows in (0..row_count).step_by(CHUNK_ROWS).map(|start| start..row_count.min(start + CHUNK_ROWS)) {
        for (chunk, pair) in chunks.iter_mut().zip(pairs) {
            chunk.fill(0.0);
            for (factor, direction) in pair.vector.iter().zip(&*basis) {
                chunk
                    .iter_mut()
                    .zip(&direction.as_slice()[rows.clone()])
                    .for_each(|(sum, entry)| *sum += factor * entry);
            }
        }
        for (chunk, direction) in chunks.iter().zip(&mut *basis) {
            direction.as_mut_slice()[rows.clone()].copy_from_slice(&chunk[..rows.len()]);
        }
    }
    basis.truncate(pairs.len());
}
