//! Aggregates per-document results into a table.

use serde::Serialize;
use serde_json::Value;

use super::grid::format_label;
use super::measures::{Measured, Measures, Trial};
use super::statistics::{Interval, Spread, compute_mean};
use crate::error::Error;
use crate::options::Options;

/// A table of measures, from 0 to 100.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Report {
    /// The number of documents evaluated.
    pub documents: usize,
    /// One row per combination of method and options.
    pub rows: Vec<Row>,
    /// The inter-annotator agreement, if any document has several extracts.
    pub human: Option<Row>,
}

/// The results of one method and its options. A measure is `None` if the corpus has no references for it.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Row {
    /// A short description of the method and options.
    pub label: String,
    /// The row's options.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Options"))]
    pub options: Value,
    /// The number of documents summarized without error.
    pub documents: usize,
    /// The first error, if any document failed.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ErrorInfo | null"))]
    pub error: Option<Error>,
    /// Sentence precision.
    pub precision: Option<Spread>,
    /// Sentence recall.
    pub recall: Option<Spread>,
    /// Sentence F.
    pub f: Option<Spread>,
    /// ROUGE-1 F.
    pub rouge1: Option<Spread>,
    /// ROUGE-2 F.
    pub rouge2: Option<Spread>,
    /// ROUGE-L F.
    pub rouge_l: Option<Spread>,
    /// The difference from `lead` on the same documents, in sentence F or else ROUGE-1.
    pub versus_lead: Option<Interval>,
    /// The mean time from text to summary.
    pub milliseconds: Option<f64>,
}

impl Row {
    fn from_measures(label: String, measures: impl Iterator<Item = Measures> + Clone) -> Self {
        let compute_spread =
            |get_measure: &dyn Fn(Measures) -> Option<f64>| Spread::new(measures.clone().filter_map(get_measure));
        let [rouge1, rouge2, rouge_l] = [0, 1, 2].map(|kind| compute_spread(&|item| Some(item.rouge?[kind])));
        Self {
            label,
            documents: measures.clone().count(),
            precision: compute_spread(&|item| Some(item.sentences?.precision)),
            recall: compute_spread(&|item| Some(item.sentences?.recall)),
            f: compute_spread(&|item| Some(item.sentences?.f)),
            rouge1,
            rouge2,
            rouge_l,
            ..Self::default()
        }
    }

    fn new<'a>(options: &Options, results: impl Iterator<Item = &'a Result<Trial, Error>> + Clone) -> Self {
        let trials = results.clone().flatten();
        let row = Self::from_measures(format_label(options), trials.clone().map(|trial| trial.measures));
        let get_primary_measure =
            |item: Measures| Some(if row.f.is_some() { item.sentences?.f } else { item.rouge?[0] });
        let differences = trials
            .clone()
            .filter_map(|trial| Some(get_primary_measure(trial.measures)? - get_primary_measure(trial.lead)?));
        Self {
            options: options.to_json(),
            error: results.clone().find_map(|result| result.as_ref().err().cloned()),
            versus_lead: Interval::new(&differences.collect::<Vec<_>>()),
            milliseconds: compute_mean(trials.map(|trial| trial.milliseconds)),
            ..row
        }
    }

    /// Each column's name, value and number of decimals.
    fn list_columns(&self) -> Vec<(String, Option<f64>, usize)> {
        let mut columns = vec![("documents".into(), Some(self.documents as f64), 0)];
        for (name, spread) in [("P", self.precision), ("R", self.recall), ("F", self.f)] {
            columns.push((name.into(), spread.map(|spread| spread.mean), 1));
            columns.push((format!("{name} sd"), spread.map(|spread| spread.sd), 1));
        }
        let rest = [
            ("ROUGE-1", self.rouge1.map(|spread| spread.mean), 1),
            ("ROUGE-2", self.rouge2.map(|spread| spread.mean), 1),
            ("ROUGE-L", self.rouge_l.map(|spread| spread.mean), 1),
            ("vs lead", self.versus_lead.map(|interval| interval.difference), 1),
            ("95% low", self.versus_lead.map(|interval| interval.low), 1),
            ("95% high", self.versus_lead.map(|interval| interval.high), 1),
            ("ms", self.milliseconds, 2),
        ];
        columns.extend(rest.map(|(name, value, decimals)| (name.into(), value, decimals)));
        columns
    }
}

impl Report {
    pub(super) fn new(rows: &[Options], documents: &[Measured]) -> Self {
        let build_row =
            |(index, options): (usize, _)| Row::new(options, documents.iter().map(move |item| &item.rows[index]));
        let agreements = documents.iter().filter(|item| item.human.is_some());
        let human =
            Row::from_measures("human".into(), agreements.map(|item| Measures { sentences: item.human, rouge: None }));
        let human = Some(human).filter(|human| human.documents > 0);
        Self { documents: documents.len(), rows: rows.iter().enumerate().map(build_row).collect(), human }
    }

    /// Returns a header row and one row per result, omitting empty columns.
    pub fn cells(&self) -> Vec<Vec<String>> {
        let rows: Vec<&Row> = self.rows.iter().chain(&self.human).filter(|row| row.documents > 0).collect();
        let columns: Vec<_> = rows.iter().map(|row| row.list_columns()).collect();
        let labels = rows.iter().map(|row| row.label.clone());
        let mut lines: Vec<Vec<String>> =
            ["method".into()].into_iter().chain(labels).map(|label| vec![label]).collect();
        for (column, (name, ..)) in Row::default().list_columns().into_iter().enumerate() {
            if columns.iter().any(|row| row[column].1.is_some()) {
                lines[0].push(name);
                for (line, &(_, value, decimals)) in lines[1..].iter_mut().zip(columns.iter().map(|row| &row[column])) {
                    line.push(value.map_or(String::new(), |value| format!("{value:.decimals$}")));
                }
            }
        }
        lines
    }

    /// Formats the cells as CSV. They contain only numbers and built-in names, so no quoting is needed.
    pub fn to_csv(&self) -> String {
        self.cells().iter().map(|line| line.join(",") + "\n").collect()
    }
}
