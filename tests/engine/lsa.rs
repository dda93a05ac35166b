use ozet::{Article, ErrorCode, Options};
use serde_json::json;

use crate::{FERRY, assert_close, get_scores, load_regression_texts, summarize, try_summarize};

/// Under NN, AᵀA is [[5, 2, 0], [2, 2, 0], [0, 0, 3]]. Its eigenvalues are 6, 3 and 1, with the
/// eigenvectors (2, 1, 0)/√5, (0, 0, 1) and (1, −2, 0)/√5.
pub const THREE_TOPICS: &str = "Owl owl hen. Owl fox. Cow pig ram.";

#[test]
fn steinberger_matches_the_analytic_svd() {
    let compute_scores = |dimensions: Option<u32>| {
        get_scores(&summarize(
            THREE_TOPICS,
            json!({ "method": "steinberger", "weighting": "NN", "dimensions": dimensions }),
        ))
    };
    let sqrt = f64::sqrt;
    assert_close(&compute_scores(None), &[sqrt(29.0), sqrt(8.0), 3.0]);
    assert_close(&compute_scores(Some(99)), &compute_scores(None));
    assert_close(&compute_scores(Some(1)), &[12.0 / sqrt(5.0), 6.0 / sqrt(5.0), 0.0]);
    assert_close(&compute_scores(Some(2)), &[12.0 / sqrt(5.0), 6.0 / sqrt(5.0), 3.0]);
}

#[test]
fn gong_liu_matches_the_analytic_svd() {
    let summarize_with =
        |sentences| summarize(THREE_TOPICS, json!({ "method": "gong-liu", "weighting": "NN", "sentences": sentences }));
    let get_ranks =
        |sentences| summarize_with(sentences).sentences.iter().map(|sentence| sentence.rank).collect::<Vec<_>>();
    let unit = 0.2f64.sqrt();
    assert_eq!(get_ranks(3), [Some(1), Some(3), Some(2)]);
    assert_close(&get_scores(&summarize_with(3)), &[2.0 * unit, 2.0 * unit, 1.0]);
    assert_eq!(get_ranks(1), [Some(1), None, None]);
    assert_close(&get_scores(&summarize_with(1)), &[2.0 * unit, unit, 0.0]);
}

#[test]
fn gong_liu_falls_back_to_steinberger_beyond_the_rank_or_dimensions() {
    let rank_1_summary =
        summarize("Owl. Owl owl owl. Owl owl.", json!({ "method": "gong-liu", "weighting": "NN", "sentences": 2 }));
    assert_eq!(rank_1_summary.selected, [1, 2]);
    assert_close(&[rank_1_summary.sentences[2].score], &[2.0 * 14f64.sqrt()]);
    assert_eq!(
        summarize(THREE_TOPICS, json!({ "method": "gong-liu", "weighting": "NN", "sentences": 2, "dimensions": 1 }))
            .selected,
        [0, 1]
    );
}

#[test]
fn truncation_within_equal_singular_values_weights_them_equally() {
    let summary =
        summarize("Owl. Hen. Fox. Cow.", json!({ "method": "steinberger", "weighting": "NN", "dimensions": 1 }));
    assert_close(&get_scores(&summary), &[0.5; 4]);
}

#[test]
fn hybrid_interpolates_min_max_normalized_scores() {
    let normalize_scores = |method: &str| {
        let scores = get_scores(&summarize(FERRY, json!({ "method": method })));
        let (min, max) =
            scores.iter().fold((f64::MAX, f64::MIN), |(min, max), &score| (min.min(score), max.max(score)));
        scores.into_iter().map(move |score| (score - min) / (max - min))
    };
    let expected: Vec<f64> = normalize_scores("features")
        .zip(normalize_scores("steinberger"))
        .map(|(features, lsa)| 0.75 * features + 0.25 * lsa)
        .collect();
    assert_close(&get_scores(&summarize(FERRY, json!({ "mix": 0.25 }))), &expected);
}

#[test]
fn cached_state_does_not_change_the_selection() {
    let text: String =
        (0..300).map(|n| format!("Aa{} bb{} cc{} dd{}. ", n % 7, n * n % 31, n * 7 % 53, n / 3)).collect();
    let article = Article::new(text.as_str(), None).unwrap();
    for options in [
        json!({ "method": "gong-liu", "sentences": 3 }),
        json!({ "method": "gong-liu", "words": 40 }),
        json!({ "method": "gong-liu", "sentences": 120 }),
        json!({ "method": "gong-liu", "sentences": 3 }),
        json!({ "keywords": ["aa3"] }),
        json!({ "title": "bb4" }),
        json!({ "dimensions": 4, "tokens": "word" }),
    ] {
        assert_eq!(
            article.summarize(&Options::parse(&options).unwrap()).unwrap().selected,
            summarize(text.as_str(), options).selected
        );
    }
}

fn create_numbered_text(case_index: usize, sentence_count: usize) -> String {
    let sentence = load_regression_texts("scale").remove(case_index) + " ";
    (1..=sentence_count).map(|number| sentence.replace('1', &number.to_string())).collect()
}

#[test]
fn ties_among_thousands_of_similar_sentences_resolve_to_the_lowest_index() {
    let text = create_numbered_text(0, 7000);
    assert_eq!(summarize(text.as_str(), json!({ "method": "hybrid" })).selected, [0, 1, 2, 3, 4, 5, 6999]);
    for options in [json!({ "method": "gong-liu" }), json!({ "method": "steinberger", "dimensions": 3 })] {
        assert_eq!(summarize(text.as_str(), options).selected, [0, 1, 2, 3, 4, 5, 6]);
    }
}

#[test]
fn topic_limit_depends_on_the_sentence_count() {
    let (at_limit, over_limit) = (create_numbered_text(1, 2000), create_numbered_text(1, 2001));
    assert_eq!(summarize(at_limit, json!({ "method": "gong-liu", "ratio": 1 })).selected.len(), 2000);
    assert_eq!(summarize(over_limit.as_str(), json!({ "method": "gong-liu", "sentences": 200 })).selected.len(), 200);
    for (options, expected_message) in [
        (json!({ "method": "gong-liu", "sentences": 201 }), "`steinberger`"),
        (json!({ "method": "gong-liu", "words": 5000 }), "`steinberger`"),
        (json!({ "dimensions": 201 }), "`dimensions` needs 201"),
    ] {
        let error = try_summarize(over_limit.as_str(), options).unwrap_err();
        assert!(error.code() == ErrorCode::TooManyTopics && error.to_string().contains(expected_message), "{error}");
    }
    let long_text = create_numbered_text(1, 50_001);
    assert_eq!(summarize(long_text.as_str(), json!({ "dimensions": 30, "sentences": 5 })).selected.len(), 5);
    let error = try_summarize(long_text, json!({ "dimensions": 31 })).unwrap_err();
    assert!(error.to_string().contains("over 50000 sentences gets at most 30"), "{error}");
}
