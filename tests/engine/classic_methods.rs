//! LexRank, TextRank, Luhn, SumBasic and KL-Sum, compared with their published definitions.

use ozet::{ErrorCode, Summary};
use serde_json::json;

use crate::reference::{
    assert_page_rank, compute_cosine_similarities, compute_overlap_similarities, create_word_options, load_sample,
    sum_values,
};
use crate::{assert_close, get_scores, summarize, try_summarize};

fn summarize_words(text: &str, method: &str) -> Summary {
    summarize(text, create_word_options(method))
}

#[test]
fn lexrank_is_page_rank_over_cosine_similarities() {
    let (text, counts) = load_sample();
    assert_page_rank(&get_scores(&summarize_words(&text, "lexrank")), 1.0, &compute_cosine_similarities(&counts));
}

#[test]
fn textrank_is_page_rank_over_word_overlaps() {
    let (text, counts) = load_sample();
    assert_page_rank(
        &get_scores(&summarize_words(&text, "textrank")),
        counts.len() as f64,
        &compute_overlap_similarities(&counts),
    );
    assert_close(
        &get_scores(&summarize_words("Owl. Hen. Owl hen.", "textrank"))[..1],
        &get_scores(&summarize_words("Hen. Owl. Owl hen.", "textrank"))[1..2],
    );
}

#[test]
fn luhn_scores_the_best_cluster() {
    // "bee" and "hive" are significant. A gap of 5 other words splits a cluster; a gap of 4 does not.
    let text = "Bee aa bb cc dd hive. Bee ee ff gg hh ii hive hive. Nothing.";
    assert_close(&get_scores(&summarize_words(text, "luhn")), &[4.0 / 6.0, 4.0 / 2.0, 0.0]);
}

#[test]
fn sumbasic_squares_the_probabilities_of_selected_words() {
    // Of 9 words, "bee" is 3 and "owl" 2. The last sentence averages 2/9 too, but does not contain "bee".
    let summary = summarize_words("Bee ant elk. Bee bee fox gnu. Owl owl.", "sumbasic");
    let ranks: Vec<_> = summary.sentences.iter().map(|sentence| sentence.rank.unwrap()).collect();
    assert_eq!(ranks, [3, 1, 2]);
    assert_close(&get_scores(&summary), &[(1.0 / 9.0 + 2.0 / 9.0) / 3.0, 8.0 / 9.0 / 4.0, 2.0 / 9.0]);
}

#[test]
fn kl_greedily_minimizes_divergence() {
    let (text, counts) = load_sample();
    let add_vectors = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x + y).collect::<Vec<_>>();
    let document_counts = counts.iter().fold(vec![0.0; counts[0].len()], |total, row| add_vectors(&total, row));
    let compute_divergence = |summary: &[f64]| {
        let (document_length, summary_length) = (sum_values(&document_counts), sum_values(summary));
        document_counts
            .iter()
            .zip(summary)
            .map(|(p, q)| p / document_length * (p / document_length / (q / summary_length)).ln())
            .sum::<f64>()
    };
    let (actual, mut summary) = (summarize_words(&text, "kl"), vec![0.1; document_counts.len()]);
    let mut candidates: Vec<usize> = (0..counts.len()).collect();
    for rank in 1..=counts.len() {
        let compute_divergence_with = |&sentence: &usize| compute_divergence(&add_vectors(&summary, &counts[sentence]));
        let best = *candidates
            .iter()
            .min_by(|a, b| compute_divergence_with(a).total_cmp(&compute_divergence_with(b)))
            .unwrap();
        assert_eq!(actual.sentences[best].rank, Some(rank));
        assert_close(&[actual.sentences[best].score], &[compute_divergence(&summary) - compute_divergence_with(&best)]);
        summary = add_vectors(&summary, &counts[best]);
        candidates.retain(|&sentence| sentence != best);
    }
}

#[test]
fn kl_rejects_more_than_10000_sentences() {
    let error = try_summarize("It rained. ".repeat(10_001), json!({ "method": "kl" })).unwrap_err();
    assert!(error.code() == ErrorCode::TooLarge && error.to_string().contains("10000"));
}
