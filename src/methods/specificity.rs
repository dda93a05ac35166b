//! Term specificity: a sentence's score is the sum of the scores of its words.

use libm::{expm1, log};

use super::analysis::Analysis;
use super::contribution::{ScoreContribution, build_term_contributions};
use super::scoring::Scoring;
use crate::error::Error;
use crate::options::{Method, Settings};
use crate::terms::{Background, TermIndex, TermStatistics};
use crate::text::Document;

/// Computes a term's score from its `count` in the text and its statistics in a collection of `documents`.
pub type Formula = fn(count: f64, background: TermStatistics, documents: f64) -> f64;

const TF_IDF: Formula = |count, term, documents| (1.0 + log(count)) * compute_idf(term, documents);
/// Residual IDF: the observed IDF minus the IDF that a Poisson model predicts.
const TF_RIDF: Formula = |count, term, documents| {
    (1.0 + log(count)) * (compute_idf(term, documents) + log(-expm1(-(term.occurrences as f64) / documents)))
};
const MI: Formula = |_, term, _| term.mutual_information;
const IG: Formula = |_, term, _| term.information_gain;

fn compute_idf(term: TermStatistics, document_count: f64) -> f64 {
    log(document_count / term.documents as f64)
}

/// Returns `None` for `tf`, where a term's score is its count.
pub fn get_formula(method: Method) -> Option<Formula> {
    match method {
        Method::TfIdf => Some(TF_IDF),
        Method::TfRidf => Some(TF_RIDF),
        Method::Mi => Some(MI),
        Method::Ig => Some(IG),
        _ => None,
    }
}

pub struct Specificity<'a> {
    document: &'a Document,
    terms: &'a TermIndex,
    pub term_scores: Vec<f64>,
    scores: Vec<f64>,
}

impl<'a> Specificity<'a> {
    pub fn new(analysis: &'a Analysis, settings: &Settings) -> Result<Self, Error> {
        let (document, terms) = (&analysis.document, analysis.get_terms(settings));
        let mut term_scores = terms.totals.clone();
        if let Some(formula) = get_formula(settings.method) {
            let (documents, statistics) =
                Background::get_statistics(settings.background.as_ref(), settings.tokens, document, terms)?;
            for (term, score) in term_scores.iter_mut().enumerate().filter(|(_, count)| **count > 0.0) {
                *score = formula(*score, statistics(term), documents);
            }
        }
        let scores = (0..document.sentences.len()).map(|sentence| terms.counts.dot(sentence, &term_scores)).collect();
        Ok(Self { document, terms, term_scores, scores })
    }
}

impl Scoring for Specificity<'_> {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        let shares = self.terms.counts.column(sentence).map(|(term, count)| (term, count * self.term_scores[term]));
        build_term_contributions(self.document, self.terms, sentence, shares)
    }
}
