use serde_json::{Value, json};

use crate::{FERRY, METHODS, load_regression_texts, summarize};

/// Sentence lengths: 2, 6, 3, 1 and 2 words; 6, 18, 9, 3 and 6 characters.
const TEXT: &str = "Aa bb. Cc dd ee ff gg hh. Ii jj kk. Ll. Mm nn.";

fn select_lead(text: &str, mut options: Value) -> Vec<usize> {
    options["method"] = json!("lead");
    summarize(text, options).selected
}

fn create_numbered_text(sentence_count: usize) -> String {
    (0..sentence_count).map(|number| format!("Line {number} ends. ")).collect()
}

#[test]
fn ratio_rounds_half_up_with_a_minimum_of_1() {
    for (sentence_count, ratio, expected) in
        [(10, 0.35, 4), (10, 0.34, 3), (5, 0.5, 3), (50, 0.29, 15), (4, 0.01, 1), (3, 1.0, 3)]
    {
        assert_eq!(
            select_lead(&create_numbered_text(sentence_count), json!({ "ratio": ratio })).len(),
            expected,
            "{ratio} of {sentence_count}"
        );
    }
    assert_eq!(summarize(load_regression_texts("too-short").remove(0), json!({ "ratio": 0.2 })).selected.len(), 1);
}

#[test]
fn default_budget_is_30_percent_with_a_maximum_of_7() {
    assert_eq!(
        [1, 5, 20, 100].map(|sentence_count| select_lead(&create_numbered_text(sentence_count), json!({})).len()),
        [1, 2, 6, 7]
    );
}

#[test]
fn sentence_exceeding_the_remaining_budget_is_skipped() {
    // Sentence lengths: 5, 8 and 5 words; 15, 24 and 15 characters.
    let text = "Aa bb cc dd ee. Ff gg hh ii jj kk ll mm. Nn oo pp qq rr.";
    assert_eq!(select_lead(text, json!({ "words": 10 })), [0, 2]);
    assert_eq!(select_lead(text, json!({ "words": 9 })), [0]);
    assert_eq!(select_lead(text, json!({ "chars": 31 })), [0, 2]);
    assert_eq!(select_lead(text, json!({ "chars": 30 })), [0]);
    assert_eq!(select_lead(TEXT, json!({ "sentences": 99 })).len(), 5);
}

#[test]
fn length_budget_is_not_padded_with_short_sentences() {
    let text = format!("{FERRY}\n\nWhy? (15)\n\nNobody at the harbour could say.");
    for method in METHODS {
        for words in 30..70 {
            let summary = summarize(text.as_str(), json!({ "method": method, "words": words }));
            let mut ranks: Vec<_> =
                summary.chosen().map(|sentence| (sentence.rank.unwrap(), sentence.text.len())).collect();
            ranks.sort();
            // A method such as `kl` may itself rank a short sentence first; only those after a skip are padding.
            let mut after_skip = ranks.iter().enumerate().filter(|(index, (rank, _))| *rank > index + 1);
            assert!(after_skip.all(|(_, (_, length))| *length > 4), "{method}, {words} words");
        }
    }
    assert_eq!(select_lead(TEXT, json!({ "words": 6 })), [0]);
}

#[test]
fn low_ranked_sentence_does_not_fill_the_remaining_budget() {
    let long_sentences =
        ["Rain", "Snow", "Hail"].map(|word| format!("{word} fell on the town for most of that night. "));
    let create_text = |count: usize| {
        format!("The river flooded the lower town. {}Bees dance in the hive.", long_sentences[..count].concat())
    };
    assert_eq!(select_lead(&create_text(1), json!({ "words": 12 })), [0, 2]);
    assert_eq!(select_lead(&create_text(3), json!({ "words": 12 })), [0]);
}

#[test]
fn best_sentence_that_exceeds_the_budget_is_replaced_only_by_a_related_one() {
    let text = "The river flooded the lower town after a week of rain. Rain fell on the hills for most of that night. \
        Snow fell on the peaks for most of that week. Bees dance in the hive.";
    assert_eq!(select_lead(text, json!({ "words": 6 })), [0]);
    assert_eq!(select_lead(&format!("{text} Floods had closed the town."), json!({ "words": 6 })), [4]);
}

#[test]
fn top_sentence_is_returned_if_all_exceed_the_budget() {
    for method in METHODS {
        let summary = summarize(TEXT, json!({ "method": method, "chars": 1 }));
        assert_eq!(summary.chosen().map(|sentence| sentence.rank).collect::<Vec<_>>(), [Some(1)], "{method}");
    }
}

#[test]
fn pinned_sentences_count_toward_the_budget_and_are_always_selected() {
    assert_eq!(select_lead(TEXT, json!({ "sentences": 2, "pin": [4, 4], "exclude": [0] })), [1, 4]);
    assert_eq!(select_lead(TEXT, json!({ "sentences": 1, "pin": [4, 2] })), [2, 4]);
    assert_eq!(select_lead(TEXT, json!({ "words": 2, "pin": [1] })), [1]);
    assert_eq!(select_lead(TEXT, json!({ "exclude": [0, 1, 2, 3, 4] })), [0; 0]);
}

#[test]
fn duplicates_are_selected_once_and_share_pins_and_exclusions() {
    let text = "Water is life. “Water is LIFE!” Wells are dug. Water is life.";
    assert_eq!(select_lead(text, json!({ "ratio": 1 })), [0, 2]);
    assert_eq!(select_lead(text, json!({ "ratio": 1, "pin": [3] })), [2, 3]);
    assert_eq!(select_lead(text, json!({ "ratio": 1, "exclude": [1] })), [2]);
}

#[test]
fn every_method_handles_duplicates_and_disconnected_sentences() {
    for method in METHODS {
        let options = json!({ "method": method, "sentences": 3 });
        let summary = summarize(load_regression_texts("duplicate").remove(0), options.clone());
        assert_eq!(summary.selected.len(), 3);
        assert!(summary.chosen().filter(|sentence| sentence.text.starts_with("Clean")).count() <= 1, "{method}");
        assert_eq!(
            summarize(load_regression_texts("degenerate-graph").remove(0), options).selected.len(),
            3,
            "{method}"
        );
    }
}

#[test]
fn ties_resolve_to_the_lower_index() {
    for method in METHODS.into_iter().filter(|method| !["auto", "random"].contains(method)) {
        // The `last-paragraph` feature breaks the tie for the last sentence.
        let expected = if ["hybrid", "features"].contains(&method) { [0, 1, 4] } else { [0, 1, 2] };
        assert_eq!(
            summarize(load_regression_texts("nondeterminism").remove(0), json!({ "method": method, "sentences": 3 }))
                .selected,
            expected,
            "{method}"
        );
    }
}

#[test]
fn longest_ranks_by_length_and_random_is_seeded() {
    assert_eq!(summarize(TEXT, json!({ "method": "longest", "sentences": 3 })).selected, [0, 1, 2]);
    let summarize_with_seed =
        |seed: Option<u32>| summarize(create_numbered_text(50), json!({ "method": "random", "seed": seed }));
    assert_eq!(summarize_with_seed(None), summarize_with_seed(Some(0)));
    assert_ne!(summarize_with_seed(Some(0)).selected, summarize_with_seed(Some(1)).selected);
    // SplitMix64's first output for the seed 0.
    assert_eq!(summarize_with_seed(None).sentences[0].score, (0xe220_a839_7b1d_cdaf_u64 >> 11) as f64 / 2f64.powi(53));
}
