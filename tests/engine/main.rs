//! Integration tests of the library's public API.

mod auto;
mod classic_methods;
mod classroom;
mod corpus;
mod degenerate_input;
mod eval;
mod extraction;
mod features;
mod files;
mod highlight_pdf;
mod keyphrases;
mod keywords;
mod layout;
mod lsa;
mod options;
mod pdf_fixture;
mod properties;
mod read_cases;
mod read_detection;
mod read_html;
mod read_html_fixtures;
mod read_mail;
mod read_markdown;
mod read_office;
mod read_pdf;
mod read_plain_text;
mod read_subtitles;
mod read_titles;
mod reference;
mod render;
mod sections;
mod selection;
mod sentences;
mod specificity;
mod steering;
mod terms;

use ozet::{Input, Options, Summary};
use serde_json::{Value, json};

#[rustfmt::skip]
const METHODS: [&str; 18] = [
    "auto", "hybrid", "features", "gong-liu", "steinberger", "tf", "tf-idf", "tf-ridf", "mi", "ig", "lexrank", "textrank",
    "luhn", "sumbasic", "kl", "lead", "longest", "random",
];
const FERRY: &str = include_str!("../../www/page/samples/en-ferry.txt");
const LIBRARY: &str = include_str!("../../www/page/samples/tr-kutuphane.txt");

fn try_summarize(input: impl Into<Input>, options: Value) -> Result<Summary, ozet::Error> {
    ozet::summarize(input, &Options::parse(options)?)
}

#[track_caller]
fn summarize(input: impl Into<Input>, options: Value) -> Summary {
    try_summarize(input, options).unwrap()
}

fn get_texts(summary: &Summary) -> Vec<&str> {
    summary.sentences.iter().map(|sentence| sentence.text.as_str()).collect()
}

fn get_scores(summary: &Summary) -> Vec<f64> {
    summary.sentences.iter().map(|sentence| sentence.score).collect()
}

#[track_caller]
fn assert_close(actual: &[f64], expected: &[f64]) {
    let is_close = actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9);
    assert!(is_close, "expected {expected:?}, got {actual:?}");
}

/// Returns the texts of `kind` in `faults.jsonl`: inputs that trigger bugs in other summarizers.
fn load_regression_texts(kind: &str) -> Vec<String> {
    let cases = load_regression_cases().into_iter().filter(|case| case["kind"] == json!(kind));
    cases.map(|case| case["text"].as_str().unwrap().to_owned()).collect()
}

fn load_regression_cases() -> Vec<Value> {
    include_str!("../data/faults.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
