use ozet::{Anchor, Block, BlockKind, Input};
use serde_json::json;

use crate::{FERRY, LIBRARY, get_scores, get_texts, load_regression_texts, summarize};

fn wrap_text(text: &str, width: usize) -> String {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split(' ') {
            if !line.is_empty() && line.chars().count() + 1 + word.chars().count() > width {
                lines.push(std::mem::take(&mut line));
            }
            line = if line.is_empty() { word.to_owned() } else { format!("{line} {word}") };
        }
        lines.push(line);
    }
    lines.join("\n")
}

#[test]
fn scores_are_independent_of_whitespace_and_line_wrapping() {
    for text in [FERRY, LIBRARY] {
        let expected = summarize(text, json!({}));
        let mut variants = vec![
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace("\n\n", "\n"),
            text.replace("\n\n", "  \n \n\n\t"),
            format!("\u{feff}\n\n{text}"),
            text.replace(' ', "\u{a0}"),
        ];
        variants.extend((40..=100).map(|width| wrap_text(text, width)));
        for variant in variants {
            let actual = summarize(variant.as_str(), json!({}));
            assert_eq!((&actual.title, get_texts(&actual)), (&expected.title, get_texts(&expected)), "{variant}");
            assert_eq!(get_scores(&actual), get_scores(&expected), "{variant}");
        }
    }
}

#[test]
fn paragraphs_are_recovered_from_wrapped_text_without_blank_lines() {
    for text in [FERRY, LIBRARY] {
        let expected = summarize(text, json!({}));
        for width in 60..=100 {
            let actual = summarize(wrap_text(&text.replace("\n\n", "\n"), width), json!({}));
            assert_eq!((&actual.title, get_texts(&actual)), (&expected.title, get_texts(&expected)), "width {width}");
        }
    }
}

#[test]
fn paragraph_that_ends_in_a_full_line_is_recovered() {
    let paragraphs = [
        "The council voted on Monday to close the only bridge in the town.",
        "Engineers found deep cracks in two of the three piers that carry the old road.",
        "A ferry will carry people and bicycles across the river until the work ends.",
        "Shops on the east bank expect to lose about a third of their trade this year.",
        "The mayor has asked the county to pay for a temporary bridge for cars.",
    ];
    let expected = get_scores(&summarize(paragraphs.join("\n\n"), json!({})));
    for width in 34..=39 {
        assert_eq!(
            get_scores(&summarize(wrap_text(&paragraphs.join("\n"), width), json!({}))),
            expected,
            "width {width}"
        );
    }
}

/// In `expected`, each sentence follows its speaker and a `|`.
#[track_caller]
fn assert_speakers(input: impl Into<Input>, expected: &[&str]) {
    let summary = summarize(input, json!({}));
    let format_sentence =
        |sentence: &ozet::Sentence| format!("{}|{}", sentence.speaker.as_deref().unwrap_or(""), sentence.text);
    assert_eq!(summary.sentences.iter().map(format_sentence).collect::<Vec<_>>(), expected);
}

#[test]
fn no_sentence_spans_two_turns() {
    let text = load_regression_texts("speaker-turn").remove(0);
    let expected = [
        "Designer|Designer: We could make the case from plastic,",
        "Manager|Manager: no, rubber is cheaper to mould",
        "Designer|Designer: Then rubber it is.",
        "Manager|Manager: Good, that is decided.",
    ];
    assert_speakers(text.as_str(), &expected);
    for separator in ["\n", "\n\n", "\n- "] {
        let markdown = format!("{}{}", separator, text.replace('\n', separator));
        assert_speakers(ozet::read(markdown.as_bytes(), Some(ozet::Syntax::Markdown)).unwrap(), &expected);
    }
}

#[test]
fn turn_lasts_until_the_next_label_or_the_end_of_the_dialogue() {
    let text = "We met at noon.\n\n[00:12] Dr. Lee (Chair): Hello. Shall we start?\n\nI have two items.\n\n**Bo:** Yes.\n\n\
                Note: Al joined.\n\nDr. Lee: Al?\n\nAl: Present.\n\nBo: Good.\n\nThe meeting ended.";
    let expected = [
        "|We met at noon.",
        "Dr. Lee|[00:12] Dr. Lee (Chair): Hello.",
        "Dr. Lee|Shall we start?",
        "Dr. Lee|I have two items.",
        "Bo|**Bo:** Yes.",
        "|Note: Al joined.",
        "Dr. Lee|Dr. Lee: Al?",
        "Al|Al: Present.",
        "Bo|Bo: Good.",
        "|The meeting ended.",
    ];
    assert_speakers(text, &expected);
}

