//! Reduces the eigenproblem by merging equivalent columns.
//!
//! Two sentences are equivalent if their shared terms have equal weights and their private terms have the same
//! squared norm p, like "Station 1 had rain" and "Station 2 had rain". A class of m such columns gives AᵀA the
//! eigenvalue p with multiplicity m − 1, which Lanczos cannot resolve for large m. The remaining problem has one
//! column per class, scaled by √m.

use indexmap::IndexMap;
use nalgebra::{DMatrix, DVector};
use rustc_hash::FxBuildHasher;

use super::dense::SymmetricOperator;
use crate::sort::{sort_ascending, sort_descending};
use crate::terms::SparseMatrix;

pub struct DuplicateColumns {
    /// Each sentence's class.
    pub sentence_classes: Vec<usize>,
    pub class_sizes: Vec<usize>,
    /// Each class's squared norm p.
    pub private_norms: Vec<f64>,
    /// The weights of terms that occur in several sentences, with one column per class.
    pub shared: SparseMatrix,
}

impl DuplicateColumns {
    pub fn new(matrix: &SparseMatrix) -> Self {
        let sentence_frequencies = matrix.count_row_entries();
        let mut classes = IndexMap::<_, usize, FxBuildHasher>::default();
        let mut classify = |sentence| {
            let (mut shared, mut private_entries): (Vec<_>, Vec<_>) =
                matrix.column(sentence).partition(|&(term, _)| sentence_frequencies[term] > 1);
            sort_ascending(&mut shared, |&(term, _)| term as i64);
            sort_descending(&mut private_entries, |&(_, weight)| -weight);
            let private_norm = private_entries.iter().fold(0.0, |sum: f64, (_, weight)| sum + weight * weight);
            let shared: Vec<_> = shared.into_iter().map(|(term, weight)| (term, weight.to_bits())).collect();
            let entry = classes.entry((shared, private_norm.to_bits()));
            let class = entry.index();
            *entry.or_default() += 1;
            class
        };
        let sentence_classes = (0..matrix.column_count()).map(&mut classify).collect();
        let mut duplicates = Self {
            sentence_classes,
            class_sizes: Vec::new(),
            private_norms: Vec::new(),
            shared: SparseMatrix::new(matrix.row_count()),
        };
        for ((shared, private_norm), size) in classes {
            let scale = (size as f64).sqrt();
            duplicates
                .shared
                .push_column(shared.into_iter().map(|(term, weight)| (term, scale * f64::from_bits(weight))));
            duplicates.private_norms.push(f64::from_bits(private_norm));
            duplicates.class_sizes.push(size);
        }
        duplicates
    }
}

/// AᵀA over the classes.
impl SymmetricOperator for DuplicateColumns {
    fn size(&self) -> usize {
        self.class_sizes.len()
    }

    fn multiply(&self, vector: &DVector<f64>) -> DVector<f64> {
        let by_term = self.shared.multiply(vector.as_slice());
        DVector::from_fn(self.size(), |class, _| {
            self.shared.dot(class, &by_term) + self.private_norms[class] * vector[class]
        })
    }

    fn to_dense(&self) -> DMatrix<f64> {
        let by_term = self.shared.transpose();
        let mut dense = DMatrix::from_diagonal(&DVector::from_column_slice(&self.private_norms));
        for (class, column) in dense.as_mut_slice().chunks_mut(self.size()).enumerate() {
            for (term, weight) in self.shared.column(class) {
                by_term.add_column(term, weight, column);
            }
        }
        dense
    }
}
