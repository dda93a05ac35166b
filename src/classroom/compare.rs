//! Runs several methods on one text for comparison.

use serde::Serialize;

use super::normalize::normalize_scores;
use crate::article::Article;
use crate::error::Error;
use crate::eval::Overlap;
use crate::options::{Options, Settings};
use crate::timer::measure_time;

/// For a longer text, the rows are the sentences that any method selects, up to this count.
const MAX_ROWS: usize = 200;
/// Browser timers have low resolution, so a round repeats the method for at least this duration.
const ROUND_MILLISECONDS: f64 = 2.0;
const ROUND_COUNT: usize = 4;
const SLOW_MILLISECONDS: f64 = 50.0;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Comparison {
    /// The indexes of the displayed sentences, in ascending order.
    pub rows: Vec<usize>,
    pub columns: Vec<Column>,
    /// The sentence F between the selections of each pair of columns.
    pub agreement: Vec<Vec<Option<f64>>>,
}

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Column {
    pub selected: Vec<usize>,
    /// Each row's score, scaled to 0..1.
    pub normalized_scores: Vec<f64>,
    /// The time of scoring and selection, excluding segmentation and indexing.
    pub milliseconds: f64,
    /// The error, if the method failed.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ErrorInfo | null"))]
    pub error: Option<Error>,
}

pub fn compare_methods(article: &mut Article, options: &[Options]) -> Result<Comparison, Error> {
    let mut columns = Vec::new();
    for options in options {
        let column = Error::propagate_missing_asset(Column::new(article, options))?;
        columns.push(column.unwrap_or_else(|error| Column { error: Some(error), ..Column::default() }));
    }
    let sentence_count = article.analysis.document.sentences.len();
    let is_selected = |row: &usize| columns.iter().any(|column| column.selected.binary_search(row).is_ok());
    let rows: Vec<usize> =
        (0..sentence_count).filter(|row| sentence_count <= MAX_ROWS || is_selected(row)).take(MAX_ROWS).collect();
    for column in &mut columns {
        column.normalized_scores = rows.iter().filter_map(|&row| column.normalized_scores.get(row).copied()).collect();
    }
    let compute_agreement = |a: &Column, b: &Column| {
        (a.error.is_none() && b.error.is_none()).then(|| Overlap::compare_indexes(&a.selected, &b.selected).f)
    };
    let agreement = columns.iter().map(|a| columns.iter().map(|b| compute_agreement(a, b)).collect()).collect();
    Ok(Comparison { rows, columns, agreement })
}

impl Column {
    fn new(article: &mut Article, options: &Options) -> Result<Self, Error> {
        let settings = Settings::new(options)?;
        // This run also indexes the terms and loads the tables, so it is not timed.
        let (normalized_scores, selected) = article
            .rank_sentences(&settings)
            .map(|ranking| (normalize_scores(ranking.scoring.scores()), ranking.selection.selected))?;
        let mut run_round = || {
            let (mut run_count, mut milliseconds) = (0.0, 0.0);
            while milliseconds < ROUND_MILLISECONDS {
                article.analysis.clear_method_caches();
                milliseconds += measure_time(|| article.select_sentences(&settings)).1;
                run_count += 1.0;
            }
            milliseconds / run_count
        };
        // The minimum over rounds excludes interference from other processes.
        let first_time = run_round();
        let extra_rounds = if first_time < SLOW_MILLISECONDS { ROUND_COUNT - 1 } else { 0 };
        let milliseconds = (0..extra_rounds).map(|_| run_round()).fold(first_time, f64::min);
        Ok(Self { selected, normalized_scores, milliseconds, error: None })
    }
}
