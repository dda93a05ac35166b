//! Scales scores for display.

/// Scales `scores` to 0..1. Zero maps to 0 unless a score is negative.
pub fn normalize_scores(scores: &[f64]) -> Vec<f64> {
    let min = scores.iter().copied().fold(0.0, f64::min);
    let range = scores.iter().fold(f64::MIN_POSITIVE, |range, score| range.max(score - min));
    scores.iter().map(|score| (score - min) / range).collect()
}
