use ozet::{Article, TokenType};
use serde_json::json;

use crate::{FERRY, LIBRARY, get_scores, load_regression_texts, summarize};

fn extract_terms(text: &str, lang: Option<&str>, tokens: TokenType) -> Vec<String> {
    Article::new(text, lang).unwrap().terms(tokens).unwrap().map(String::from).collect()
}

fn count_term(text: &str, term: &str) -> usize {
    extract_terms(text, None, TokenType::Stem).iter().filter(|actual| *actual == term).count()
}

#[test]
fn each_token_type_normalizes_words() {
    let text = "Connections connected Britain's";
    assert_eq!(extract_terms(text, Some("en"), TokenType::Word), ["connections", "connected", "britain's"]);
    assert_eq!(extract_terms(text, Some("en"), TokenType::Truncate), ["connec", "connec", "britai"]);
    assert_eq!(extract_terms(text, Some("en"), TokenType::Stem), ["connect", "connect", "britain"]);
    assert_eq!(extract_terms("Evlerimizden", Some("tr"), TokenType::Truncate), ["evleri"]);
    assert_eq!(extract_terms("Evlerimizden", Some("tr"), TokenType::Stem), ["ev"]);
}

#[test]
fn turkish_inflections_map_to_one_term() {
    let (casing, stems) = (load_regression_texts("turkish-case"), load_regression_texts("turkish-stem"));
    assert_eq!((count_term(&casing[0], "ilaç"), count_term(&casing[0], "ılık")), (2, 2));
    assert_eq!(count_term(&stems[0], "edirne"), 3);
    assert_eq!((count_term(&stems[1], "koyun"), count_term(&stems[1], "koy"), count_term(&stems[1], "ova")), (2, 1, 1));
    assert_eq!(count_term(&stems[2], "çalış"), 3);
}

#[test]
fn stop_words_have_zero_weight_unless_the_stop_list_is_disabled() {
    let text = load_regression_texts("stop-words").remove(0);
    assert_eq!(get_scores(&summarize(text.as_str(), json!({ "method": "steinberger" }))), [0.0, 0.0]);
    assert!(get_scores(&summarize(text, json!({ "method": "steinberger", "stoplist": false })))[0] > 0.0);
}

#[test]
fn language_is_detected() {
    for (language, text) in [
        ("en", FERRY),
        ("en", "THE HARBOUR IS CLOSED UNTIL FRIDAY."),
        ("en", "Erdoğan met Kılıçdaroğlu in İstanbul, and they agreed that the talks would go on."),
        ("tr", LIBRARY),
        ("tr", "Bu yil kar cok gec yagdi ve okullar bir gun bile kapanmadi."),
        ("und", "Die Fähre fährt ab Montag mit Strom, was in der Stadt an einem Tag bekannt wurde."),
        ("und", "Le bac de la ville ne prend en charge que les piétons, on le sait."),
        ("und", "De veerboot is in de haven en hij was over een uur weer weg."),
        ("und", "Şəhərdə yeni körpü açıldı və sakinlər bundan çox məmnundur."),
        ("und", "12 34."),
    ] {
        assert_eq!(summarize(text, json!({})).language, language, "{text}");
    }
    assert_eq!(summarize(FERRY, json!({ "lang": "de-AT" })).language, "de");
}

#[test]
fn lemmas_follow_wordnet() {
    let text = "Geese went; was his news. Churches studied, hoping running better mice's buses as glass zorks does";
    let lemmas = "goose go be his news church study hope run better mouse bus as glass zorks do";
    assert_eq!(extract_terms(text, Some("en"), TokenType::Lemma).join(" "), lemmas);
}

#[test]
fn lemmas_are_for_english_only() {
    let error = crate::try_summarize(LIBRARY, json!({ "method": "tf", "tokens": "lemma" })).unwrap_err();
    assert!(error.code() == ozet::ErrorCode::UnsupportedLanguage && error.to_string().contains("English only"));
}
