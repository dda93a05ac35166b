use ozet::{Article, Feature, Options};
use serde_json::{Value, json};

use crate::{assert_close, get_scores, load_regression_texts, summarize};

/// Returns the unweighted value of `feature` for each sentence.
fn get_feature_values(text: &str, feature: &str, mut options: Value) -> Vec<f64> {
    options["method"] = json!("features");
    options["explain"] = json!(true);
    options["weights"] = json!({ feature: 1 });
    let sentences = summarize(text, options).sentences.into_iter();
    sentences
        .map(|sentence| {
            sentence
                .reasons
                .unwrap()
                .iter()
                .find(|reason| reason.name == feature)
                .map_or(0.0, |reason| reason.contribution)
        })
        .collect()
}

fn get_english_values(text: &str, feature: &str) -> Vec<f64> {
    get_feature_values(text, feature, json!({ "lang": "en" }))
}

fn get_turkish_values(text: &str, feature: &str) -> Vec<f64> {
    get_feature_values(text, feature, json!({ "lang": "tr" }))
}

#[test]
fn score_is_the_weighted_sum_of_the_features() {
    let text = "Bridge repairs\n\nThe bridge closes on Monday for 12 days.\n\nIn short, \"avoid the bridge\" because repairs are clearly slow!";
    // 8 and 10 words, so each is 1/9 from the mean. "bridge" is the only term with a count of 2.
    let length_score = 10.0 * (1.0 - 1.0 / 9.0);
    // title, first paragraph, proper noun, frequent term, number, weekday
    let first_score = 20.0 + 20.0 + 5.0 + 7.0 + 3.0 + 5.0 + length_score;
    // two title terms, cue, frequent term, adverb, negative cue, keyword, mark, quotation, last paragraph
    let second_score = 2.0 * 20.0 + 15.0 + 7.0 + 5.0 - 10.0 + 20.0 + 2.0 + 5.0 + 10.0 + length_score;
    let summary = summarize(text, json!({ "method": "features", "keywords": ["slow"], "explain": true }));
    assert_close(&get_scores(&summary), &[first_score, second_score]);
    let title = &summary.sentences[1].reasons.as_ref().unwrap()[0];
    assert_eq!(title.spans.iter().map(|&(start, end)| &text[start..end]).collect::<Vec<_>>(), ["bridge", "repairs"]);
}

#[test]
fn title_terms_are_distinct_and_include_the_preceding_heading() {
    let text =
        "The river\n\nThe river feeds rivers and mills.\n\nOld mills\n\nMills line the river.\n\nFish\n\nMills kill.";
    assert_eq!(get_english_values(text, "title"), [1.0, 2.0, 0.0]);
    assert_eq!(
        get_feature_values(
            "Mills kill fish. Rivers run.",
            "title",
            json!({ "title": "Fishing at the mill", "lang": "en" })
        ),
        [2.0, 0.0]
    );
}

#[test]
fn first_and_last_paragraphs_are_detected() {
    let (three_paragraphs, one_paragraph) = ("Aa bb. Cc dd.\nEe ff.\nGg hh. Ii jj.", "Aa bb. Cc dd. Ee ff.");
    assert_eq!(get_english_values(three_paragraphs, "first-paragraph"), [1.0, 1.0, 0.0, 0.0, 0.0]);
    assert_eq!(get_english_values(three_paragraphs, "last-paragraph"), [0.0, 0.0, 0.0, 1.0, 1.0]);
    assert_eq!(get_english_values(one_paragraph, "first-paragraph"), [1.0, 0.0, 0.0]);
    assert_eq!(get_english_values(one_paragraph, "last-paragraph"), [0.0, 0.0, 1.0]);
}

#[test]
fn cue_phrases_and_adverbs_are_counted() {
    let text = "Sonuç olarak, KISACASI bitti. Açık açık söyledi, çünkü adeta kızgındı. Sonuç açık.";
    assert_eq!(get_turkish_values(text, "positive-cue"), [2.0, 0.0, 0.0]);
    assert_eq!(get_turkish_values(text, "adverbs"), [0.0, 2.0, 0.0]);
    assert_eq!(get_turkish_values(text, "negative-cue"), [0.0, 1.0, 0.0]);
}

