//! Algorithm II-A: for each topic in order, selects the sentence with the largest entry in its right singular
//! vector. Entries are compared by magnitude, since a singular vector's sign is arbitrary.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::analysis::Analysis;
use super::contribution::ScoreContribution;
use super::lsa;
use super::lsa::{Lsa, Topic, Topics};
use super::scoring::{GreedyScorer, Scoring};
use super::steinberger::Steinberger;
use super::ties::{find_max_index, rank_by_score};
use crate::error::Error;
use crate::options::{Budget, Settings};
use crate::terms::TermIndex;
use crate::text::Document;

/// Under a length budget some selections do not fit, and each uses a topic. Computing these topics at once is faster
/// than a second decomposition.
const SPARE_TOPIC_COUNT: usize = 9;

pub struct GongLiu<'a> {
    document: &'a Document,
    terms: &'a TermIndex,
    lsa: &'a Lsa,
    topics: Arc<Topics>,
    /// The maximum number of topics to use, if the matrix rank allows.
    max_topics: usize,
    /// Scores the selections after the last topic.
    fallback: Steinberger<'a>,
    /// The sentences not yet visited, by descending fallback score. Built at the first selection that needs it.
    fallback_order: Option<std::vec::IntoIter<usize>>,
    /// Maps each selected sentence to its 0-based selection rank.
    selection_ranks: FxHashMap<usize, usize>,
    scores: Vec<f64>,
}

impl<'a> GongLiu<'a> {
    pub fn new(analysis: &'a Analysis, settings: &Settings, expected_count: usize) -> Result<Self, Error> {
        let sentence_count = analysis.document.sentences.len();
        let dimensions = settings.dimensions.unwrap_or(sentence_count);
        let topic_count = expected_count.min(dimensions).max(1);
        lsa::check_topic_limit(sentence_count, topic_count, "sentences")?;
        let fallback = Steinberger::new(analysis, settings)?;
        let lsa = analysis.get_lsa(settings);
        let max_topics = dimensions.min(lsa::get_max_topics(sentence_count));
        let spare_count =
            if matches!(settings.budget, Budget::Words(_) | Budget::Chars(_)) { SPARE_TOPIC_COUNT } else { 0 };
        let mut method = Self {
            document: &analysis.document,
            terms: analysis.get_terms(settings),
            lsa,
            topics: lsa.get_topics((topic_count + spare_count).min(max_topics)),
            max_topics,
            fallback,
            fallback_order: None,
            selection_ranks: FxHashMap::default(),
            scores: Vec::new(),
        };
        method.scores = method.compute_scores(0);
        Ok(method)
    }

    fn get_topic(&self, rank: usize) -> Option<&Topic> {
        self.topics.get_by_rank(rank).filter(|_| rank < self.max_topics)
    }

    /// Returns the scores that the selection at `rank` compares.
    fn compute_scores(&self, rank: usize) -> Vec<f64> {
        let Some(topic) = self.get_topic(rank) else { return self.fallback.scores().to_vec() };
        (0..self.document.sentences.len())
            .map(|sentence| self.topics.get_squared_entry(topic, sentence).sqrt())
            .collect()
    }
}

impl GreedyScorer for GongLiu<'_> {
    fn select_next(&mut self, is_candidate: &[bool]) -> Option<usize> {
        let rank = self.selection_ranks.len();
        if rank < self.max_topics && !self.topics.covers(rank + 1) {
            self.topics = self.lsa.get_topics(rank + 1);
        }
        let (sentence, score) = if self.get_topic(rank).is_some() {
            let values = self.compute_scores(rank);
            find_max_index(&values, |sentence| is_candidate[sentence]).map(|sentence| (sentence, values[sentence]))?
        } else {
            let values = self.fallback.scores();
            let order = self.fallback_order.get_or_insert_with(|| rank_by_score(values).into_iter());
            order.find(|&sentence| is_candidate[sentence]).map(|sentence| (sentence, values[sentence]))?
        };
        self.scores[sentence] = score;
        self.selection_ranks.insert(sentence, rank);
        Some(sentence)
    }
}

impl Scoring for GongLiu<'_> {
    fn scores(&self) -> &[f64] {
        &self.scores
    }

    fn explain_score(&self, sentence: usize) -> Vec<ScoreContribution> {
        let rank = self.selection_ranks.get(&sentence).copied().unwrap_or(0);
        let Some(topic) = self.get_topic(rank) else { return self.fallback.explain_score(sentence) };
        let spans = self.terms.find_spans(self.document, sentence, |term| topic.top_terms.contains(&term));
        vec![ScoreContribution { name: topic.format_name(), contribution: self.scores[sentence], spans }]
    }

    fn as_greedy(&mut self) -> Option<&mut dyn GreedyScorer> {
        Some(self)
    }
}
