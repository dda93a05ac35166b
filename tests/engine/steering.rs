//! `weights`, `weighting`, `dimensions` and `mix` under `auto`.

use ozet::{Article, Method, Options, Reason, Sentence, Summary};
use serde_json::{Value, json};

use crate::{FERRY, assert_close, summarize};

/// Under `sentences: 1`, no score has a penalty that depends on the selection.
fn summarize_with_auto(text: &str, mut options: Value) -> Summary {
    (options["method"], options["explain"], options["sentences"]) = (json!("auto"), json!(true), json!(1));
    summarize(text, options)
}

/// Splits the reasons of `sentence` into those of the sliders and those of the ranker.
fn partition_reasons(sentence: &Sentence) -> (Vec<&Reason>, Vec<&Reason>) {
    let reasons = sentence.reasons.iter().flatten();
    reasons.partition(|reason| reason.name.starts_with("weight:") || reason.name == "mix" || reason.name == "lsa")
}

fn compute_shifts(options: Value) -> Vec<f64> {
    let [steered, default] = [options, json!({})].map(|options| summarize_with_auto(FERRY, options).sentences);
    steered.iter().zip(default).map(|(steered, default)| steered.score - default.score).collect()
}

#[test]
fn explicit_defaults_change_nothing() {
    let options = json!({ "weights": { "numbers": 3 }, "weighting": "LN", "mix": 0.2, "dimensions": 1000 });
    assert_eq!(summarize_with_auto(FERRY, options), summarize_with_auto(FERRY, json!({})));
}

#[test]
fn each_option_adds_only_its_own_reason() {
    let default = summarize_with_auto(FERRY, json!({}));
    for (options, expected_name) in [
        (json!({ "weights": { "numbers": 50 } }), "weight:numbers"),
        (json!({ "weights": { "title": -50 } }), "weight:title"),
        (json!({ "mix": 0.6 }), "mix"),
        (json!({ "weighting": "BI" }), "lsa"),
        (json!({ "dimensions": 2 }), "lsa"),
    ] {
        let steered = summarize_with_auto(FERRY, options);
        assert_ne!(steered, default);
        for (sentence, default_sentence) in steered.sentences.iter().zip(&default.sentences) {
            let (slider_reasons, ranker_reasons) = partition_reasons(sentence);
            assert_eq!(ranker_reasons, partition_reasons(default_sentence).1);
            assert!(slider_reasons.iter().all(|reason| reason.name == expected_name), "{slider_reasons:?}");
            let shift = slider_reasons.iter().map(|reason| reason.contribution).sum();
            assert_close(&[sentence.score - default_sentence.score], &[shift]);
        }
    }
}

#[test]
fn weight_reason_has_the_sign_of_the_departure_and_the_spans_of_the_feature() {
    let text = "The mill opened in 1820. It grinds wheat. It sells 40 sacks in 2 days.";
    for (weight, expected_sign) in [(4, 1.0), (2, -1.0)] {
        let summary = summarize_with_auto(text, json!({ "weights": { "numbers": weight } }));
        let get_words = |sentence| {
            let reasons = partition_reasons(sentence).0;
            assert!(reasons.iter().all(|reason| reason.contribution.signum() == expected_sign));
            reasons.iter().flat_map(|reason| &reason.spans).map(|&(start, end)| &text[start..end]).collect()
        };
        let words: Vec<Vec<&str>> = summary.sentences.iter().map(get_words).collect();
        assert_eq!(words, [vec!["1820"], vec![], vec!["40", "2"]]);
    }
}

#[test]
fn shift_is_proportional_to_the_departure() {
    let [one_notch, full_range] = [4, 100].map(|weight| compute_shifts(json!({ "weights": { "numbers": weight } })));
    assert!(full_range.iter().any(|&shift| shift > 1.0));
    assert_close(&one_notch.iter().map(|shift| 97.0 * shift).collect::<Vec<_>>(), &full_range);
}

#[test]
fn mix_divides_the_effect_between_the_weights_and_lsa() {
    let weights = json!({ "numbers": 100 });
    assert_eq!(compute_shifts(json!({ "mix": 1, "weights": weights })), compute_shifts(json!({ "mix": 1 })));
    assert_eq!(compute_shifts(json!({ "mix": 0, "weighting": "BI" })), compute_shifts(json!({ "mix": 0 })));
}

#[test]
fn boilerplate_stays_last_under_extreme_weights() {
    let caption = "Photo: “Clearly, in short,” Ada Lane asks on Monday 3 May 2020, 61 years on?";
    let text = FERRY.replacen("\n\n", &format!("\n\n{caption}\n\n"), 1);
    let mut weights = json!({ "title": -100, "term-frequency": -100, "average-length": -100, "last-paragraph": -100 });
    for name in "positive-cue first-paragraph proper-nouns adverbs numbers day-month ending-mark quotation".split(' ') {
        weights[name] = json!(100);
    }
    let sentences = summarize_with_auto(&text, json!({ "weights": weights, "mix": 0 })).sentences;
    assert_eq!(sentences.iter().min_by(|a, b| a.score.total_cmp(&b.score)).unwrap().text, caption);
}

#[test]
fn result_does_not_depend_on_earlier_settings() {
    let article = Article::new(FERRY, None).unwrap();
    article.summarize(&Options::parse(json!({ "method": "auto", "weighting": "BI" })).unwrap()).unwrap();
    assert_eq!(article.summarize(&Options::default()).unwrap(), summarize(FERRY, json!({})));
}

#[test]
fn preset_without_a_method_selects_hybrid() {
    for options in [r#""weights": {"numbers": 3}"#, r#""weighting": "LN""#, r#""dimensions": 2"#, r#""mix": 0.2"#] {
        let options = Options::from_preset(&format!(r#"{{"version": 1, "options": {{{options}}}}}"#)).unwrap();
        assert_eq!(options.method(), Method::Hybrid);
    }
}
