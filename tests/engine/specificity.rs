//! The term specificity formulas, on a 3-document collection with analytic expected values.

use ozet::{Background, BackgroundBuilder, ErrorCode, Options};
use serde_json::{Value, json};

use crate::{LIBRARY, assert_close, get_scores, summarize};

/// 3 documents of 4, 2 and 2 words. "bee" occurs 3, 1 and 0 times; "wasp" 0, 0 and 2 times.
const COLLECTION: [&str; 3] = ["Bee bee bee hive.", "Bee ant.", "Wasp wasp."];
const DOCUMENT_LENGTHS: [f64; 3] = [4.0, 2.0, 2.0];
const BEE_COUNTS: [f64; 3] = [3.0, 1.0, 0.0];
const WASP_COUNTS: [f64; 3] = [0.0, 0.0, 2.0];
const ANT_COUNTS: [f64; 3] = [0.0, 1.0, 0.0];
/// "moth" is missing from the collection, so it uses the statistics of "ant", the first term of minimum frequency.
const TEXT: &str = "The bee and the bee. A wasp. A moth.";

fn build_background(documents: &[&str], min_documents: u64) -> Vec<u8> {
    let mut builder = BackgroundBuilder::new("en").unwrap();
    documents.iter().for_each(|&text| builder.add(builder.count(text, None).unwrap()));
    builder.finish(min_documents).unwrap()
}

fn score_with_background(file: Vec<u8>, text: &str, options: Value) -> Result<Vec<f64>, ozet::Error> {
    let options = Options { background: Some(Background::from_bytes(file)?), ..Options::parse(options)? };
    Ok(get_scores(&ozet::summarize(text, &options)?))
}

fn score_text(method: &str) -> Vec<f64> {
    score_with_background(build_background(&COLLECTION, 1), TEXT, json!({ "method": method, "lang": "en" })).unwrap()
}

/// The file quantizes `mi` and `ig` with a relative error of 0.05%.
fn assert_matches_formula(actual: Vec<f64>, formula: fn([f64; 3]) -> f64) {
    for (actual, expected) in
        actual.into_iter().zip([2.0 * formula(BEE_COUNTS), formula(WASP_COUNTS), formula(ANT_COUNTS)])
    {
        assert!((actual / expected - 1.0).abs() < 6e-4, "expected {expected}, got {actual}");
    }
}

#[test]
fn tf_matches_its_formula() {
    assert_close(&get_scores(&summarize(TEXT, json!({ "method": "tf", "lang": "en" }))), &[4.0, 1.0, 1.0]);
    let all_words = summarize(TEXT, json!({ "method": "tf", "lang": "en", "stoplist": false }));
    assert_close(&get_scores(&all_words), &[9.0, 3.0, 3.0]);
}

#[test]
fn tf_idf_matches_its_formula() {
    let ln = f64::ln;
    assert_close(&score_text("tf-idf"), &[2.0 * (1.0 + ln(2.0)) * ln(3.0 / 2.0), ln(3.0), ln(3.0)]);
}

#[test]
fn tf_ridf_matches_its_formula() {
    let compute_ridf = |df: f64, cf: f64| (3.0 / df).ln() + (1.0 - (-cf / 3.0).exp()).ln();
    assert_close(
        &score_text("tf-ridf"),
        &[2.0 * (1.0 + 2f64.ln()) * compute_ridf(2.0, 4.0), compute_ridf(1.0, 2.0), compute_ridf(1.0, 1.0)],
    );
}

#[test]
fn mutual_information_matches_its_formula() {
    assert_matches_formula(score_text("mi"), |counts| {
        let p_term = counts.iter().sum::<f64>() / 8.0;
        (0..3)
            .filter(|&d| counts[d] > 0.0)
            .map(|d| DOCUMENT_LENGTHS[d] / 8.0 * (counts[d] / DOCUMENT_LENGTHS[d] / p_term).ln())
            .sum()
    });
}

#[test]
fn information_gain_matches_its_formula() {
    fn compute_weighted_divergence(counts: [f64; 3]) -> f64 {
        let total: f64 = counts.iter().sum();
        let compute_summand = |d: usize| counts[d] / total * (counts[d] / total / (DOCUMENT_LENGTHS[d] / 8.0)).ln();
        total / 8.0 * (0..3).filter(|&d| counts[d] > 0.0).map(compute_summand).sum::<f64>()
    }
    assert_matches_formula(score_text("ig"), |counts| {
        compute_weighted_divergence(counts)
            + compute_weighted_divergence([0, 1, 2].map(|d| DOCUMENT_LENGTHS[d] - counts[d]))
    });
}

#[test]
fn pruned_term_uses_the_statistics_of_the_rarest_retained_term() {
    let actual =
        score_with_background(build_background(&COLLECTION, 2), "Wasp.", json!({ "method": "tf-idf", "lang": "en" }))
            .unwrap();
    assert_close(&actual, &[1.5f64.ln()]);
}

#[test]
fn version_1_file_is_readable() {
    for tokens in ["word", "truncate", "stem", "lemma"] {
        let file = include_bytes!("../data/background-v1.bin").to_vec();
        assert_eq!(
            score_with_background(file, TEXT, json!({ "method": "ig", "lang": "en", "tokens": tokens })),
            Ok(score_text("ig"))
        );
    }
}

#[test]
fn corrupt_or_newer_file_is_rejected() {
    let file = build_background(&COLLECTION, 1);
    let get_error_message = |bytes: Vec<u8>| Background::from_bytes(bytes).unwrap_err().to_string();
    for offset in 20..file.len() {
        let mut corrupted = file.clone();
        corrupted[offset] ^= 1;
        assert!(
            get_error_message(corrupted).contains("damaged")
                && get_error_message(file[..offset].to_vec()).contains("damaged")
        );
    }
    assert!(get_error_message([&file[..16], &[2], &file[17..]].concat()).contains("version 2"));
    assert!(get_error_message(b"{}".to_vec()).contains("not a background"));
}

#[test]
fn bundled_backgrounds_score_rare_words_above_common_words() {
    for (lang, text) in [("en", "People. Volcano."), ("tr", "Büyük. Yanardağ.")] {
        for tokens in ["word", "truncate", "stem"] {
            let actual = get_scores(&summarize(text, json!({ "method": "tf-idf", "lang": lang, "tokens": tokens })));
            assert!(0.0 < actual[0] && actual[0] < 2.0 && 4.0 < actual[1], "{actual:?}");
        }
    }
}

#[test]
fn background_language_must_match_the_text() {
    let error =
        score_with_background(build_background(&COLLECTION, 1), LIBRARY, json!({ "method": "mi" })).unwrap_err();
    assert_eq!(error.code(), ErrorCode::UnsupportedLanguage);
}

#[test]
fn language_without_a_background_uses_sentences_as_documents() {
    let summary = summarize("Biene fliegt. Biene sticht. Wespe.", json!({ "method": "tf-idf", "lang": "de" }));
    let biene_score = (1.0 + 2f64.ln()) * 1.5f64.ln() + 3f64.ln();
    assert_close(&get_scores(&summary), &[biene_score, biene_score, 3f64.ln()]);
}
