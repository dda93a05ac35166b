use ozet::Summary;
use serde_json::json;

use crate::summarize;

const TEXT: &str = "# Port\n\n## Traffic\n\nThe harbour opens at dawn. The harbour closes at dusk. What a day it was. \
    Divers repaired the cable. The work took a week. Gulls kept watch.\n\n## Fees\n\nThe harbour charges by length. \
    Members pay half. A cable was repaired there too.";

fn get_contributions(summary: &Summary, name: &str) -> Vec<f64> {
    let reasons = summary.sentences.iter().map(|sentence| sentence.reasons.iter().flatten());
    reasons
        .map(|reasons| reasons.filter(|reason| reason.name == name).map(|reason| reason.contribution).sum())
        .collect()
}

fn explain_keyword(text: &str, lang: &str, keyword: &str) -> Summary {
    summarize(text, json!({ "keywords": [keyword], "lang": lang, "explain": true }))
}

#[test]
fn rare_words_of_a_question_weigh_more_and_stop_words_nothing() {
    let scores = get_contributions(&explain_keyword(TEXT, "en", "What did divers do in the harbour?"), "keywords");
    assert!(scores[3] > scores[0] && scores[0] > 0.0, "{scores:?}");
    assert_eq!(scores[2], 0.0);
}

#[test]
fn turkish_question_words_do_not_count() {
    let summary = explain_keyword("Bunun adı nedir bilinmez. Ücretler yarın artacak. Hava açık.", "tr", "Ücret nedir?");
    let scores = get_contributions(&summary, "keywords");
    assert!(scores[0] == 0.0 && scores[1] > 0.0, "{scores:?}");
}

#[test]
fn adjacent_sentences_and_headings_count_a_little() {
    let find_indexes = |keyword: &str| {
        let scores = get_contributions(&explain_keyword(TEXT, "en", keyword), "near-keywords");
        assert!(scores.iter().all(|&score| score < 2.0));
        (0..scores.len()).filter(|&index| scores[index] > 0.0).collect::<Vec<_>>()
    };
    assert_eq!(find_indexes("divers"), [2, 4]);
    assert_eq!(find_indexes("gulls"), [4]);
    assert_eq!(find_indexes("What are the fees?"), [6, 7, 8]);
}

#[test]
fn exact_phrase_outweighs_its_words_and_has_spans() {
    let summary = explain_keyword(TEXT, "en", "repaired the cable");
    let scores = get_contributions(&summary, "keywords");
    assert!(scores[3] > scores[8] + 5.0 && scores[8] > 0.0, "{scores:?}");
    let reasons = summary.sentences[3].reasons.as_ref().unwrap();
    let spans = &reasons.iter().find(|reason| reason.name == "keywords").unwrap().spans;
    assert_eq!(spans.iter().map(|&(start, end)| &TEXT[start..end]).collect::<Vec<_>>(), ["repaired", "the", "cable"]);
    let sum: f64 = reasons.iter().map(|reason| reason.contribution).sum();
    assert!((sum - summary.sentences[3].score).abs() < 1e-9);
}

#[test]
fn unmatched_keywords_follow_the_matching_rule_of_the_method() {
    let keywords = ["harbours", "zeppelin", "Who pays?", "it was", "Where is it?", "fees", "!"];
    let find_unmatched =
        |method: &str| summarize(TEXT, json!({ "method": method, "keywords": keywords })).unmatched_keywords;
    assert_eq!(find_unmatched("auto"), ["zeppelin", "Where is it?", "!"]);
    for method in ["features", "hybrid"] {
        assert_eq!(find_unmatched(method), ["zeppelin", "Who pays?", "Where is it?", "fees", "!"]);
    }
    assert!(summarize(TEXT, json!({ "method": "lead" })).unmatched_keywords.is_empty());
}
