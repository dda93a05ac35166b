//! Runs the rows of a table on each document of a corpus.

use std::sync::Once;

use rustc_hash::FxHashMap;

use super::grid::{Grid, combine_rows};
use super::measures::{Measured, References, Trial};
use super::overlap::Overlap;
use super::record::Record;
use super::report::Report;
use crate::article::Article;
use crate::error::Error;
use crate::options::{Method, Options, Settings};
use crate::timer::measure_time;

/// The rows of an evaluation table, each a set of options.
pub struct Evaluation {
    rows: Vec<Options>,
    warm_up: Once,
}

impl Evaluation {
    /// Builds the cross product of `rows` and `variants`. A row takes only the options that its method uses; an
    /// option that no row uses is an error. `auto` takes `weights`, `weighting`, `dimensions` and `mix` only if no
    /// other row does.
    pub fn new(rows: &[Options], variants: &[Options]) -> Result<Self, Error> {
        Ok(Self { rows: combine_rows(rows, variants)?, warm_up: Once::new() })
    }

    /// Runs every row on one analysis of `record`. It is thread-safe.
    pub fn measure(&self, record: Record) -> Result<Measured, Error> {
        // A warm-up run excludes the loading of word lists and tables from the timings.
        self.warm_up.call_once(|| drop(self.run_rows(record.clone())));
        self.run_rows(record)
    }

    /// Aggregates the results of `documents`.
    pub fn report(&self, documents: &[Measured]) -> Report {
        Report::new(&self.rows, documents)
    }

    fn run_rows(&self, mut record: Record) -> Result<Measured, Error> {
        let (input, lang) = (record.take_input(), record.options(&self.rows[0]).lang);
        let (article, analysis_time) = measure_time(|| Article::new(input, lang.as_deref()));
        let mut article = article?;
        let mut references = References::new(&record, &article.analysis.document)?;
        let mut indexing_times = FxHashMap::default();
        let mut run_trial = |row: &Options| {
            let mut settings = Settings::new(&record.options(row))?;
            let (tokens, stoplist) = (settings.tokens, settings.stoplist);
            // Each row's time includes the indexing that it would need if run alone.
            let time_indexing = || measure_time(|| article.analysis.index_terms(tokens, stoplist)).1;
            let indexing_time = match settings.method.uses_terms() {
                true => *indexing_times.entry((tokens as usize, stoplist)).or_insert_with(time_indexing),
                false => 0.0,
            };
            article.analysis.clear_method_caches();
            let (selected, ranking_time) = measure_time(|| article.select_sentences(&settings));
            let measures = references.score_selection(selected?);
            settings.method = Method::Lead;
            let lead = references.score_selection(article.select_sentences(&settings)?);
            Ok(Trial { measures, lead, milliseconds: analysis_time + indexing_time + ranking_time })
        };
        Ok(Measured {
            rows: self.rows.iter().map(&mut run_trial).map(Error::propagate_missing_asset).collect::<Result<_, _>>()?,
            human: Overlap::compute_agreement(&references.extracts),
        })
    }
}

impl Grid {
    /// Evaluates the grid on a corpus of one record.
    pub fn on_record(self, line: &str) -> Result<Report, Error> {
        let evaluation = Evaluation::new(&self.rows(), &[])?;
        Ok(evaluation.report(&[evaluation.measure(Record::parse(line)?)?]))
    }
}
