//! A sparse matrix in compressed sparse column format.

use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct SparseMatrix {
    row_count: usize,
    /// Shared by the weightings of one matrix.
    pattern: Arc<SparsityPattern>,
    values: Vec<f64>,
}

#[derive(Clone, Default)]
struct SparsityPattern {
    /// The end offset of each column in `rows`.
    ends: Vec<usize>,
    rows: Vec<u32>,
}

impl SparseMatrix {
    pub fn new(row_count: usize) -> Self {
        Self { row_count, ..Self::default() }
    }

    /// Counts the occurrences of each row index in each column. Entries are in order of first occurrence.
    pub fn from_counts(row_count: usize, columns: impl Iterator<Item = impl Iterator<Item = usize>>) -> Self {
        let (mut ends, mut rows, mut values) = (Vec::new(), Vec::new(), Vec::new());
        let mut last_entry_indexes = vec![usize::MAX; row_count];
        for column in columns {
            let start = rows.len();
            for row in column {
                if (start..rows.len()).contains(&last_entry_indexes[row]) {
                    values[last_entry_indexes[row]] += 1.0;
                } else {
                    last_entry_indexes[row] = rows.len();
                    rows.push(row as u32);
                    values.push(1.0);
                }
            }
            ends.push(rows.len());
        }
        Self { row_count, pattern: Arc::new(SparsityPattern { ends, rows }), values }
    }

    pub fn push_column(&mut self, entries: impl Iterator<Item = (usize, f64)>) {
        let SparsityPattern { ends, rows } = Arc::make_mut(&mut self.pattern);
        for (row, value) in entries {
            rows.push(row as u32);
            self.values.push(value);
        }
        ends.push(rows.len());
    }

    /// Adds an entry to the last column or a later one.
    pub fn push(&mut self, row: usize, column: usize, value: f64) {
        let SparsityPattern { ends, rows } = Arc::make_mut(&mut self.pattern);
        ends.resize(column + 1, rows.len());
        rows.push(row as u32);
        self.values.push(value);
        ends[column] += 1;
    }

    /// Returns a copy with `transform` applied to each column's row indexes and values.
    pub fn map_columns(&self, mut transform: impl FnMut(&[u32], &mut [f64])) -> Self {
        let mut copy = self.clone();
        for entry_range in (0..self.column_count()).map(|column| self.get_entry_range(column)) {
            transform(&self.pattern.rows[entry_range.clone()], &mut copy.values[entry_range]);
        }
        copy
    }

    /// Multiplies each row by its element of `factors`, then scales each non-zero column to unit length.
    pub fn normalize_columns(&self, factors: &[f64]) -> Self {
        self.map_columns(|rows, values| {
            rows.iter().zip(&mut *values).for_each(|(&row, value)| *value *= factors[row as usize]);
            let length = values.iter().map(|value| value * value).sum::<f64>().sqrt().max(f64::MIN_POSITIVE);
            values.iter_mut().for_each(|value| *value /= length);
        })
    }

    pub fn row_count(&self) -> usize {
        self.row_count
    }

    pub fn column_count(&self) -> usize {
        self.pattern.ends.len()
    }

    fn get_entry_range(&self, column: usize) -> Range<usize> {
        column.checked_sub(1).map_or(0, |previous| self.pattern.ends[previous])..self.pattern.ends[column]
    }

    /// The rows and values of a column's entries.
    pub fn column(&self, column: usize) -> impl ExactSizeIterator<Item = (usize, f64)> + Clone {
        let entry_range = self.get_entry_range(column);
        self.pattern.rows[entry_range.clone()]
            .iter()
            .zip(&self.values[entry_range])
            .map(|(&row, &value)| (row as usize, value))
    }

    /// The product of a column and a dense vector with an element for each row.
    pub fn dot(&self, column: usize, vector: &[f64]) -> f64 {
        self.column(column).fold(0.0, |sum, (row, value)| sum + value * vector[row])
    }

    /// Adds `factor` times a column to a dense vector.
    pub fn add_column(&self, column: usize, factor: f64, vector: &mut [f64]) {
        for (row, value) in self.column(column) {
            vector[row] += factor * value;
        }
    }

    /// Returns `self` × `vector`; `vector.len()` must equal `column_count()`.
    pub fn multiply(&self, vector: &[f64]) -> Vec<f64> {
        let mut product = vec![0.0; self.row_count];
        for (column, &factor) in vector.iter().enumerate() {
            self.add_column(column, factor, &mut product);
        }
        product
    }

    /// Returns the number of stored entries in each row.
    pub fn count_row_entries(&self) -> Vec<usize> {
        let mut lengths = vec![0; self.row_count];
        for &row in &self.pattern.rows {
            lengths[row as usize] += 1;
        }
        lengths
    }

    pub fn transpose(&self) -> Self {
        let mut next_offsets = self.count_row_entries();
        let mut total = 0;
        for slot in &mut next_offsets {
            total += std::mem::replace(slot, total);
        }
        let (mut rows, mut values) = (vec![0; total], vec![0.0; total]);
        for column in 0..self.column_count() {
            for (row, value) in self.column(column) {
                (rows[next_offsets[row]], values[next_offsets[row]]) = (column as u32, value);
                next_offsets[row] += 1;
            }
        }
        Self { row_count: self.column_count(), pattern: Arc::new(SparsityPattern { ends: next_offsets, rows }), values }
    }
}
