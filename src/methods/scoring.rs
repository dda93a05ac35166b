//! The traits that a method implements.

use super::contribution::ScoreContribution;

/// A method's result for one document.
pub trait Scoring {
    /// One score per sentence. For a greedy method, the score at selection time, or else the initial score.
    fn scores(&self) -> &[f64];

    /// Returns the contributions that sum to the score of `sentence`.
    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution>;

    /// Returns `Some` if the next selection depends on the previous ones.
    fn as_greedy(&mut self) -> Option<&mut dyn GreedyScorer> {
        None
    }
}

pub trait GreedyScorer {
    /// Returns the best sentence whose `is_candidate` is true, if any.
    fn select_next(&mut self, is_candidate: &[bool]) -> Option<usize>;

    /// Records that `sentence` is in the summary: it is pinned, or it was returned by `select_next` and fit the
    /// budget.
    fn mark_selected(&mut self, _sentence: usize) {}
}
