//! A network with one hidden layer of ReLUs over the signals. `training/` writes the model file.

use std::array::from_fn;
use std::sync::LazyLock;

use wide::f32x16;

use super::signals::Signals;

const UNIT_COUNT: usize = 16;
/// The scale of a product of an activation and an output weight.
const OUTPUT_UNIT: f64 = 1.0 / (1 << 25) as f64;

/// One value per hidden unit. All are small integers, so the sums are exact and equal on every target.
type UnitValues = [f32; UNIT_COUNT];

struct Network {
    offset: f64,
    output_weights: UnitValues,
    biases: UnitValues,
    signal_names: Vec<&'static str>,
    input_weights: Vec<UnitValues>,
}

/// Each line has a name and integers: the offset, the output weights, the biases, then each signal's weights.
static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let (mut names, mut rows) = (Vec::new(), Vec::new());
    for line in include_str!("../../../data/ranker-network.txt").lines().filter(|line| !line.starts_with('#')) {
        let mut fields = line.split(' ');
        names.extend(fields.next());
        rows.push(from_fn(|_| fields.next().map_or(0, |field| field.parse::<i32>().expect("an integer")) as f32));
    }
    let (signal_names, input_weights): (_, Vec<UnitValues>) = (names.split_off(3), rows.split_off(3));
    Network { offset: rows[0][0].into(), output_weights: rows[1], biases: rows[2], signal_names, input_weights }
});

/// Returns each sentence's score, or `None` if the model was trained on other signals.
pub fn predict_scores(signals: &Signals) -> Option<Vec<f64>> {
    let predict_score = |sentence| compute_output(compute_preactivations(signals, sentence).map(f64::from));
    (NETWORK.signal_names == signals.names).then(|| (0..signals.sentence_count).map(predict_score).collect())
}

fn compute_preactivations(signals: &Signals, sentence: usize) -> UnitValues {
    let mut sums = f32x16::from(NETWORK.biases);
    for (value, &weights) in signals.iter_row(sentence).zip(&NETWORK.input_weights) {
        sums += f32x16::splat(value.into()) * f32x16::from(weights);
    }
    sums.to_array()
}

fn compute_output(preactivations: [f64; UNIT_COUNT]) -> f64 {
    let products =
        preactivations.iter().zip(NETWORK.output_weights).map(|(sum, weight)| sum.max(0.0) * f64::from(weight));
    OUTPUT_UNIT * products.sum::<f64>() + NETWORK.offset / 1024.0
}

/// Attributes a score to the signals by DeepLIFT's rescale rule, relative to the document's mean signals. A signal
/// that is equal in all sentences therefore contributes exactly 0.
pub struct Explainer {
    mean_signals: Vec<f64>,
    mean_preactivations: [f64; UNIT_COUNT],
}

impl Explainer {
    pub fn new(signals: &Signals) -> Self {
        let (mut mean_signals, mut mean_preactivations) = (Vec::new(), NETWORK.biases.map(f64::from));
        for (signal, weights) in NETWORK.input_weights.iter().enumerate() {
            let total: f64 = signals.column(signal).iter().map(|&value| f64::from(value)).sum();
            let mean = total / signals.sentence_count as f64;
            mean_signals.push(mean);
            mean_preactivations.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += mean * f64::from(weight));
        }
        Self { mean_signals, mean_preactivations }
    }

    /// The score of the mean signals.
    pub fn compute_baseline(&self) -> f64 {
        compute_output(self.mean_preactivations)
    }

    /// Iterates over each signal's contribution. They sum to the score of `sentence` minus the baseline.
    pub fn iter_contributions(&self, signals: &Signals, sentence: usize) -> impl Iterator<Item = f64> {
        let preactivations = compute_preactivations(signals, sentence);
        let slopes: [f64; UNIT_COUNT] = from_fn(|unit| {
            let (value, mean) = (f64::from(preactivations[unit]), self.mean_preactivations[unit]);
            let slope =
                if value == mean { f64::from(value > 0.0) } else { (value.max(0.0) - mean.max(0.0)) / (value - mean) };
            OUTPUT_UNIT * slope * f64::from(NETWORK.output_weights[unit])
        });
        let deviations =
            signals.iter_row(sentence).zip(&self.mean_signals).map(|(value, mean)| f64::from(value) - mean);
        deviations.zip(&NETWORK.input_weights).map(move |(deviation, weights)| {
            deviation * weights.iter().zip(slopes).map(|(&weight, slope)| f64::from(weight) * slope).sum::<f64>()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::methods::ranker::signals::FeatureGroup;

    #[test]
    fn reordered_or_missing_signals_are_rejected() {
        let can_predict = |names: &[&'static str]| {
            let mut signals = Signals::new(1);
            names.iter().for_each(|name| signals.push_ratio(name, FeatureGroup::Base, &|_| 0.5));
            predict_scores(&signals).is_some()
        };
        let mut names = NETWORK.signal_names.clone();
        assert!(can_predict(&names));
        assert!(!can_predict(&names[1..]));
        names.swap(0, 1);
        assert!(!can_predict(&names));
    }
}
