//! Means, deviations and intervals over documents.

use serde::Serialize;

use crate::random::sample_uniform;

const RESAMPLE_COUNT: usize = 2000;

/// The mean and standard deviation of a measure over documents.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Spread {
    /// The arithmetic mean.
    pub mean: f64,
    /// The sample standard deviation; 0 for one document.
    pub sd: f64,
}

/// A mean difference, with its 95% bootstrap interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Interval {
    /// The mean.
    pub difference: f64,
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

pub fn compute_mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    (count > 0.0).then_some(sum / count)
}

impl Spread {
    pub(super) fn new(values: impl Iterator<Item = f64> + Clone) -> Option<Self> {
        let mean = compute_mean(values.clone())?;
        let sum_of_squares: f64 = values.clone().map(|value| (value - mean) * (value - mean)).sum();
        Some(Self { mean, sd: (sum_of_squares / (values.count() - 1).max(1) as f64).sqrt() })
    }
}

impl Interval {
    /// Resamples the documents' differences, with a fixed seed.
    pub(super) fn new(differences: &[f64]) -> Option<Self> {
        let (count, difference) = (differences.len(), compute_mean(differences.iter().copied())?);
        let resample = |seed: usize| {
            let draws = (0..count).map(|draw| differences[(sample_uniform(seed as u64, draw) * count as f64) as usize]);
            draws.sum::<f64>() / count as f64
        };
        let mut means: Vec<f64> = (0..RESAMPLE_COUNT).map(resample).collect();
        means.sort_unstable_by(f64::total_cmp);
        Some(Self {
            difference,
            low: means[RESAMPLE_COUNT / 40],
            high: means[RESAMPLE_COUNT - 1 - RESAMPLE_COUNT / 40],
        })
    }
}
