use ozet::{ErrorCode, Method, Options};
use serde_json::json;

use crate::{FERRY, try_summarize};

#[test]
fn invalid_option_error_names_the_option() {
    for (options, expected_names) in [
        (json!({ "sentence": 3 }), &["sentence"][..]),
        (json!({ "sentences": 0 }), &["sentences"]),
        (json!({ "sentences": -1 }), &["sentences"]),
        (json!({ "words": "ten" }), &["words"]),
        (json!({ "ratio": 30 }), &["ratio"]),
        (json!({ "ratio": 0.5, "chars": 9 }), &["ratio", "chars"]),
        (json!({ "method": "best" }), &["method", "best", "hybrid"]),
        (json!({ "weights": { "titel": 1 } }), &["weights", "titel"]),
        (json!({ "weights": { "title": 101 } }), &["weights.title"]),
        (json!({ "weighting": "XY" }), &["weighting"]),
        (json!({ "dimensions": 0 }), &["dimensions"]),
        (json!({ "mix": 1.5 }), &["mix"]),
        (json!({ "lang": "Turkish" }), &["lang"]),
        (json!({ "pin": [99] }), &["pin", "99"]),
        (json!({ "pin": [1], "exclude": [1] }), &["pin", "exclude"]),
        (json!({ "method": "lead", "tokens": "stem" }), &["lead", "tokens"]),
        (json!({ "method": "features", "mix": 0.5 }), &["features", "mix"]),
        (json!({ "method": "steinberger", "keywords": ["ferry"] }), &["steinberger", "keywords"]),
        (json!({ "seed": 1 }), &["auto", "seed"]),
        (json!({ "method": "auto", "tokens": "word" }), &["auto", "tokens"]),
    ] {
        let error = try_summarize(FERRY, options).unwrap_err();
        assert!(
            error.code() == ErrorCode::InvalidOption
                && expected_names.iter().all(|name| error.to_string().contains(name)),
            "{error}"
        );
    }
}

#[test]
fn error_details_carry_the_option_the_value_and_the_limit() {
    for (options, expected_details) in [
        (
            json!({ "keywords": "ferry" }),
            json!({ "kind": "option-type", "option": "keywords", "value": "ferry", "expected": "array" }),
        ),
        (
            json!({ "pin": [0, -1] }),
            json!({ "kind": "option-type", "option": "pin[1]", "value": -1, "expected": "integer" }),
        ),
        (
            json!({ "weights": { "title": 101 } }),
            json!({ "kind": "option-range", "option": "weights.title", "value": 101.0, "min": -100.0, "max": 100.0, "isMinExclusive": false }),
        ),
        (
            json!({ "tokens": 3 }),
            json!({ "kind": "option-choice", "option": "tokens", "value": 3, "allowed": ["word", "truncate", "stem", "lemma"] }),
        ),
        (json!({ "ratio": 0.5, "chars": 9 }), json!({ "kind": "conflicting-budgets", "options": ["ratio", "chars"] })),
    ] {
        assert_eq!(json!(try_summarize(FERRY, options).unwrap_err().details()), expected_details);
    }
}

#[test]
fn nan_is_out_of_range() {
    let nan = Some(f64::NAN);
    assert!(Options { ratio: nan, ..Options::default() }.check().is_err());
    assert!(Options { mix: nan, ..Options::default() }.check().is_err());
}

#[test]
fn empty_and_oversized_texts_are_errors() {
    assert_eq!(try_summarize(" \n\u{feff}", json!({})).unwrap_err().code(), ErrorCode::EmptyText);
    assert_eq!(try_summarize("a".repeat((20 << 20) + 1), json!({})).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn default_method_is_auto_unless_a_hybrid_option_is_set() {
    let resolve_method = |options| try_summarize(FERRY, options).unwrap().method;
    assert_eq!(resolve_method(json!({ "keywords": ["ferry"], "sentences": 2 })), Method::Auto);
    for options in [json!({ "weights": { "title": 1 } }), json!({ "mix": 0.5 }), json!({ "stoplist": false })] {
        assert_eq!(resolve_method(options), Method::Hybrid);
    }
}
