//! Degenerate and oversized inputs.

use ozet::{Article, ErrorCode, Options};
use serde_json::json;

use crate::{FERRY, METHODS, try_summarize};

#[test]
fn every_method_returns_a_summary_or_a_size_error() {
    let random_text: String =
        (0..50_000u32).filter_map(|n| char::from_u32(n.wrapping_mul(2_654_435_761) >> 23)).collect();
    for (text, max_selected) in [
        ("One sentence.".to_owned(), 1),
        ("It is. And so it was. But of the.".to_owned(), 1),
        ("?! ... --- ,,,".to_owned(), 1),
        ("😀😀 🎉\n\n👍🏽".to_owned(), 1),
        (FERRY.to_uppercase(), 7),
        ("no end in sight ".repeat(1 << 16), 7),
        ("x".repeat(1 << 20), 2),
        ("The same sentence again. ".repeat(10_000), 1),
        (random_text, 7),
    ] {
        let article = Article::new(text.as_str(), None).unwrap();
        for method in METHODS {
            let case = format!("{method} on {:.20}", text);
            match article.summarize(&Options::parse(json!({ "method": method })).unwrap()) {
                Ok(summary) => {
                    assert!((1..=max_selected).contains(&summary.selected.len()), "{case}");
                    assert!(summary.sentences.iter().all(|sentence| sentence.score.is_finite()), "{case}");
                    assert!(summary.chosen().all(|sentence| sentence.text.chars().count() <= 2000), "{case}");
                }
                Err(error) => assert_eq!((method, error.code()), ("kl", ErrorCode::TooLarge), "{case}"),
            }
        }
    }
}

#[test]
fn oversized_text_error_names_the_limit() {
    for (text, limit) in [
        ("a".repeat((20 << 20) + 1), "20 MB"),
        ("a\n".repeat(1_000_001), "1000000 lines"),
        ((0..=1_000_000).map(|number| format!("w{number} ")).collect(), "1000000 different words"),
        ("桥。".repeat(500_001), "500000 sentences"),
    ] {
        let error = try_summarize(text, json!({})).unwrap_err();
        assert!(error.code() == ErrorCode::TooLarge && error.to_string().contains(limit), "{error}");
    }
}
