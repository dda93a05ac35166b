//! Fits the 14 feature weights to reference extracts.
//!
//! F is a step function of the weights, so a smooth surrogate is maximised: logistic regression on whether a
//! sentence is selected, with an intercept per document. A Gaussian prior centred on the initial weights
//! regularizes small corpora.

use nalgebra::{SMatrix, SVector};
use serde::Serialize;
use strum::{EnumCount, VariantArray};

use super::overlap::Overlap;
use super::record::Record;
use super::statistics::compute_mean;
use crate::article::Article;
use crate::error::{DataFormat, Error, ErrorDetails};
use crate::options::{Feature, MAX_WEIGHT, Method, Options, Settings};

type Weights = [f64; Feature::COUNT];
type Vector = SVector<f64, { Feature::COUNT }>;

const FOLD_COUNT: usize = 5;
/// Score points per unit of log odds.
const POINTS_PER_LOGIT: f64 = 50.0;
/// The precision of the prior on each weight, in log odds.
const PRIOR_PRECISION: f64 = 2.0;
const NEWTON_STEPS: usize = 12;

/// An analysed document with its reference extracts.
pub struct Example {
    article: Article,
    options: Options,
    extracts: Vec<Vec<usize>>,
    /// Each sentence's feature values, and the fraction of extracts that contain it.
    sentences: Vec<(Vector, f64)>,
}

/// Fitted weights, and the sentence F that they give, from 0 to 100.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fit {
    /// Every feature's weight.
    pub weights: Vec<(Feature, f64)>,
    /// F with the initial weights.
    pub before: f64,
    /// F with the fitted weights on the training documents, an optimistic estimate.
    pub after: f64,
    /// F under five-fold cross-validation; requires at least two documents.
    pub cross_validated: Option<f64>,
}

impl Example {
    /// `options` must suit the method `features`; its weights are the initial weights.
    pub fn new(mut record: Record, options: &Options) -> Result<Self, Error> {
        let options = Options { method: Some(Method::Features), ..record.options(options) };
        let article = Article::new(record.take_input(), options.lang.as_deref())?;
        let extracts = record.extracts(article.analysis.document.sentences.len())?;
        if extracts.iter().all(Vec::is_empty) {
            return Err(ErrorDetails::MissingField { format: DataFormat::Record, field: "extracts".into() }.into());
        }
        let settings = Settings::new(&options)?;
        article.select_sentences(&settings)?;
        let table = article.analysis.get_feature_table(&settings);
        let mut sentences: Vec<_> = table.values.iter().map(|&values| (Vector::from(values), 0.0)).collect();
        extracts.iter().flatten().for_each(|&sentence| sentences[sentence].1 += 1.0 / extracts.len() as f64);
        Ok(Self { article, options, extracts, sentences })
    }

    fn compute_f(&self, weights: Weights) -> Result<f64, Error> {
        let selected = self.article.select_sentences(&Settings { weights, ..Settings::new(&self.options)? })?;
        Ok(Overlap::compare_with_extracts(&selected, &self.extracts).map_or(0.0, |overlap| overlap.f))
    }

    /// Returns each sentence's probability, with the intercept for which they sum to the mean extract size.
    fn predict_probabilities(&self, coefficients: &Vector) -> Vec<f64> {
        let logits: Vec<f64> = self.sentences.iter().map(|(values, _)| values.dot(coefficients)).collect();
        let iter_probabilities =
            |threshold: f64| logits.iter().map(move |logits| 1.0 / (1.0 + libm::exp(threshold - logits)));
        let selected_count: f64 = self.sentences.iter().map(|(_, target)| target).sum();
        let bound = 20.0 + logits.iter().fold(0.0, |max, logits| logits.abs().max(max));
        let (mut low, mut high) = (-bound, bound);
        while high - low > 1e-6 * bound {
            let middle = (low + high) / 2.0;
            *(if iter_probabilities(middle).sum::<f64>() > selected_count { &mut low } else { &mut high }) = middle;
        }
        iter_probabilities(low).collect()
    }
}

/// Fits the weights to the examples.
pub fn fit(examples: &[Example]) -> Result<Fit, Error> {
    let initial_weights = Settings::new(&examples.first().ok_or(ErrorDetails::NoExamples)?.options)?.weights;
    let all_examples: Vec<&Example> = examples.iter().collect();
    let weights = fit_weights(&all_examples, initial_weights)?;
    let mut held_out_scores = Vec::new();
    for fold in (0..FOLD_COUNT.min(all_examples.len())).filter(|_| all_examples.len() > 1) {
        let training_examples: Vec<&Example> = (0..all_examples.len())
            .filter(|index| index % FOLD_COUNT != fold)
            .map(|index| all_examples[index])
            .collect();
        let weights = fit_weights(&training_examples, initial_weights)?;
        for example in all_examples[fold..].iter().step_by(FOLD_COUNT) {
            held_out_scores.push(example.compute_f(weights)?);
        }
    }
    Ok(Fit {
        weights: Feature::VARIANTS.iter().copied().zip(weights).collect(),
        before: compute_mean_f(&all_examples, initial_weights)?,
        after: compute_mean_f(&all_examples, weights)?,
        cross_validated: compute_mean(held_out_scores.into_iter()),
    })
}

fn compute_mean_f(examples: &[&Example], weights: Weights) -> Result<f64, Error> {
    Ok(examples.iter().map(|example| example.compute_f(weights)).sum::<Result<f64, _>>()? / examples.len() as f64)
}

/// Returns the fitted weights, or `initial_weights` if those have a higher F.
fn fit_weights(examples: &[&Example], initial_weights: Weights) -> Result<Weights, Error> {
    let raw_weights = fit_coefficients(examples, Vector::from(initial_weights) / POINTS_PER_LOGIT) * POINTS_PER_LOGIT;
    let scale = (MAX_WEIGHT / raw_weights.amax()).min(1.0);
    let fitted: Weights = raw_weights.map(|weight| libm::round(10.0 * scale * weight) / 10.0 + 0.0).into();
    Ok(if compute_mean_f(examples, fitted)? >= compute_mean_f(examples, initial_weights)? {
        fitted
    } else {
        initial_weights
    })
}

/// Newton's method. Centring each document's values eliminates its intercept.
fn fit_coefficients(examples: &[&Example], prior: Vector) -> Vector {
    let mut coefficients = Vector::zeros();
    for _ in 0..NEWTON_STEPS {
        let mut gradient = (prior - coefficients) * PRIOR_PRECISION;
        let mut hessian = SMatrix::<f64, { Feature::COUNT }, { Feature::COUNT }>::identity() * PRIOR_PRECISION;
        for example in examples {
            let probabilities = example.predict_probabilities(&coefficients);
            let iter_rows = || {
                example
                    .sentences
                    .iter()
                    .zip(&probabilities)
                    .map(|((values, target), p)| (values, target - p, p * (1.0 - p)))
            };
            let variance = iter_rows().map(|(.., variance)| variance).sum::<f64>().max(f64::MIN_POSITIVE);
            let weighted_mean = iter_rows().map(|(values, _, variance)| values * variance).sum::<Vector>() / variance;
            for (values, error, variance) in iter_rows() {
                let centred = values - weighted_mean;
                gradient += centred * error;
                hessian.ger(variance, &centred, &centred, 1.0);
            }
        }
        coefficients += hessian.cholesky().map_or(Vector::zeros(), |factors| factors.solve(&gradient));
    }
    coefficients
}
