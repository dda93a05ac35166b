use ozet::{BlockKind, Input, Syntax};

use crate::FERRY;

fn read_text(text: &str) -> Input {
    ozet::read(text.as_bytes(), Some(Syntax::Text)).unwrap()
}

#[track_caller]
fn read_blocks(text: &str) -> Vec<(BlockKind, String)> {
    let Input::Blocks(blocks) = read_text(text) else { panic!("expected blocks for {text:?}") };
    blocks.into_iter().map(|block| (block.kind, block.text)).collect()
}

#[track_caller]
fn assert_block_texts(text: &str, expected: &[&str]) {
    assert_eq!(read_blocks(text).into_iter().map(|(_, text)| text).collect::<Vec<_>>(), expected);
}

#[test]
fn text_that_needs_no_cleaning_is_unchanged() {
    for text in [FERRY, "The dose was\n> 5 mg a day.\r\n", "One.\n--\nTwo -\nthree.", "Go.\nGo.\nGo.\nGo.\nStop."] {
        assert_eq!(read_text(text), Input::Text(text.into()));
    }
}

#[test]
fn quote_markers_are_stripped_and_a_change_of_depth_ends_a_paragraph() {
    let text = "> > the pump is\r\n>> broken\r\n> which one do\r\n> you mean\r\n>\r\n> Tell me.\r\nthe old one.";
    assert_block_texts(text, &["the pump is broken", "which one do you mean", "Tell me.", "the old one."]);
}

#[test]
fn signature_is_metadata() {
    let blocks = read_blocks("> It leaks.\n> -- \n> Bo Li\nI fixed it.\n\n-- \nAnn Lee\n\nCall me any time.\n");
    let expected = [
        (BlockKind::Paragraph, "It leaks."),
        (BlockKind::Metadata, "Bo Li"),
        (BlockKind::Paragraph, "I fixed it."),
        (BlockKind::Metadata, "Ann Lee Call me any time."),
    ];
    assert_eq!(blocks, expected.map(|(kind, text)| (kind, text.to_owned())));
}

#[test]
fn long_text_after_a_signature_is_body_text() {
    let blocks = read_blocks(&format!("I fixed it.\n-- \nAnn Lee\n\n{FERRY}"));
    let metadata: Vec<_> = blocks.iter().filter(|(kind, _)| *kind == BlockKind::Metadata).collect();
    assert_eq!(metadata, [&(BlockKind::Metadata, "Ann Lee".to_owned())]);
}

#[test]
fn terminal_codes_and_overstrikes_are_stripped() {
    let text = "The \x1b[1;31mçay\x1b[m is \x1b]8;;file:a\x1b\\hot\x1b]8;;\x1b\\.\x1b]0;unterminated\n\nU\x08Us\x08se _\x08ş_\x08u.";
    assert_block_texts(text, &["The çay is hot.", "Use şu."]);
}

#[test]
fn line_end_hyphen_is_kept_only_in_a_compound() {
    let text = "The pas-\nsengers want a long-\nterm plan for the 25-\nminute Anglo-\nFrench route, with pre-\nand \
                post-trip e-\nmail, since e-mail is de\u{ad}\npendable.";
    let expected = "The passengers want a long-term plan for the 25-minute Anglo-French route, with pre- and post-trip \
                    e-mail, since e-mail is dependable.";
    assert_block_texts(text, &[expected]);
}

#[test]
fn repeated_caption_lines_are_dropped() {
    let text = "the patch is out\n\nthe patch is out\nand it took\n\nand it took\n\nand it took\na whole month\n";
    assert_block_texts(text, &["the patch is out and it took a whole month"]);
}

#[test]
fn prose_after_a_separator_is_not_a_signature() {
    let text = "We left early.\n\n-- \nDay two was the hardest. We lost the map.\n";
    assert_eq!(read_text(text), Input::Text(text.into()));
}

#[test]
fn wrapped_number_words_and_comparisons_stay_in_their_sentence() {
    assert_block_texts("The boat has twenty-\nsix seats.", &["The boat has twenty-six seats."]);
    let input = read_text("Patients were excluded if their pressure was\n> 180 mmHg. The others were enrolled.");
    let summary = crate::summarize(input, serde_json::json!({}));
    assert_eq!(summary.sentences[0].text, "Patients were excluded if their pressure was > 180 mmHg.");
}
