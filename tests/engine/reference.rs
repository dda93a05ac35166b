//! Naive dense implementations of the published formulas. They share no code with the crate.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{FERRY, get_texts, summarize};

pub type Matrix = Vec<Vec<f64>>;

/// Options that disable stemming and the stop list, so that terms are lowercase words.
pub fn create_word_options(method: &str) -> Value {
    json!({ "method": method, "lang": "und", "tokens": "word", "ratio": 1 })
}

/// Returns `FERRY` reduced to lowercase ASCII words, and its sentence × word count matrix.
pub fn load_sample() -> (String, Matrix) {
    let normalize_text = |text: &str| text.to_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), " ");
    let summary = summarize(FERRY, create_word_options("tf"));
    let sentences: Vec<String> = get_texts(&summary).into_iter().map(normalize_text).collect();
    (sentences.join("。") + "。", count_words(&sentences))
}

/// Returns the sentence × word count matrix of whitespace-separated words.
pub fn count_words(sentences: &[impl AsRef<str>]) -> Matrix {
    let sentences: Vec<Vec<&str>> = sentences.iter().map(|text| text.as_ref().split_whitespace().collect()).collect();
    let vocabulary: BTreeSet<&str> = sentences.concat().into_iter().collect();
    let count_word = |words: &[&str], word: &str| words.iter().filter(|&&other| other == word).count() as f64;
    sentences.iter().map(|words| vocabulary.iter().map(|word| count_word(words, word)).collect()).collect()
}

pub fn sum_values(values: &[f64]) -> f64 {
    values.iter().sum()
}

pub fn compute_dot_product(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}

pub fn build_square_matrix(size: usize, compute_entry: impl Fn(usize, usize) -> f64) -> Matrix {
    (0..size).map(|row| (0..size).map(|column| compute_entry(row, column)).collect()).collect()
}

/// Returns ln(N / n), where `word_index` occurs in n of the N sentences.
pub fn compute_idf(counts: &Matrix, word_index: usize) -> f64 {
    (counts.len() as f64 / counts.iter().filter(|row| row[word_index] > 0.0).count() as f64).ln()
}

/// LexRank's edge weights: the cosine similarity of tf-idf vectors.
pub fn compute_cosine_similarities(counts: &Matrix) -> Matrix {
    let apply_idf = |row: &Vec<f64>| (0..row.len()).map(|word| row[word] * compute_idf(counts, word)).collect();
    let vectors: Matrix = counts.iter().map(apply_idf).collect();
    let gram = build_square_matrix(counts.len(), |a, b| compute_dot_product(&vectors[a], &vectors[b]));
    build_square_matrix(counts.len(), |a, b| gram[a][b] / (gram[a][a] * gram[b][b]).sqrt())
}

/// TextRank's edge weights: the number of shared words divided by the sum of the log lengths.
pub fn compute_overlap_similarities(counts: &Matrix) -> Matrix {
    build_square_matrix(counts.len(), |a, b| {
        let shared_count = counts[a].iter().zip(&counts[b]).filter(|&(x, y)| a != b && x * y > 0.0).count();
        shared_count as f64 / (sum_values(&counts[a]).ln() + sum_values(&counts[b]).ln())
    })
}

/// Asserts that `actual` is the PageRank of `edge_weights` with damping 0.85, scaled to sum to `total`.
#[track_caller]
pub fn assert_page_rank(actual: &[f64], total: f64, edge_weights: &Matrix) {
    let size = edge_weights.len();
    let transitions = build_square_matrix(size, |to, from| edge_weights[from][to] / sum_values(&edge_weights[from]));
    let mut ranks = vec![total / size as f64; size];
    for _ in 0..200 {
        let update_rank = |row: &Vec<f64>| 0.15 * total / size as f64 + 0.85 * compute_dot_product(row, &ranks);
        ranks = transitions.iter().map(update_rank).collect();
    }
    let is_close = actual.len() == size && actual.iter().zip(&ranks).all(|(a, b)| (a / b - 1.0).abs() < 1e-6);
    assert!(is_close, "expected {ranks:?}, got {actual:?}");
}
