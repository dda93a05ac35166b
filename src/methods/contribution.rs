//! The terms of the sum that is a sentence's score.

use std::ops::Range;

use crate::terms::TermIndex;
use crate::text::Document;

/// One addend of a sentence's score.
pub struct ScoreContribution {
    pub name: String,
    pub contribution: f64,
    /// The byte ranges of the contributing words.
    pub spans: Vec<Range<usize>>,
}

impl ScoreContribution {
    pub fn new(name: impl Into<String>, contribution: f64) -> Self {
        Self { name: name.into(), contribution, spans: Vec::new() }
    }
}

/// Builds one contribution for each pair of a term and its score in `sentence`.
pub fn build_term_contributions(
    document: &Document,
    terms: &TermIndex,
    sentence: usize,
    term_scores: impl IntoIterator<Item = (usize, f64)>,
) -> Vec<ScoreContribution> {
    let to_contribution = |(term, contribution)| ScoreContribution {
        name: format!("term:{}", terms.get_name(term)),
        contribution,
        spans: terms.find_spans(document, sentence, |other| other == term),
    };
    term_scores.into_iter().map(to_contribution).collect()
}
