use ozet::{Article, Format, Options};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::{METHODS, summarize};

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    " ", " ", " ", " ", ". ", ". ", ".", "\n", "\n\n", "\r\n", "\t", "\u{a0}", "\u{feff}", "?", "!", "…", " . . .", "。", ",", ":", "-",
    "\"", "“", "”", "'", "’", "(", ")", "[", "]", "[3]", "»", "• ", "# ", "1.", "2.", "2)", "a.", "II.", "3,5", "Dr.", "U.S.", "vb.", ":)",
    "The", "the", "river", "Rivers", "mill", "May", "in short", "İLAÇ", "ılık", "kitabı", "diye", "Bu", "çünkü", "pazar", "桥", "钢材",
    "جسر", "ที่", "😀", "e\u{301}", "\u{ad}", "ﬁ", "@",
];

fn arbitrary_text() -> impl Strategy<Value = String> {
    let fragment =
        prop_oneof![20 => select(FRAGMENTS).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(fragment, 0..120).prop_map(|fragments| fragments.concat() + "x")
}

fn arbitrary_lang() -> impl Strategy<Value = &'static str> {
    select(&["en", "tr", "und"][..])
}

fn strip_invisible_chars(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || c.is_control() || "#\u{feff}\u{200b}".contains(c), "")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn offsets_are_ordered_and_delimit_each_sentence(text in arbitrary_text(), lang in arbitrary_lang()) {
        let mut end = 0;
        for sentence in summarize(text.as_str(), json!({ "lang": lang })).sentences {
            prop_assert!(end <= sentence.start && !sentence.text.is_empty());
            prop_assert_eq!(strip_invisible_chars(&text[sentence.start..sentence.end]), strip_invisible_chars(&sentence.text));
            end = sentence.end;
        }
    }

    #[test]
    fn html_output_preserves_all_text(text in arbitrary_text(), lang in arbitrary_lang()) {
        let html = Article::new(text.as_str(), Some(lang)).unwrap().render(&Options::default(), Format::Html).unwrap();
        let text_content: String = html.split_once("</style>").unwrap().1.split('<').map(|part| part.split_once('>').map_or("", |(_, text)| text)).collect();
        prop_assert_eq!(strip_invisible_chars(&text_content.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")), strip_invisible_chars(&text));
    }

    #[test]
    fn reason_contributions_sum_to_a_finite_score(text in arbitrary_text(), lang in arbitrary_lang(), method in select(&METHODS[..]), dimensions in prop::option::of(1..20)) {
        let dimensions = dimensions.filter(|_| ["auto", "hybrid", "gong-liu", "steinberger"].contains(&method));
        for sentence in summarize(text, json!({ "lang": lang, "method": method, "dimensions": dimensions, "explain": true })).sentences {
            let reasons = sentence.reasons.unwrap();
            let sum: f64 = reasons.iter().map(|reason| reason.contribution).sum();
            prop_assert!((sum - sentence.score).abs() <= 1e-9 * sentence.score.abs().max(1.0), "the contributions sum to {}, but the score is {}", sum, sentence.score);
            prop_assert!(reasons.iter().flat_map(|reason| &reason.spans).all(|&(start, end)| sentence.start <= start && start < end && end <= sentence.end));
        }
    }

    #[test]
    fn longer_summary_is_a_superset_of_the_shorter(text in arbitrary_text(), method in select(&METHODS[..]), count in 1..8usize) {
        let [shorter, longer] = [count, count + 2].map(|count| summarize(text.as_str(), json!({ "method": method, "sentences": count })).selected);
        prop_assert!((1..=count).contains(&shorter.len()) && shorter.iter().all(|sentence| longer.contains(sentence)));
    }

    #[test]
    fn summary_respects_word_and_char_budgets(text in arbitrary_text(), method in select(&METHODS[..]), limit in 1..90usize) {
        let join_summary = |budget: &str| {
            let summary = summarize(text.as_str(), json!({ "method": method, budget: limit }));
            // A single sentence may exceed the budget if no sentence fits.
            summary.chosen().filter(|_| summary.selected.len() > 1).map(|sentence| sentence.text.as_str()).collect::<Vec<_>>().join(" ")
        };
        prop_assert!(join_summary("chars").chars().count() <= limit);
        prop_assert!(join_summary("words").split(' ').filter(|word| word.contains(char::is_alphanumeric)).count() <= limit);
    }
}
