//! LSA: the weighted matrix, its topics, and the selections of both algorithms.

use serde::Serialize;

use super::matrix::Matrix;
use crate::article::Article;
use crate::error::Error;
use crate::methods::Topic;
use crate::options::{Method, Options, Settings, Weighting};
use crate::sort::sort_descending;

const MAX_TERMS: usize = 12;
const MAX_TOPICS: usize = 8;
const MAX_TERMS_PER_TOPIC: usize = 5;
/// A squared remainder below this fraction of the squared length is rounding error.
const REMAINDER_TOLERANCE: f64 = 1e-9;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct LsaDecomposition {
    pub weighting: Weighting,
    /// The row count of A.
    pub term_count: usize,
    /// The terms whose rows have the largest norms.
    pub terms: Vec<String>,
    /// For each of `terms`, the number of sentences that contain it.
    pub sentence_frequencies: Vec<usize>,
    pub weights: Matrix,
    pub topics: Vec<TopicSummary>,
    /// The absolute values of Vᵀ, with one row per topic.
    pub entries: Matrix,
    /// `entries`, each multiplied by its topic's `factor`.
    pub scaled_entries: Matrix,
    /// Each sentence's length over the topics that `topics` omits, or `None` if they add nothing.
    pub remainders: Option<Vec<f64>>,
    /// Each sentence's length in S²Vᵀ, as the only row.
    pub lengths: Matrix,
    /// The selections of II-A and II-B under this weighting.
    pub gong_liu_selected: Vec<usize>,
    pub steinberger_selected: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TopicSummary {
    /// `3`, or `3-5` for equal singular values.
    pub ranks: String,
    pub singular_value: f64,
    /// σ². If `dimensions` cuts a group of equal singular values, it is scaled by the root of the included fraction.
    pub factor: f64,
    pub terms: Vec<String>,
    /// The sentences that II-A selects for this topic, given a large enough budget.
    pub selected: Vec<usize>,
}

impl LsaDecomposition {
    pub(super) fn new(article: &Article, options: &Options, visible_sentences: &[usize]) -> Result<Self, Error> {
        let settings = Settings::new(options)?;
        let (terms, lsa) = (article.analysis.get_terms(&settings), article.analysis.get_lsa(&settings));
        let run_with = |method, sentences| {
            let overrides =
                Options { method: Some(method), weighting: Some(settings.weighting), sentences, ..Options::default() };
            article.rank_sentences(&Settings::new(&overrides.or(options.clone()))?)
        };
        let steinberger = run_with(Method::Steinberger, None)?;
        // II-A fails if the budget exceeds the topic limit; II-B has no such limit.
        let gong_liu_selected =
            run_with(Method::GongLiu, None).map_or(Vec::new(), |ranking| ranking.selection.selected);
        let sentence_ranks = run_with(Method::GongLiu, Some(MAX_TOPICS))?.selection.ranks;

        let by_term = lsa.matrix.transpose();
        let mut rows: Vec<usize> = (0..terms.len()).filter(|&term| terms.totals[term] > 0.0).collect();
        let term_count = rows.len();
        sort_descending(&mut rows, |&term| by_term.column(term).map(|(_, weight)| weight * weight).sum());
        rows.truncate(MAX_TERMS);
        let get_weight =
            |term, sentence| lsa.matrix.column(sentence).find(|&(row, _)| row == term).map_or(0.0, |(_, a)| a);
        let get_name = |&term: &usize| terms.get_name(term).to_owned();

        let all_topics = lsa.get_topics(MAX_TOPICS);
        let topic_limit = settings.dimensions.map_or(MAX_TOPICS, |dimensions| dimensions.min(MAX_TOPICS));
        let iter_topics = || all_topics.iter().take_while(|topic| topic.ranks.start < topic_limit);
        let get_factor = |topic: &Topic| {
            let included_count = topic.ranks.end.min(settings.dimensions.unwrap_or(usize::MAX)) - topic.ranks.start;
            topic.eigenvalue * (included_count as f64 / topic.ranks.len() as f64).sqrt()
        };
        let get_entry = |topic, sentence| all_topics.get_squared_entry(topic, sentence).sqrt();
        let get_scaled_entry = |topic, sentence| get_factor(topic) * get_entry(topic, sentence);
        let lengths = steinberger.scoring.scores();
        let compute_remainder = |sentence: usize| {
            let squared_length = lengths[sentence] * lengths[sentence];
            let entries = iter_topics().map(|topic| get_scaled_entry(topic, sentence));
            let square = squared_length - entries.map(|entry| entry * entry).sum::<f64>();
            if square > REMAINDER_TOLERANCE * squared_length { square.sqrt() } else { 0.0 }
        };
        let topic_summaries = iter_topics().map(|topic| {
            let is_selected =
                |&sentence: &usize| sentence_ranks[sentence].is_some_and(|rank| topic.ranks.contains(&(rank - 1)));
            TopicSummary {
                ranks: topic.format_name().replace("topic:", ""),
                singular_value: topic.eigenvalue.sqrt(),
                factor: get_factor(topic),
                terms: topic.top_terms.iter().take(MAX_TERMS_PER_TOPIC).map(get_name).collect(),
                selected: (0..sentence_ranks.len()).filter(is_selected).collect(),
            }
        });
        let build_row =
            |value: &dyn Fn(usize) -> f64| visible_sentences.iter().map(|&sentence| value(sentence)).collect();
        let remainders: Vec<f64> = build_row(&compute_remainder);
        Ok(Self {
            weighting: settings.weighting,
            term_count,
            terms: rows.iter().map(get_name).collect(),
            sentence_frequencies: rows.iter().map(|&term| by_term.column(term).len()).collect(),
            weights: Matrix::new(rows.iter().map(|&term| build_row(&|sentence| get_weight(term, sentence)))),
            topics: topic_summaries.collect(),
            entries: Matrix::new(iter_topics().map(|topic| build_row(&|sentence| get_entry(topic, sentence)))),
            scaled_entries: Matrix::new(
                iter_topics().map(|topic| build_row(&|sentence| get_scaled_entry(topic, sentence))),
            ),
            remainders: remainders.iter().any(|&remainder| remainder > 0.0).then_some(remainders),
            lengths: Matrix::new([build_row(&|sentence| lengths[sentence])].into_iter()),
            gong_liu_selected,
            steinberger_selected: steinberger.selection.selected,
        })
    }
}
