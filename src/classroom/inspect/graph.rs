//! `lexrank` and `textrank`: the similarities, and the score that each sentence receives over them.

use serde::Serialize;

use super::contributions::Contribution;
use super::matrix::Matrix;
use super::pair_example::{ExplainedGraph, PairExample};
use crate::methods::DAMPING;
use crate::terms::TermIndex;

/// A similarity below this is rounding error.
const MIN_SIMILARITY: f64 = 1e-12;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Similarities {
    pub matrix: Matrix,
    /// Each sentence's total similarity to the sentences that are not displayed, if there are any.
    pub remainders: Option<Vec<f64>>,
    /// Each sentence's total similarity to all sentences.
    pub sums: Vec<f64>,
    pub example: Option<PairExample>,
}

/// Returns the similarities of `sentences`, and their addends: `base`, `sentence:INDEX` and `other-sentences`.
/// `score_sum` is that of `PageRank::new`.
pub fn inspect_graph(
    graph: &impl ExplainedGraph,
    terms: &TermIndex,
    scores: &[f64],
    score_sum: usize,
    sentences: &[usize],
) -> (Similarities, Vec<Vec<Contribution>>) {
    let sentence_count = scores.len();
    let multiply = |get_outflow: &dyn Fn(usize) -> f64| {
        let (outflows, mut inflows) =
            ((0..sentence_count).map(get_outflow).collect::<Vec<_>>(), vec![0.0; sentence_count]);
        graph.propagate(&outflows, |sentence, _, amount| inflows[sentence] += amount);
        inflows
    };
    let select_visible = |values: &[f64]| sentences.iter().map(|&sentence| values[sentence]).collect::<Vec<f64>>();
    let is_hidden = |sentence: usize| sentences.binary_search(&sentence).is_err();
    let sums = multiply(&|_| 1.0);
    let compute_outflow =
        |source: usize| if sums[source] > MIN_SIMILARITY { DAMPING * scores[source] / sums[source] } else { 0.0 };
    let hidden_inflows = multiply(&|source| if is_hidden(source) { compute_outflow(source) } else { 0.0 });
    let matrix =
        Matrix::new(sentences.iter().map(|&source| select_visible(&multiply(&|other| f64::from(other == source)))));

    let base = 1.0 - DAMPING;
    let explain_sentence = |(&sentence, row): (&usize, &Vec<f64>)| {
        let edges = sentences.iter().zip(row).filter(|&(_, &similarity)| similarity > MIN_SIMILARITY);
        let inflows = edges.map(|(&source, similarity)| {
            Contribution::new(format!("sentence:{source}"), similarity * compute_outflow(source))
                .with_expression(format!("{DAMPING} × {} × {similarity} / {}", scores[source], sums[source]))
        });
        let base_contribution = Contribution {
            expression: (score_sum == 1).then(|| format!("{base} / {sentence_count}")),
            ..Contribution::new("base", base * score_sum as f64 / sentence_count as f64)
        };
        inflows.chain([base_contribution, Contribution::new("other-sentences", hidden_inflows[sentence])]).collect()
    };
    let contributions = sentences.iter().zip(&matrix.rows).map(explain_sentence).collect();
    let remainders =
        (sentences.len() < sentence_count).then(|| select_visible(&multiply(&|other| f64::from(is_hidden(other)))));
    let example = PairExample::new(graph, terms, sentences, &matrix);
    (Similarities { matrix, example, remainders, sums: select_visible(&sums) }, contributions)
}
