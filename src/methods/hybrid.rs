//! `features` mixed with `steinberger`, each scaled to 0..1 over the text.

use super::analysis::Analysis;
use super::contribution::ScoreContribution;
use super::features::Features;
use super::scoring::Scoring;
use super::steinberger::Steinberger;
use crate::error::Error;
use crate::options::Settings;

pub struct Hybrid<'a> {
    components: [Component<'a>; 2],
    scores: Vec<f64>,
}

/// A method whose score contributes `factor` × (score − `min`).
struct Component<'a> {
    method: Box<dyn Scoring + 'a>,
    min: f64,
    factor: f64,
}

/// Returns the minimum and maximum, or `None` if they differ only by floating-point error, which scaling would amplify.
pub fn find_score_range(scores: &[f64]) -> Option<(f64, f64)> {
    let min = scores.iter().copied().fold(f64::INFINITY, f64::min);
    let max = scores.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    (max - min > f64::max(1e-9 * max.abs().max(min.abs()), f64::MIN_POSITIVE)).then_some((min, max))
}

impl<'a> Component<'a> {
    fn new(method: impl Scoring + 'a, weight: f64) -> Self {
        let (min, factor) =
            find_score_range(method.scores()).map_or((0.0, 0.0), |(min, max)| (min, weight / (max - min)));
        Self { method: Box::new(method), min, factor }
    }
}

impl<'a> Hybrid<'a> {
    pub fn new(analysis: &'a Analysis, settings: &Settings) -> Result<Self, Error> {
        let lsa = Component::new(Steinberger::new(analysis, settings)?, settings.mix);
        let components = [Component::new(Features::new(analysis, settings), 1.0 - settings.mix), lsa];
        let compute_score = |sentence: usize| {
            components
                .iter()
                .map(|component| component.factor * (component.method.scores()[sentence] - component.min))
                .sum()
        };
        Ok(Self { scores: (0..analysis.document.sentences.len()).map(compute_score).collect(), components })
    }
}

impl Scoring for Hybrid<'_> {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        let mut contributions = Vec::new();
        for component in &self.components {
            let scale_contribution = |item: ScoreContribution| ScoreContribution {
                contribution: component.factor * item.contribution,
                ..item
            };
            contributions.extend(component.method.explain_score(sentence).into_iter().map(scale_contribution));
        }
        contributions.push(ScoreContribution::new(
            "base",
            self.components.iter().map(|component| -component.factor * component.min).sum(),
        ));
        contributions
    }
}
