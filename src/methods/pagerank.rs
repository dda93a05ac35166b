//! PageRank over sentences, for `lexrank` and `textrank`. Edge weights are sums over shared terms, so an iteration
//! visits each entry of the term × sentence matrix and builds no sentence × sentence matrix.

use super::analysis::Analysis;
use super::contribution::{ScoreContribution, build_term_contributions};
use super::scoring::Scoring;
use crate::options::Settings;
use crate::terms::{SparseMatrix, TermIndex};
use crate::text::Document;

pub const DAMPING: f64 = 0.85;
/// Iteration stops when the L1 change in the scores is below this fraction of their sum.
const TOLERANCE: f64 = 1e-9;

/// Similarities between sentences, each a sum over the terms that the two share.
pub trait SimilarityGraph {
    /// Multiplies the similarity matrix by `outflows`. Calls `emit` with a sentence, a term and that term's part of
    /// the product, in term order.
    fn propagate(&self, outflows: &[f64], emit: impl FnMut(usize, usize, f64));
}

pub struct PageRank<'a> {
    document: &'a Document,
    terms: &'a TermIndex,
    base_score: f64,
    /// Each term's contribution to each sentence in the last iteration.
    term_scores: SparseMatrix,
    scores: Vec<f64>,
}

impl<'a> PageRank<'a> {
    /// The scores sum to `score_sum` if every sentence has an edge.
    pub fn new(analysis: &'a Analysis, settings: &Settings, graph: &impl SimilarityGraph, score_sum: f64) -> Self {
        let sentence_count = analysis.document.sentences.len();
        let base_score = (1.0 - DAMPING) * score_sum / sentence_count as f64;
        let iterate = |outflows: &[f64], start: f64| {
            let mut sums = vec![start; sentence_count];
            graph.propagate(outflows, |sentence, _, amount| sums[sentence] += amount);
            sums
        };
        let degrees = iterate(&vec![1.0; sentence_count], 0.0);
        let mut scores = vec![score_sum / sentence_count as f64; sentence_count];
        let outflows = loop {
            let compute_outflow =
                |(score, &degree): (&f64, &f64)| if degree > 0.0 { DAMPING * score / degree } else { 0.0 };
            let outflows: Vec<f64> = scores.iter().zip(&degrees).map(compute_outflow).collect();
            let previous = std::mem::replace(&mut scores, iterate(&outflows, base_score));
            if scores.iter().zip(previous).map(|(new, old)| (new - old).abs()).sum::<f64>() < TOLERANCE * score_sum {
                break outflows;
            }
        };
        let terms = analysis.get_terms(settings);
        let mut by_term = SparseMatrix::new(sentence_count);
        graph.propagate(&outflows, |sentence, term, amount| by_term.push(sentence, term, amount));
        Self { document: &analysis.document, terms, base_score, term_scores: by_term.transpose(), scores }
    }
}

impl Scoring for PageRank<'_> {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        let mut contributions =
            build_term_contributions(self.document, self.terms, sentence, self.term_scores.column(sentence));
        contributions.push(ScoreContribution::new("base", self.base_score));
        contributions
    }
}
