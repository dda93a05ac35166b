//! The storage and quantization of the model's input signals.

use std::ops::Range;

/// The reason name under which a signal's contribution is reported.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumCount, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FeatureGroup {
    Position,
    Section,
    Length,
    NewTerms,
    MainTerms,
    Neighbours,
    Title,
    Specifics,
    Form,
    Wording,
    /// Document-level signals, equal for every sentence.
    Base,
}

/// An upper bound on the number of signals, for allocation.
const MAX_SIGNALS: usize = 100;

/// One byte per signal and sentence, stored by signal.
pub struct Signals {
    pub sentence_count: usize,
    pub names: Vec<&'static str>,
    pub groups: Vec<FeatureGroup>,
    bytes: Vec<u8>,
}

impl Signals {
    pub fn new(sentence_count: usize) -> Self {
        let bytes = Vec::with_capacity(MAX_SIGNALS * sentence_count);
        Self { sentence_count, names: Vec::new(), groups: Vec::new(), bytes }
    }

    pub fn column(&self, signal: usize) -> &[u8] {
        &self.bytes[signal * self.sentence_count..][..self.sentence_count]
    }

    /// Iterates over all signals of `sentence`.
    pub fn iter_row(&self, sentence: usize) -> impl Iterator<Item = u8> {
        self.bytes[sentence..].iter().step_by(self.sentence_count).copied()
    }

    /// Adds a signal with values in 0..=1.
    pub fn push_ratio(&mut self, name: &'static str, group: FeatureGroup, get_value: &dyn Fn(usize) -> f64) {
        self.push_signal(name, group, get_value);
    }

    fn push_signal(&mut self, name: &'static str, group: FeatureGroup, get_value: impl Fn(usize) -> f64) {
        self.names.push(name);
        self.groups.push(group);
        self.bytes.extend((0..self.sentence_count).map(|sentence| (255.0 * get_value(sentence) + 0.5) as u8));
    }

    /// Adds a non-negative signal, mapped to 0..1 so that `scale_point` becomes 0.5.
    pub fn push_count(
        &mut self,
        name: &'static str,
        group: FeatureGroup,
        scale_point: f64,
        get_value: &dyn Fn(usize) -> f64,
    ) {
        self.push_signal(name, group, |sentence| 1.0 - scale_point / (get_value(sentence) + scale_point));
    }

    /// Adds the mean of the signal named `source` over a range of sentences.
    pub fn push_mean(
        &mut self,
        name: &'static str,
        group: FeatureGroup,
        source: &str,
        get_range: &dyn Fn(usize) -> Range<usize>,
    ) {
        let source = self.names.iter().position(|&name| name == source).expect("`source` was added earlier");
        let mut prefix_sums = vec![0];
        prefix_sums.extend(self.column(source).iter().scan(0, |sum, &value| {
            *sum += u32::from(value);
            Some(*sum)
        }));
        self.push_ratio(name, group, &|sentence| {
            let range = get_range(sentence);
            f64::from(prefix_sums[range.end] - prefix_sums[range.start]) / (255.0 * range.len() as f64)
        });
    }

    /// Adds the z-score of `values` within the document.
    pub fn push_z_score(&mut self, name: &'static str, group: FeatureGroup, values: &[f64]) {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let variance = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / values.len() as f64;
        let scale = 7.0 * variance.sqrt() + 1e-9;
        self.push_ratio(name, group, &|sentence| 0.4 + (values[sentence] - mean) / scale);
    }
}
