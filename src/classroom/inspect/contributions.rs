//! The addends of a sentence's score.

use serde::Serialize;

use crate::sort::sort_descending;
use crate::summary::Ranking;

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Contribution {
    /// The name of a `Reason`, or one that the submodule of the method documents.
    pub name: String,
    pub value: f64,
    /// The arithmetic that gives `value`: decimal numbers, parentheses, `+ − × / ^` and `ln`.
    pub expression: Option<String>,
    /// Addends that sum to `value`, if it is subdivided.
    pub parts: Vec<Contribution>,
    /// The words to shade in the sentence: start and end in UTF-16 units.
    pub spans: Vec<(usize, usize)>,
}

impl Contribution {
    pub(super) fn new(name: impl Into<String>, value: f64) -> Self {
        Self { name: name.into(), value, ..Self::default() }
    }

    pub(super) fn with_expression(self, expression: String) -> Self {
        Self { expression: Some(expression), ..self }
    }
}

/// Returns the addends of the score of `sentence`, in the method's order.
pub fn list_contributions(ranking: &Ranking, sentence: usize) -> Vec<Contribution> {
    let reasons = ranking.scoring.explain_score(sentence).into_iter();
    reasons.map(|reason| Contribution::new(reason.name, reason.contribution)).collect()
}

/// Removes the zero addends and sorts the others in descending order of magnitude.
pub fn sort_contributions(mut contributions: Vec<Contribution>) -> Vec<Contribution> {
    let mut indexes: Vec<usize> = (0..contributions.len()).filter(|&index| contributions[index].value != 0.0).collect();
    sort_descending(&mut indexes, |&index| contributions[index].value.abs());
    indexes.into_iter().map(|index| std::mem::take(&mut contributions[index])).collect()
}
