use serde_json::{Value, json};

use crate::{FERRY, LIBRARY, load_regression_texts, summarize};

const BEES: &str = include_str!("../../www/page/samples/en-bees.txt");
const FOG: &str = include_str!("../../www/page/samples/tr-sis.txt");

fn select_sentences(text: &str, options: Value) -> Vec<String> {
    summarize(text, options).chosen().map(|sentence| sentence.text.clone()).collect()
}

/// Returns the reason names of the first sentence that starts with `prefix`.
#[track_caller]
fn get_reason_names(text: &str, prefix: &str, mut options: Value) -> Vec<String> {
    options["explain"] = json!(true);
    let sentence = summarize(text, options).sentences.into_iter().find(|sentence| sentence.text.starts_with(prefix));
    sentence.unwrap().reasons.unwrap().into_iter().map(|reason| reason.name).collect()
}

fn has_reason(text: &str, prefix: &str, options: Value, reason: &str) -> bool {
    get_reason_names(text, prefix, options).iter().any(|name| name == reason)
}

#[test]
fn sample_summaries_match_the_snapshot() {
    let summaries =
        [FERRY, BEES, LIBRARY, FOG].map(|text| select_sentences(text, json!({ "sentences": 4 })).join("\n"));
    insta::assert_snapshot!("sample_summaries", summaries.join("\n\n"));
}

#[test]
fn selects_the_first_sentence_and_no_off_topic_sentence() {
    let selected = summarize(load_regression_texts("position-bias").remove(0), json!({ "sentences": 2 })).selected;
    assert!(selected[0] == 0 && selected[1] < 4, "{selected:?}");
}

#[test]
fn keywords_select_matching_sentences() {
    assert!(!select_sentences(FERRY, json!({ "sentences": 2 })).concat().contains("seals"));
    assert!(select_sentences(FERRY, json!({ "sentences": 1, "keywords": ["seal"] }))[0].contains("seals"));
    assert_eq!(select_sentences(FERRY, json!({ "keywords": ["zeppelin"] })), select_sentences(FERRY, json!({})));
}

#[test]
fn near_duplicate_of_a_selected_sentence_is_skipped() {
    let first = select_sentences(FERRY, json!({ "sentences": 1 })).remove(0);
    let text = FERRY.replacen(&first, &format!("{first} {}, officials said.", first.trim_end_matches('.')), 1);
    let selected = select_sentences(&text, json!({ "sentences": 5 }));
    assert_eq!(selected.iter().filter(|sentence| sentence.starts_with(&first[..40])).count(), 1);
}

#[test]
fn unresolved_reference_is_penalized_only_if_the_previous_sentence_is_unselected() {
    for (text, prefix) in [
        ("Ada Lane runs the mill. She grinds wheat daily. The river drives it.", "She"),
        ("Değirmen yıllardır çalışıyor. Ancak dere bu yaz kurudu. Köylüler kuyu açtı.", "Ancak"),
    ] {
        assert!(has_reason(text, prefix, json!({ "ratio": 1, "exclude": [0] }), "leans-back"));
        assert!(!has_reason(text, prefix, json!({ "ratio": 1, "pin": [0] }), "leans-back"));
    }
    assert!(!has_reason("The mill is old. This year it reopens.", "This", json!({ "exclude": [0] }), "leans-back"));
    assert!(!has_reason("The mill is let. This Lease ends in May.", "This", json!({ "exclude": [0] }), "leans-back"));
    let over_budget_text = "Ada Lane runs the old mill by the river in the town of Elm. She grinds wheat.";
    assert!(has_reason(over_budget_text, "She", json!({ "words": 5 }), "leans-back"));
}

#[test]
fn partial_quotation_is_penalized() {
    let text = "Lane spoke. “The mill is safe. The roof is new,” Lane said. “We open soon,” Ray said.";
    let is_partial =
        ["“The mill", "The roof", "“We open"].map(|prefix| has_reason(text, prefix, json!({}), "half-quotation"));
    assert_eq!(is_partial, [true, true, false]);
}

#[test]
fn boilerplate_is_ranked_last() {
    let english = [
        "By Ada Lane, Transport Correspondent.",
        "Photo: The electric ferry leaves the island harbour after 61 years of diesel.",
        "Figure 2. The electric ferry and the island.",
        "We use cookies to show you more news of the island ferry.",
        "Lane, A. (2019). The island ferry goes electric. Journal of Ferries, 3, 1-9.",
    ];
    let turkish = ["Fotoğraf: Kütüphane gece de açık.", "Bu sitede çerezler kullanılmaktadır."];
    for (text, boilerplate_lines) in [(FERRY, &english[..]), (LIBRARY, &turkish)] {
        let sentence_count = summarize(text, json!({})).sentences.len();
        for line in boilerplate_lines {
            let text = text.replacen("\n\n", &format!("\n\n{line}\n\n"), 1);
            let selected = select_sentences(&text, json!({ "sentences": sentence_count }));
            assert!(selected.iter().all(|sentence| !line.contains(sentence.as_str())), "{line}");
        }
    }
    assert!(!has_reason("Bees dance. Figure 3 shows how they do it.", "Figure", json!({}), "furniture"));
}

fn get_contribution(text: &str, prefix: &str, reason: &str) -> f64 {
    let sentences = summarize(text, json!({ "explain": true })).sentences;
    let reasons = sentences.into_iter().find(|sentence| sentence.text.starts_with(prefix)).unwrap().reasons.unwrap();
    reasons.into_iter().find(|other| other.name == reason).map_or(0.0, |reason| reason.contribution)
}

