use serde_json::json;

use crate::{FERRY, LIBRARY, METHODS, get_texts, summarize};

fn extract_keyphrases(text: &str, lang: &str) -> Vec<String> {
    summarize(text, json!({ "method": "lead", "lang": lang })).keyphrases
}

#[test]
fn keyphrases_are_in_the_text_and_the_same_for_every_method() {
    for text in [FERRY, LIBRARY] {
        let summary = summarize(text, json!({}));
        assert!((3..=10).contains(&summary.keyphrases.len()));
        for phrase in &summary.keyphrases {
            assert!(get_texts(&summary).iter().any(|sentence| sentence.contains(phrase)), "{phrase}");
        }
        for method in METHODS {
            assert_eq!(summarize(text, json!({ "method": method })).keyphrases, summary.keyphrases);
        }
    }
}

#[test]
fn repeated_phrase_is_listed_once_without_its_parts() {
    let text = "Our code of conduct is short. The Code of Conduct binds each sponsor. Ask about the code of\nconduct. \
        Sponsors pay to reduce noise. We reduce waste. See www.example.org/x or www.example.org/y.";
    let phrases = extract_keyphrases(text, "en");
    assert_eq!(phrases[..2], ["code of conduct", "sponsor"]);
    assert!(!phrases.iter().any(|phrase| ["code", "conduct", "reduce", "example"].contains(&phrase.as_str())));
}

#[test]
fn turkish_keyphrases_have_no_case_ending() {
    let text = "Para politikasının etkisi görülmektedir. Sıkı para politikası sürdü. Para politikasında risk görülmektedir. \
        Heyet Ankara'ya gitti. Ankara'da kar yağdı.";
    assert_eq!(extract_keyphrases(text, "tr")[..2], ["para politikası", "Ankara"]);
}

#[test]
fn other_languages_skip_function_words() {
    let text = "Die Hummeln sind nicht krank. Aber die Hummeln finden nicht genug. Das ist nicht neu für Hummeln.";
    let phrases = extract_keyphrases(text, "de");
    assert_eq!(phrases[0], "Hummeln");
    assert!(!phrases.iter().any(|phrase| phrase.contains("nicht")));
    assert!(extract_keyphrases("1 2 3. 4 5 6.", "en").is_empty());
}
