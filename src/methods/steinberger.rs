//! Algorithm II-B: a sentence's score is the length of its column in S²Vᵀ.

use std::sync::Arc;

use super::analysis::Analysis;
use super::contribution::{ScoreContribution, build_term_contributions};
use super::lsa;
use super::lsa::{Lsa, Topic, Topics};
use super::scoring::Scoring;
use crate::error::Error;
use crate::options::Settings;
use crate::sort::sort_descending;
use crate::terms::TermIndex;
use crate::text::Document;

/// The remaining topics are summed into one contribution.
const MAX_REPORTED_TOPICS: usize = 12;

pub struct Steinberger<'a> {
    document: &'a Document,
    terms: &'a TermIndex,
    basis: ScoreBasis<'a>,
    scores: Vec<f64>,
}

/// The decomposition of a squared score into contributions.
enum ScoreBasis<'a> {
    /// At full rank, one contribution per term.
    Terms(&'a Lsa),
    /// At reduced rank, one contribution per topic.
    Topics(Arc<Topics>, usize),
}

impl<'a> Steinberger<'a> {
    pub fn new(analysis: &'a Analysis, settings: &Settings) -> Result<Self, Error> {
        let sentence_count = analysis.document.sentences.len();
        let mut squares = vec![0.0; sentence_count];
        let basis = match settings.dimensions.filter(|&dimensions| dimensions < sentence_count) {
            None => {
                squares.copy_from_slice(analysis.get_lsa(settings).get_squared_lengths());
                ScoreBasis::Terms(analysis.get_lsa(settings))
            }
            Some(dimensions) => {
                lsa::check_topic_limit(sentence_count, dimensions, "dimensions")?;
                let topics = analysis.get_lsa(settings).get_topics(dimensions);
                for (topic, factor) in iter_weighted_topics(&topics, dimensions) {
                    for (sentence, square) in squares.iter_mut().enumerate() {
                        *square += factor * topics.get_squared_entry(topic, sentence);
                    }
                }
                ScoreBasis::Topics(topics, dimensions)
            }
        };
        let terms = analysis.get_terms(settings);
        Ok(Self { document: &analysis.document, terms, basis, scores: squares.into_iter().map(f64::sqrt).collect() })
    }
}

/// Iterates over the first `dimensions` topics with their σ⁴. Equal singular values are unordered, so a group that
/// straddles `dimensions` is weighted by its included fraction.
fn iter_weighted_topics(topics: &Topics, dimensions: usize) -> impl Iterator<Item = (&Topic, f64)> {
    topics.iter().take_while(move |topic| topic.ranks.start < dimensions).map(move |topic| {
        let included_count = topic.ranks.end.min(dimensions) - topic.ranks.start;
        (topic, topic.eigenvalue * topic.eigenvalue * included_count as f64 / topic.ranks.len() as f64)
    })
}

impl Scoring for Steinberger<'_> {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        let score = self.scores[sentence];
        if score == 0.0 {
            return Vec::new();
        }
        match &self.basis {
            ScoreBasis::Terms(lsa) => {
                let shares = lsa.get_term_contributions().column(sentence).map(|(term, share)| (term, share / score));
                build_term_contributions(self.document, self.terms, sentence, shares)
            }
            ScoreBasis::Topics(topics, dimensions) => {
                let compute_share =
                    |(topic, factor)| (topic, factor * topics.get_squared_entry(topic, sentence) / score);
                let mut shares: Vec<(&Topic, f64)> =
                    iter_weighted_topics(topics, *dimensions).map(compute_share).collect();
                sort_descending(&mut shares, |&(_, share)| share);
                let (reported, others) = shares.split_at(shares.len().min(MAX_REPORTED_TOPICS));
                let to_contribution = |&(topic, contribution): &(&Topic, f64)| ScoreContribution {
                    name: topic.format_name(),
                    contribution,
                    spans: self.terms.find_spans(self.document, sentence, |term| topic.top_terms.contains(&term)),
                };
                let rest = ScoreContribution::new("other-topics", others.iter().map(|(_, share)| share).sum());
                reported.iter().map(to_contribution).chain([rest]).collect()
            }
        }
    }
}