#[test]
fn pronoun_is_penalized_more_than_a_connective() {
    let get_penalty = |sentence: &str| {
        let summary = summarize(format!("The mill is old. {sentence}"), json!({ "exclude": [0], "explain": true }));
        let reasons = summary.sentences[1].reasons.iter().flatten();
        reasons.filter(|reason| reason.name == "leans-back").map(|reason| reason.contribution).sum::<f64>()
    };
    assert!(get_penalty("He grinds wheat.") < get_penalty("But Lane grinds wheat."));
    assert_eq!(get_penalty("But he grinds wheat."), get_penalty("He grinds wheat."));
}

#[test]
fn title_reason_requires_words_of_the_title() {
    let (_, body) = FERRY.split_once("\n\n").unwrap();
    let collect_title_reasons = |text: &str| -> Vec<_> {
        let sentences = summarize(text, json!({ "explain": true })).sentences;
        sentences
            .into_iter()
            .flat_map(|sentence| sentence.reasons.unwrap())
            .filter(|reason| reason.name == "title")
            .collect()
    };
    assert_eq!(collect_title_reasons(body), []);
    let matches: Vec<_> = collect_title_reasons(FERRY).into_iter().filter(|reason| reason.contribution > 0.0).collect();
    assert!(!matches.is_empty() && matches.iter().all(|reason| !reason.spans.is_empty()));
}

#[test]
fn finding_outranks_an_announcement() {
    for (text, announcement, finding) in [
        (
            BEES,
            "I now want to focus on the bees in the next section.",
            "We found that the bees flew 40% farther in spring.",
        ),
        (
            FOG,
            "Aşağıda sis hakkında ayrıntılı bilgi verilmiştir.",
            "Sisin yüzde 40 oranında azaldığı tespit edilmiştir.",
        ),
    ] {
        let get_score = |sentence: &str| {
            summarize(format!("{} {sentence}", text.trim_end()), json!({ "sentences": 1 }))
                .sentences
                .pop()
                .unwrap()
                .score
        };
        assert!(get_score(finding) > get_score(announcement) + 0.5, "{finding}");
    }
}

#[test]
fn section_reason_follows_the_heading_and_its_ancestors() {
    let get_section_score = |headings: &str| {
        let text = format!(
            "{FERRY}\n\n{headings}\n\nThe battery cut the fuel bill of the ferry by half. Fares stay as they are."
        );
        get_contribution(&text, "The battery cut", "section")
    };
    for heading in ["## Conclusion", "## Executive summary", "## Sonuç", "## Summary\n\n### Methods"] {
        assert!(get_section_score(heading) > 0.0, "{heading}");
    }
    assert!(get_section_score("## Methods") < 0.0);
}

#[test]
fn cost_applies_only_under_a_length_budget() {
    let has_cost = |options: Value| has_reason(FERRY, &summarize(FERRY, json!({})).sentences[0].text, options, "cost");
    assert_eq!(
        [json!({ "words": 60 }), json!({ "chars": 400 }), json!({ "sentences": 3 })].map(has_cost),
        [true, true, false]
    );
}

#[test]
fn very_long_sentence_is_not_selected() {
    let sentences = summarize(FERRY, json!({})).sentences;
    let clauses: Vec<&str> =
        sentences[1..12].iter().map(|sentence| sentence.text.trim_end_matches(['.', '”'])).collect();
    let long_sentence = format!("Reports say {}.", clauses.join("; ").replace(['.', '“', '”'], ""));
    let text = FERRY.replacen(&sentences[1].text, &long_sentence, 1);
    assert!(has_reason(&text, "Reports say", json!({}), "too-long"));
    assert!(!select_sentences(&text, json!({ "sentences": 4 })).contains(&long_sentence));
}

#[test]
fn back_matter_is_not_selected() {
    let notice =
        "This License applies to any manual whose copyright holder says that it can be distributed under its terms.";
    let text = format!(
        "{FERRY}\n\n## GNU Free Documentation License\n\n{notice}\n\n### Summary\n\nThe License grants rights."
    );
    assert!(has_reason(&text, "This License", json!({}), "outside-body"));
    assert!(has_reason(&text, "The License", json!({}), "outside-body"));
    assert!(!select_sentences(&text, json!({ "sentences": 10 })).concat().contains("License"));
}

#[test]
fn asides_and_labelled_statements_are_penalized() {
    for (text, sentence, reason) in [
        (FERRY, "For more information about the electric ferry, ask the harbour office.", "aside"),
        (FERRY, "Thank you for reading about the electric ferry of the island.", "aside"),
        (LIBRARY, "Kütüphane hakkında daha fazla bilgi belediyenin sayfasında bulunuyor.", "aside"),
        (FERRY, "Data availability: The ferry's logs are open to everyone.", "outside-body"),
    ] {
        assert!(has_reason(&format!("{text}\n\n{sentence}"), sentence, json!({}), reason), "{sentence}");
    }
    assert!(!has_reason("Bees dance. Thanks to the rain, the clover bloomed.", "Thanks", json!({}), "aside"));
}

#[test]
fn licence_notice_on_the_first_page_is_penalized() {
    let notice = "Permission is granted to copy this report on the electric ferry under the terms of its license.";
    assert!(has_reason(&FERRY.replacen("\n\n", &format!("\n\n{notice}\n\n"), 1), notice, json!({}), "outside-body"));
}
