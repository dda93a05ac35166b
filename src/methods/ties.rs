//! Compares scores so that floating-point error does not break ties.

use crate::sort::sort_ascending;

/// Rounds scores to integer multiples of 1e-9 × the maximum magnitude.
fn quantize_scores(scores: &[f64]) -> impl Iterator<Item = i64> {
    let max_magnitude = scores.iter().fold(f64::MIN_POSITIVE, |max_magnitude, score| max_magnitude.max(score.abs()));
    scores.iter().map(move |score| libm::round(score / max_magnitude * 1e9) as i64)
}

/// Returns the indexes of `scores` from the highest score to the lowest; ties go to the lowest index.
pub fn rank_by_score(scores: &[f64]) -> Vec<usize> {
    let keys: Vec<i64> = quantize_scores(scores).collect();
    let mut order: Vec<usize> = (0..scores.len()).collect();
    sort_ascending(&mut order, |&index| -keys[index]);
    order
}

/// Returns the index of the highest eligible score; ties go to the lowest index.
pub fn find_max_index(scores: &[f64], is_eligible: impl Fn(usize) -> bool) -> Option<usize> {
    let candidates = quantize_scores(scores).enumerate().filter(|&(index, _)| is_eligible(index));
    candidates.min_by_key(|&(_, score)| -score).map(|(index, _)| index)
}
