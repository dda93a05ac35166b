//! A summary is independent of the input's encoding and file format.

use ozet::{ErrorCode, Input, Syntax, read};
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use crate::{FERRY, LIBRARY, METHODS, get_texts, summarize};

fn wrap_text(text: &str, width: usize, indent: &str) -> String {
    let wrap_paragraph = |paragraph: &str| {
        let mut lines = vec![indent.to_owned()];
        for word in paragraph.split(' ') {
            if lines[lines.len() - 1].chars().count() + word.chars().count() > width {
                lines.push(String::new());
            }
            *lines.last_mut().unwrap() += &format!("{word} ");
        }
        lines.join("\n")
    };
    text.split("\n\n").map(wrap_paragraph).collect::<Vec<_>>().join("\n\n")
}

fn encode_variants(text: &str, legacy_encoding: &'static encoding_rs::Encoding) -> Vec<(&'static str, Vec<u8>)> {
    let encode_utf16 =
        |to_bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect();
    let curly_quoted = text.replace("\n\"", "\n“").replace(" \"", " “").replace('"', "”").replace('\'', "’");
    vec![
        ("BOM", format!("\u{feff}{text}").into()),
        ("UTF-16LE", encode_utf16(u16::to_le_bytes)),
        ("UTF-16BE", encode_utf16(u16::to_be_bytes)),
        ("Windows", legacy_encoding.encode(&curly_quoted).0.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("decomposed", text.nfd().collect::<String>().into()),
        ("non-breaking spaces", text.replace(' ', "\u{a0}").into()),
        ("soft hyphens", text.replace("er", "e\u{ad}r").into()),
        ("zero-width joiners", text.replace("an", "a\u{200d}n").into()),
        ("zero-width spaces", text.replace("an", "a\u{200b}n").replace(". ", ".\u{200b} ").into()),
        ("ligatures", text.replace("fi", "ﬁ").replace("fl", "ﬂ").into()),
        ("curly quotes", curly_quoted.into()),
        ("indented", text.replace("\n\n", "\n\t").into()),
        ("wrapped", wrap_text(text, 72, "").into()),
        ("wrapped and indented", wrap_text(text, 80, "    ").replace("\n\n", "\n").into()),
    ]
}

#[test]
fn every_encoding_variant_gives_the_same_selection_and_valid_offsets() {
    let normalize_text = |text: &str| text.nfkc().filter(char::is_ascii_alphanumeric).collect::<String>();
    let mut failures = Vec::new();
    for (text, legacy_encoding) in [(FERRY, encoding_rs::WINDOWS_1252), (LIBRARY, encoding_rs::WINDOWS_1254)] {
        for (variant, bytes) in encode_variants(text, legacy_encoding) {
            let Input::Text(decoded) = read(&bytes[..], None).unwrap() else {
                panic!("expected `Input::Text` for {variant}")
            };
            for method in METHODS {
                let [expected, actual] = [text, &decoded].map(|text| summarize(text, json!({ "method": method })));
                let slices =
                    actual.sentences.iter().map(|sentence| normalize_text(&decoded[sentence.start..sentence.end]));
                if actual.selected != expected.selected
                    || !slices.eq(get_texts(&expected).into_iter().map(normalize_text))
                {
                    failures.push(format!("{} {variant} {method}", expected.language));
                }
            }
        }
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn damaged_utf8_keeps_its_letters_and_legacy_text_keeps_its_last_one() {
    let decode = |parts: &[&[u8]]| ozet::decode_text(&parts.concat()).unwrap();
    let text = "Yıllardır köy susuz.";
    assert_eq!(decode(&[text.as_bytes(), b"\xc5"]), text);
    assert_eq!(decode(&[b"\xa3 ", text.as_bytes()]), format!("\u{fffd} {text}"));
    assert_eq!(decode(&[b"We met at the caf\xe9"]), "We met at the café");
}

/// Formats each block as `Heading 2: text`.
pub fn describe_blocks(input: Input) -> Vec<String> {
    let Input::Blocks(blocks) = input else { panic!("expected `Input::Blocks`, got {input:?}") };
    let format_level = |level: Option<u8>| level.map_or(String::new(), |level| format!(" {level}"));
    blocks.iter().map(|block| format!("{:?}{}: {}", block.kind, format_level(block.level), block.text)).collect()
}

pub fn read_blocks(text: &str, syntax: Option<Syntax>) -> Vec<String> {
    describe_blocks(read(text.as_bytes(), syntax).unwrap())
}

#[test]
fn markdown_reader_separates_prose_from_other_blocks() {
    let text = "---\ntitle: \"Tides\"\ntags: [sea]\n---\n\nThe *moon* pulls[^1] the\n[sea](http://a.b) by 10<sup>2</sup> cm.\n\n\
                ```\nCode is here.\n```\n\n    So is this.\n\nA cell. | B\n--|--\nAnother. | C\n\nWhy.\n---\n\n\
                - Use a <textarea> for `x`.\n- ![A picture.](a.png) ~~Never~~ Twice a day.\n\n> Said <b>so</b>.\n\n[^1]: A note.\n";
    let expected = [
        "Title: Tides",
        "Paragraph: The moon pulls the sea by 10² cm.",
        "Table: A cell. | B",
        "Table: Another. | C",
        "Heading 2: Why.",
        "ListItem: Use a <textarea> for x.",
        "ListItem: Twice a day.",
        "Paragraph: Said so.",
        "Footnote: A note.",
    ];
    for line_ending in ["\n", "\r\n"] {
        assert_eq!(read_blocks(&text.replace('\n', line_ending), None), expected);
    }
    assert_eq!(read_blocks("---\nIt was late.\n---\n\nWe left.", Some(Syntax::Markdown)).len(), 2);
}

#[test]
fn a_sample_gives_the_same_scores_as_markdown_and_as_html() {
    for text in [FERRY, LIBRARY] {
        let html = format!("<html><body><table><tr><td>{}</td></tr></table>", text.replace('\n', "<br>"));
        for (file, syntax) in [(text, Syntax::Markdown), (&html, Syntax::Html)] {
            let actual = summarize(read(file.as_bytes(), Some(syntax)).unwrap(), json!({}));
            let expected = summarize(text, json!({}));
            assert_eq!(
                (&actual.title, crate::get_scores(&actual)),
                (&expected.title, crate::get_scores(&expected)),
                "{syntax:?}"
            );
        }
    }
}

#[test]
fn microsoft_word_title_and_list_markup_is_recognized() {
    let html = "<p class=MsoTitle>Tides.</p><p style='mso-list:l0 level1'><span style='mso-list:\nIgnore'>·</span>Twice<o:p></o:p></p>\
                <p>It rose<sup><a href='#n'>[1]</a></sup> and<br>fell.<span hidden>Not this.</span></p>";
    assert_eq!(
        read_blocks(html, Some(Syntax::Markdown)),
        ["Title: Tides.", "ListItem: Twice", "Paragraph: It rose and fell."]
    );
}

#[test]
fn oversized_or_unsupported_file_error_names_the_cause() {
    let size_error = read(&vec![b'a'; 21 << 20][..], None).unwrap_err();
    assert_eq!((size_error.code(), size_error.to_string().contains("20 MB")), (ErrorCode::TooLarge, true));
    for (file, syntax, expected_message) in [
        ("<div>".repeat(100_000), Syntax::Html, "512 levels"),
        (">".repeat(100_000), Syntax::Markdown, "512 levels"),
        ("<br>".repeat(1_000_001), Syntax::Html, "1000000 tags"),
        (String::new(), Syntax::Html, "no text to summarize"),
        (String::new(), Syntax::Markdown, "no text to summarize"),
        ("```\ncode\n```".into(), Syntax::Markdown, "--from text"),
    ] {
        let error = read(file.as_bytes(), Some(syntax)).unwrap_err().to_string();
        assert!(error.contains(expected_message), "{error}");
    }
}
