//! The similarity of the two most similar displayed sentences, as a sum over their shared terms.

use libm::{hypot, log};
use serde::Serialize;

use super::contributions::{Contribution, sort_contributions};
use super::matrix::Matrix;
use crate::methods::{CosineGraph, OverlapGraph, SimilarityGraph};
use crate::terms::TermIndex;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PairExample {
    pub sentences: (usize, usize),
    pub contributions: Vec<Contribution>,
    pub similarity: f64,
}

pub trait ExplainedGraph: SimilarityGraph {
    /// Returns a function from a term to the arithmetic of its part in the similarity of `pair`.
    fn create_formatter(&self, terms: &TermIndex, pair: [usize; 2]) -> impl Fn(usize) -> String;
}

impl ExplainedGraph for CosineGraph {
    fn create_formatter(&self, terms: &TermIndex, pair: [usize; 2]) -> impl Fn(usize) -> String {
        let (sentence_count, frequencies) = (terms.counts.column_count(), terms.counts.count_row_entries());
        let compute_weight =
            |(term, count): (usize, f64)| count * log(sentence_count as f64 / frequencies[term] as f64);
        let norms = pair.map(|sentence| terms.counts.column(sentence).map(compute_weight).fold(0.0, hypot));
        move |term| {
            let get_count =
                |sentence| terms.counts.column(sentence).find(|&(row, _)| row == term).map_or(0.0, |entry| entry.1);
            let (counts, frequency) = (pair.map(get_count), frequencies[term]);
            format!(
                "{} × {} × ln({sentence_count} / {frequency})^2 / ({} × {})",
                counts[0], counts[1], norms[0], norms[1]
            )
        }
    }
}

impl ExplainedGraph for OverlapGraph {
    fn create_formatter(&self, _: &TermIndex, pair: [usize; 2]) -> impl Fn(usize) -> String {
        move |_| match pair.map(|sentence| self.lengths[sentence]) {
            [1, 1] => "1 / ln(2)".into(),
            [first, second] => format!("1 / (ln({first}) + ln({second}))"),
        }
    }
}

impl PairExample {
    /// `matrix` has the similarities of `sentences`. Returns `None` if no two of them share a term.
    pub(super) fn new(
        graph: &impl ExplainedGraph,
        terms: &TermIndex,
        sentences: &[usize],
        matrix: &Matrix,
    ) -> Option<Self> {
        let cells =
            (0..sentences.len()).flat_map(|row| (0..row).map(move |column| (matrix.rows[row][column], column, row)));
        let (similarity, column, row) = cells.filter(|cell| cell.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let pair = [sentences[column], sentences[row]];
        let (mut outflows, mut contributions) = (vec![0.0; terms.counts.column_count()], Vec::new());
        let format_term = graph.create_formatter(terms, pair);
        outflows[pair[0]] = 1.0;
        graph.propagate(&outflows, |sentence, term, amount| {
            if sentence == pair[1] && amount > 0.0 {
                let contribution = Contribution::new(format!("term:{}", terms.get_name(term)), amount);
                contributions.push(contribution.with_expression(format_term(term)));
            }
        });
        Some(Self { sentences: pair.into(), contributions: sort_contributions(contributions), similarity })
    }
}
