//! SubRip and WebVTT.

use serde_json::json;

use crate::extraction::{describe_blocks, extract_blocks};
use crate::summarize;

/// Creates one cue per second.
fn create_webvtt(cues: &[&str]) -> String {
    let format_cue =
        |(index, text): (usize, &&str)| format!("\n00:{index:02}.000 --> 00:{:02}.000\n{text}\n", index + 1);
    "WEBVTT\n".to_owned() + &cues.iter().enumerate().map(format_cue).collect::<String>()
}

/// Formats each sentence as its time, its speaker and its text.
fn describe_sentences(file: &str) -> Vec<String> {
    let summary = summarize(ozet::Input::Blocks(extract_blocks(file)), json!({}));
    let describe = |sentence: &ozet::Sentence| {
        format!("{} {}: {}", sentence.time.unwrap(), sentence.speaker.as_deref().unwrap_or("?"), sentence.text)
    };
    summary.sentences.iter().map(describe).collect()
}

#[test]
fn cues_are_joined_despite_irregular_syntax() {
    let srt = "1\n00:00:01,500 --> 00:00:02,000\nThe tide\nrose in\n\n2\n00:00:02,000 --> 00:00:03,000\n1953\n\n3\n01:00:03,000 --> 01:00:04,000 X1:5\nand fell. We left.\n";
    let unnumbered = srt.replace("\n\n2\n", "\n\n").replace("\n\n3\n", "\n\n")[2..].to_owned();
    for file in [
        srt.into(),
        srt.replace(',', "."),
        srt.replace("\n\n", "\n"),
        srt.replace('\n', "\r\r\n"),
        srt.replace('\n', "\r"),
        unnumbered,
    ] {
        assert_eq!(
            describe_sentences(&file),
            ["1.5 ?: The tide rose in 1953 and fell.", "3603 ?: We left."],
            "{file:?}"
        );
    }
}

#[test]
fn markup_comments_and_sound_descriptions_are_dropped() {
    let cues = [
        "(waves\ncrashing)\n\nNOTE check\nthis\n\nintro",
        "{\\an8}<i>Sun &amp; moon</i> [music] pull.",
        "♪♪",
        "So a[0] <c.red>is</c> < 3 (or so). (Laughter)",
    ];
    let file = create_webvtt(&cues).replace("intro\n\n", "intro\n");
    assert_eq!(describe_blocks(file), ["Paragraph: Sun & moon pull. So a[0] is < 3 (or so)."]);
}

#[test]
fn each_speaker_notation_starts_a_turn() {
    let cues = [
        "<v.loud Ann Lee>It rose",
        "<v Ann Lee>at noon.</v>",
        "BOB: Why",
        "- The moon.\n- Really?",
        "&gt;&gt; Cem: Yes.",
        "Remember: it was\n-5 outside.",
    ];
    assert_eq!(
        describe_sentences(&create_webvtt(&cues)),
        [
            "0 Ann Lee: It rose at noon.",
            "2 BOB: Why",
            "3 ?: The moon.",
            "3 ?: Really?",
            "4 Cem: Yes.",
            "5 Cem: Remember: it was -5 outside."
        ]
    );
}

#[test]
fn only_rolling_captions_lose_repeated_lines() {
    let rolling = [" \nthe tide", "the tide\n ", "the tide\nrose at", "rose at\nnoon", "rose at\nnoon today"];
    assert_eq!(describe_blocks(create_webvtt(&rolling)), ["Paragraph: the tide rose at noon today"]);
    assert_eq!(describe_blocks(create_webvtt(&["No.", "No.", "It rose."])), ["Paragraph: No. No. It rose."]);
}

#[test]
fn unpunctuated_speech_is_cut_at_its_longest_pause() {
    let words: String =
        (1..50).map(|index| format!("<00:{:.3}> tide", f64::from(index) / 4.0 + f64::from(index >= 20))).collect();
    let blocks = extract_blocks(format!("WEBVTT\n\n00:00.000 --> 00:20.000\ntide{words}"));
    let segments: Vec<_> = blocks.iter().map(|block| (block.text.split(' ').count(), block.anchors[0].time)).collect();
    assert_eq!(segments, [(20, Some(0.0)), (30, Some(6.0))]);
}

#[test]
fn a_pause_ends_a_paragraph_only_between_sentences() {
    let file = "00:00,0 --> 00:01,0\nWe met Dr.\n\n00:05,0 --> 00:06,0\nLee.\n\n00:10,0 --> 00:11,0\nIt rose.";
    assert_eq!(describe_blocks(file), ["Paragraph: We met Dr. Lee.", "Paragraph: It rose."]);
}

#[test]
fn field_names_and_spoken_asides_remain_in_the_text() {
    let file = create_webvtt(&["NOTE: this is old footage.", "(music)", "(This was before the war.)"]);
    assert_eq!(describe_sentences(&file), ["0 ?: NOTE: this is old footage.", "2 ?: (This was before the war.)"]);
}
