//! Accumulates a term's statistics one document at a time.

use libm::{log, log1p};

use super::format::TermStatistics;

/// Sums over the documents that contain a term, f times in n words. Mutual information and information gain both
/// expand into these sums and the totals, so one pass suffices.
#[derive(Clone, Default)]
pub struct TermAccumulator {
    pub documents: u64,
    /// Σ f
    pub occurrences: u64,
    /// Σ n
    word_count: u64,
    /// Σ n log(f/n)
    log_frequency_sum: f64,
    /// Σ n × negentropy(f/n)
    negentropy_sum: f64,
}

/// p log p + (1 − p) log(1 − p)
fn compute_negentropy(p: f64) -> f64 {
    if p < 1.0 { p * log(p) + (1.0 - p) * log1p(-p) } else { 0.0 }
}

impl TermAccumulator {
    /// Adds a document in which the term occurs `count` times among `word_count` words.
    pub fn add(&mut self, count: u64, word_count: u64) {
        let frequency = count as f64 / word_count as f64;
        self.documents += 1;
        self.occurrences += count;
        self.word_count += word_count;
        self.log_frequency_sum += word_count as f64 * log(frequency);
        self.negentropy_sum += word_count as f64 * compute_negentropy(frequency);
    }

    pub fn to_statistics(&self, total_word_count: f64) -> TermStatistics {
        let frequency = self.occurrences as f64 / total_word_count;
        TermStatistics {
            documents: self.documents,
            occurrences: self.occurrences,
            mutual_information: (self.log_frequency_sum - self.word_count as f64 * log(frequency)) / total_word_count,
            information_gain: self.negentropy_sum / total_word_count - compute_negentropy(frequency),
        }
    }
}