#[test]
fn proper_nouns_and_numbers_are_counted() {
    assert_eq!(get_turkish_values("Dün İzmir'de Ali Işık konuştu. HERKES İZMİR'E GİTTİ.", "proper-nouns"), [3.0, 0.0]);
    assert_eq!(get_english_values("It cost 1.250,75 or 1,250.75 in 2020. The A4 did not.", "numbers"), [3.0, 0.0]);
    assert_eq!(get_english_values("1. Drain 2 tanks.\n2. Rest.", "numbers"), [1.0, 0.0]);
    assert_eq!(get_english_values("1. Drain 2 tanks.\n2. Rest.", "proper-nouns"), [0.0, 0.0]);
}

#[test]
fn frequent_terms_are_the_top_decile_including_ties() {
    // The top decile of 11 terms is 2: "owl" (count 4), then "mouse" and "barn" (tied at 2).
    let text =
        "The owl saw the owl, a mouse and a barn. Owls like owls. Mouse, barn, fox, hen, cow, pig, ram, ant, bee.";
    assert_eq!(get_english_values(text, "term-frequency"), [4.0, 2.0, 2.0]);
    assert_eq!(get_english_values("The owl and the hen. The end.", "term-frequency"), [0.0, 0.0]);
}

#[test]
fn average_length_decreases_with_distance_from_the_mean() {
    // The mean sentence length is 4 words.
    assert_close(&get_english_values("Go. Go on. Aa bb cc dd ee ff gg hh ii.", "average-length"), &[0.25, 0.5, 0.0]);
}

#[test]
fn day_and_month_names_are_disambiguated() {
    let text = "It may rain on Mondays in May. May I march? Theresa May met Julie. May 5 is in June's shadow.";
    assert_eq!(get_english_values(text, "day-month"), [2.0, 0.0, 0.0, 2.0]);
    let text = "Salıya kadar, eylülde ve 3 Ocak'ta. Pazar yerinde ocak yandı, martılar uçtu. Geçen pazar günü geldi. Martta salıncak kurdu.";
    assert_eq!(get_turkish_values(text, "day-month"), [3.0, 0.0, 1.0, 1.0]);
}

#[test]
fn keywords_match_as_terms() {
    let options = json!({ "lang": "en", "keywords": ["Electric van", "cost of living", "depot", "depots", "tram"] });
    let text = "Electric vans fill depots and more depots. The van is electric. The costs of living rose.";
    assert_eq!(get_feature_values(text, "keywords", options), [2.0, 0.0, 1.0]);
}

#[test]
fn ending_marks_and_quotations_are_detected() {
    let text = "Why not? He said \"Go!\" It's the boys' and girls' day. She called it 'odd'. Ask (why?) later.";
    assert_eq!(get_english_values(text, "ending-mark"), [1.0, 1.0, 0.0, 0.0, 0.0]);
    assert_eq!(get_english_values(text, "quotation"), [0.0, 1.0, 0.0, 1.0, 0.0]);
    assert_eq!(get_turkish_values("Ali’nin İzmir'i. Buna ‘umut’ dedi.", "quotation"), [0.0, 1.0]);
}

#[test]
fn absent_features_are_listed() {
    let absent =
        Article::new("It cost 5 pounds. We paid.", None).unwrap().absent_features(&Options::default()).unwrap();
    assert!(absent.contains(&Feature::Quotation) && !absent.contains(&Feature::Numbers));
}

#[test]
fn first_sentence_outranks_off_topic_final_sentences() {
    let selected = summarize(load_regression_texts("position-bias").remove(0), json!({ "sentences": 2 })).selected;
    assert!(selected[0] == 0 && selected[1] < 4, "{selected:?}");
}
