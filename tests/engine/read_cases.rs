//! Reads each file of `tests/data/cases/` and compares the result with its entry in `expected.jsonl`.

use std::path::Path;

use serde::Deserialize;
use serde_json::json;

use crate::try_summarize;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Case {
    file: String,
    sentences: Option<Vec<String>>,
    contains: Vec<String>,
    excludes: Vec<String>,
    never_selected: Vec<String>,
    /// `|`-separated alternatives, one of which the required error message contains.
    error: Option<String>,
    /// The same, for an error that is also acceptable.
    or_error: Option<String>,
}

fn find_mismatch(case: &Case) -> Option<String> {
    let bytes = std::fs::read(Path::new("tests/data/cases").join(&case.file)).unwrap();
    let extraction = ozet::extract_document(&bytes, Some(&case.file), None);
    let summary = match extraction.and_then(|extraction| try_summarize(extraction.input, json!({ "sentences": 3 }))) {
        Ok(_) if case.error.is_some() => return Some("expected an error".into()),
        Ok(summary) => summary,
        Err(error) => {
            let mut patterns = case.error.iter().chain(&case.or_error).flat_map(|pattern| pattern.split('|'));
            return (!patterns.any(|pattern| error.to_string().contains(pattern))).then(|| error.to_string());
        }
    };
    let sentences: Vec<&str> = summary.sentences.iter().map(|sentence| sentence.text.as_str()).collect();
    let selected: Vec<&str> = summary.chosen().map(|sentence| sentence.text.as_str()).collect();
    if case.sentences.as_ref().is_some_and(|expected| *expected != sentences) {
        return Some(format!("unexpected sentences {sentences:?}"));
    }
    let checks = [
        (&case.contains, &sentences, true),
        (&case.excludes, &sentences, false),
        (&case.never_selected, &selected, false),
    ];
    checks.into_iter().find_map(|(snippets, texts, is_expected)| {
        let snippet =
            snippets.iter().find(|snippet| texts.iter().any(|text| text.contains(*snippet)) != is_expected)?;
        Some(format!("{} {snippet:?}", if is_expected { "missing" } else { "unexpected" }))
    })
}

#[test]
fn every_case_file_gives_its_expected_result() {
    let lines = include_str!("../data/cases/expected.jsonl").lines();
    let cases: Vec<Case> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 28);
    let mismatches: Vec<String> =
        cases.iter().filter_map(|case| Some(format!("{}: {}", case.file, find_mismatch(case)?))).collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}
