//! Topic segmentation in the manner of TextTiling: a part starts where the vocabulary changes most.

use std::ops::Range;

use crate::sort::{sort_descending, sort_indexes};
use crate::terms::TermIndex;
use crate::text::Document;

/// A shorter text is one part.
const MIN_SENTENCES: usize = 20;
/// The number of sentences compared on each side of a boundary. It is bounded, so the cost is linear.
const MAX_WINDOW: usize = 15;
/// The factor for the score of a boundary inside a paragraph.
const MID_PARAGRAPH_FACTOR: f64 = 0.3;

/// Returns the first sentence of each part of `sentences`, ascending. `n` sentences give about √n / 2 parts.
pub fn find_topic_starts(document: &Document, terms: &TermIndex, sentences: Range<usize>) -> Vec<usize> {
    let mut starts = vec![sentences.start];
    if sentences.len() < MIN_SENTENCES {
        return starts;
    }
    let part_count = libm::round((sentences.len() as f64).sqrt() / 2.0) as usize;
    let min_length = sentences.len() / part_count / 2;
    let similarities = compute_similarities(terms, sentences.clone(), min_length.min(MAX_WINDOW));
    let left_peaks = find_peaks(similarities.iter());
    let mut right_peaks = find_peaks(similarities.iter().rev());
    right_peaks.reverse();
    let score_boundary = |&offset: &usize| {
        let sentence = sentences.start + offset;
        let starts_paragraph = document.sentences[sentence].block != document.sentences[sentence - 1].block;
        let depth = left_peaks[offset] + right_peaks[offset] - 2.0 * similarities[offset];
        // Of two valleys of the same depth, the one with less shared vocabulary is the better boundary.
        depth / (similarities[offset] + 0.1) * if starts_paragraph { 1.0 } else { MID_PARAGRAPH_FACTOR }
    };
    let mut offsets: Vec<usize> = (min_length..=sentences.len() - min_length).collect();
    sort_descending(&mut offsets, score_boundary);
    let mut is_near_boundary = vec![false; sentences.len()];
    for offset in offsets {
        if starts.len() < part_count && !is_near_boundary[offset] {
            starts.push(sentences.start + offset);
            is_near_boundary[offset + 1 - min_length..offset + min_length].fill(true);
        }
    }
    sort_indexes(&mut starts);
    starts
}

/// Returns, for each sentence, the cosine between the `window` sentences before it and the `window` from it. Terms are
/// weighted by inverse sentence frequency.
fn compute_similarities(terms: &TermIndex, sentences: Range<usize>, window: usize) -> Vec<f64> {
    // A term of only one sentence is never shared, so it would only add noise to the norms.
    let compute_weight =
        |count: usize| if count > 1 { libm::log(terms.counts.column_count() as f64 / count as f64) } else { 0.0 };
    let weights: Vec<f64> = terms.counts.count_row_entries().into_iter().map(compute_weight).collect();
    let mut vectors = vec![[0.0; 2]; terms.len()];
    let compute_cosine = |boundary: usize| {
        let context = boundary.saturating_sub(window).max(sentences.start)..(boundary + window).min(sentences.end);
        for sentence in context.clone() {
            for (term, _) in terms.counts.column(sentence) {
                vectors[term][usize::from(sentence >= boundary)] += weights[term];
            }
        }
        let (mut product, mut left_square, mut right_square) = (0.0, 0.0, 0.0_f64);
        for (term, _) in context.flat_map(|sentence| terms.counts.column(sentence)) {
            let [left, right] = std::mem::take(&mut vectors[term]);
            product += left * right;
            left_square += left * left;
            right_square += right * right;
        }
        product / (left_square * right_square).sqrt().max(f64::MIN_POSITIVE)
    };
    sentences.clone().map(compute_cosine).collect()
}

/// Returns, for each value, the first value of the non-increasing run that ends at it.
fn find_peaks<'a>(values: impl Iterator<Item = &'a f64>) -> Vec<f64> {
    let (mut previous, mut peak) = (f64::NEG_INFINITY, 0.0);
    let get_peak = |&value: &f64| {
        if value > std::mem::replace(&mut previous, value) {
            peak = value;
        }
        peak
    };
    values.map(get_peak).collect()
}
