//! `ozet batch CORPUS`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use indicatif::ProgressBar;
use ozet::{Options, Summary};
use serde::Serialize;
use serde_json::{Value, json};

use crate::corpus::{CorpusRecord, process_records};
use crate::error::CommandError;
use crate::warnings::print_warning;

#[derive(Serialize)]
struct RecordSummary {
    id: Value,
    #[serde(flatten)]
    summary: Summary,
}

/// The JSON of the summary with its unmatched keywords, or the JSON of the error.
type RecordResult = Result<(String, Vec<String>), String>;

pub fn summarize_corpus(path: &Path, options: &Options) -> Result<(), CommandError> {
    let mut writer = io::BufWriter::with_capacity(1 << 16, io::stdout());
    let (mut record_count, mut error_count) = (0, 0);
    let mut unmatched_counts = BTreeMap::<String, usize>::new();
    let write_result = |result: RecordResult| {
        record_count += 1;
        error_count += usize::from(result.is_err());
        let (json, unmatched_keywords) = result.unwrap_or_else(|json| (json, Vec::new()));
        unmatched_keywords.into_iter().for_each(|keyword| *unmatched_counts.entry(keyword).or_default() += 1);
        writeln!(writer, "{json}")
    };
    process_records(path, &ProgressBar::hidden(), |record| summarize_record(record, options), write_result)?;
    writer.flush()?;
    for (keyword, count) in unmatched_counts {
        print_warning(
            path,
            format_args!("the keyword \"{keyword}\" matches nothing in {count} of {record_count} records"),
        );
    }
    let message = match (record_count, error_count) {
        (0, _) => "the corpus has 0 records, but at least 1 is required".to_owned(),
        (_, 0) => return Ok(()),
        _ => format!("{error_count} of {record_count} records failed; see `error` in their results"),
    };
    Err(CommandError::invalid_input(message).with_path(path))
}

fn summarize_record(source: &CorpusRecord, options: &Options) -> RecordResult {
    let result = source.process_record(|mut record| {
        let options = record.options(options);
        let summary = ozet::summarize(record.take_input(), &options)?;
        let result = RecordSummary { id: record.id, summary };
        Ok((serde_json::to_string(&result).expect("a summary is serializable"), result.summary.unmatched_keywords))
    });
    result.map_err(|message| json!({ "id": source.parse_id(), "error": message }).to_string())
}