#[test]
fn admonitions_glossaries_and_forms_have_no_speakers() {
    for text in [
        "Note: It is hot.\nWarning: Do not touch it.\nNote: It cools.\nWarning: Wait an hour.",
        "Keel: The spine.\nBow: The front.\nStern: The back.\nMast: The pole.",
        "Owner: Ann Lee\nCountry: Wales\nOwner: Bo Li\nCountry: China\nBoth teams race today.",
    ] {
        assert!(summarize(text, json!({})).sentences.iter().all(|sentence| sentence.speaker.is_none()), "{text}");
    }
}

#[test]
fn turns_keep_the_pages_of_their_blocks() {
    let mut block = Block::new(BlockKind::Paragraph, "Ann: Ready? Bo: Yes. Ann: Go. Now. Bo: Done.");
    block.anchors =
        [(0, 1), (30, 2)].map(|(offset, page)| Anchor { offset, page: Some(page), ..Anchor::default() }).into();
    let summary = summarize(Input::Blocks(vec![block]), json!({}));
    let locations: Vec<_> = summary
        .sentences
        .iter()
        .map(|sentence| (sentence.speaker.as_deref().unwrap(), sentence.page.unwrap()))
        .collect();
    assert_eq!(locations, [("Ann", 1), ("Bo", 1), ("Ann", 1), ("Ann", 2), ("Bo", 2)]);
}

#[test]
fn titles_and_headings_are_excluded_from_sentences() {
    let text = "# Frost report\n\n1. Background\n\nIt was cold.\nWHAT NEXT?\nPrune early.\n\n* * *\n\nBurn the wood";
    let summary = summarize(text, json!({}));
    assert_eq!(summary.title.as_deref(), Some("Frost report"));
    assert_eq!(get_texts(&summary), ["It was cold.", "Prune early.", "Burn the wood"]);
    assert_eq!(summarize(text, json!({ "title": "Mine" })).title.as_deref(), Some("Mine"));
}

#[test]
fn leading_question_is_a_title_only_in_a_long_text() {
    let article = format!("Is the ferry safe?\n\n{}", FERRY.split_once("\n\n").unwrap().1);
    assert_eq!(summarize(article, json!({})).title.as_deref(), Some("Is the ferry safe?"));
    assert_eq!(get_texts(&summarize("Is the ferry safe?\n\nI think so.", json!({}))).len(), 2);
}

#[test]
fn list_items_are_sentences_with_or_without_their_bullets() {
    let expected = ["Bring these:", "Warm socks", "A torch", "The map", "We leave at six."];
    assert_eq!(get_texts(&summarize(expected.join("\n"), json!({}))), expected);
    let bulleted = summarize("Bring these:\n- warm socks\n- a torch that\n  still works\nWe leave at six.", json!({}));
    assert_eq!(
        get_texts(&bulleted),
        ["Bring these:", "- warm socks", "- a torch that still works", "We leave at six."]
    );
}

#[test]
fn text_with_only_heading_like_lines_is_body_text() {
    assert_eq!(get_texts(&summarize(load_regression_texts("heading")[1].as_str(), json!({}))).len(), 3);
    for text in ["Only a line", "# Only a line", "Red sky\nGrey sea", "?!"] {
        let summary = summarize(text, json!({}));
        assert_eq!((summary.title.as_deref(), get_texts(&summary).join("\n").as_str()), (None, text));
    }
}

#[test]
fn block_input_has_block_relative_offsets() {
    let blocks =
        [(BlockKind::Title, "Çay."), (BlockKind::Paragraph, ""), (BlockKind::ListItem, " Su kaynadı. Çay\ndemlendi")];
    let summary = summarize(Input::Blocks(blocks.map(|(kind, text)| Block::new(kind, text)).into()), json!({}));
    let offsets: Vec<_> =
        summary.sentences.iter().map(|sentence| (sentence.block, sentence.start, sentence.end)).collect();
    assert_eq!(summary.title.as_deref(), Some("Çay."));
    assert_eq!(offsets, [(Some(2), 1, 13), (Some(2), 14, 27)]);
}

#[test]
fn presegmented_sentences_are_unchanged() {
    let sentences = vec!["One. Two".to_owned(), "three.".to_owned(), "Four.".to_owned()];
    for text in ["One. Two three.\n\nFour.", "Another text", ""] {
        let summary = summarize(Input::Sentences { text: text.into(), sentences: sentences.clone() }, json!({}));
        assert_eq!(get_texts(&summary), sentences);
    }
}
