//! The types of an eigenproblem, and its dense solution.

use nalgebra::{DMatrix, DVector};

use crate::sort::sort_descending;

pub trait SymmetricOperator {
    fn size(&self) -> usize;
    fn multiply(&self, vector: &DVector<f64>) -> DVector<f64>;
    fn to_dense(&self) -> DMatrix<f64>;
}

pub struct Eigenpair {
    pub value: f64,
    pub vector: DVector<f64>,
}

/// Returns all eigenpairs in descending order.
pub fn solve_dense(matrix: DMatrix<f64>) -> Vec<Eigenpair> {
    let eigen = matrix.symmetric_eigen();
    let columns = eigen.eigenvalues.iter().zip(eigen.eigenvectors.column_iter());
    let mut pairs: Vec<Eigenpair> =
        columns.map(|(&value, vector)| Eigenpair { value, vector: vector.into_owned() }).collect();
    sort_pairs(&mut pairs);
    pairs
}

pub fn sort_pairs(pairs: &mut [Eigenpair]) {
    sort_descending(pairs, |pair| pair.value);
}
