//! E-mail messages and mbox files.

use ozet::{DataFormat, ErrorDetails, ReadWarning, extract_document};
use serde_json::json;

use crate::extraction::{describe_blocks, extract_blocks, extract_error};
use crate::summarize;

const HEADER: &str = "From: Ann Lee <ann@example.org>\nSubject: =?utf-8?q?G=C3=BCn?=\n";

/// Formats each sentence as its speaker and its text.
fn describe_sentences(file: impl AsRef<[u8]>) -> Vec<String> {
    let summary = summarize(ozet::Input::Blocks(extract_blocks(file)), json!({}));
    summary
        .sentences
        .iter()
        .map(|sentence| format!("{}: {}", sentence.speaker.as_deref().unwrap_or("?"), sentence.text))
        .collect()
}

fn format_mbox_message(sender: &str, day: u8, body: &str) -> String {
    format!(
        "From a@example.org Mon Jan  {day} 10:00:00 2027\nFrom: {sender} <a@example.org>\nDate: {day} Jan 2027 10:00:00 +0000\nSubject: Tides\n\n{body}\n\n"
    )
}

#[test]
fn subject_is_the_title_and_header_and_signature_are_metadata() {
    assert_eq!(
        describe_blocks(format!("{HEADER}\nIt rose.\n\n-- \nAnn Lee, harbour office.\n")),
        ["Title: Gün", "Metadata: Ann Lee", "Paragraph: It rose.", "Metadata: Ann Lee, harbour office."]
    );
}

#[test]
fn bodies_are_decoded() {
    for (fields, body) in [
        ("Content-Type: text/html", &b"<p>Su <b>\xc4\xb1l\xc4\xb1k</b> geldi.</p>"[..]),
        ("Content-Type: text/plain; charset=iso-8859-9", b"Su \xfdl\xfdk geldi."),
        ("Content-Type: text/plain; charset=iso-8859-9", "Su ılık geldi.".as_bytes()),
        ("Content-Transfer-Encoding: quoted-printable", b"Su =C4=B1l=\n=C4=B1k geldi."),
        ("Content-Type: text/plain; format=flowed; delsp=yes", "Su  \nılık gel \ndi.".as_bytes()),
    ] {
        assert_eq!(
            describe_sentences([format!("{HEADER}{fields}\n\n").as_bytes(), body].concat()),
            ["Ann Lee: Su ılık geldi."],
            "{fields}"
        );
    }
}

#[test]
fn a_quotation_is_kept_only_if_its_source_is_not_in_the_file() {
    let mut messages = [
        format_mbox_message(
            "Ann",
            4,
            "The tide rose by two metres.\n\nFrom noon it fell.\n\n>From then on it was calm.",
        ),
        format_mbox_message(
            "Bob",
            5,
            "On 4 Jan, Ann wrote:\n> The tide rose by\n> two metres.\n\nIt did.\n\n> The wall held all night.\n\nGood.",
        ),
        format_mbox_message(
            "Cem",
            6,
            "It did.\n\n-----Original Message-----\nFrom: Ann\nSent: Monday\n\nThe tide rose by two metres.",
        ),
    ];
    let expected = [
        "Ann: The tide rose by two metres.",
        "Ann: From noon it fell.",
        "Ann: From then on it was calm.",
        "Bob: It did.",
        "?: The wall held all night.",
        "Bob: Good.",
        "Cem: It did.",
    ];
    assert_eq!(describe_sentences(messages.concat()), expected);
    messages.reverse();
    for line_ending in ["\r\n", "\r"] {
        assert_eq!(describe_sentences(messages.concat().replace('\n', line_ending)), expected);
    }
}

#[test]
fn short_lines_are_sentences_until_the_sign_off() {
    let body = "Good news\n\nIt rose.\n\nAnn\n\nHarbour office\n";
    assert_eq!(describe_sentences(format!("{HEADER}\n{body}")), ["Ann Lee: Good news", "Ann Lee: It rose."]);
}

#[test]
fn list_footers_are_metadata() {
    let body = "It rose.\n_______________\nTides mailing list\n-------------- next part --------------\nAn HTML attachment was scrubbed...\n";
    assert_eq!(describe_sentences(format!("{HEADER}\n{body}")), ["Ann Lee: It rose."]);
}

#[test]
fn an_attached_message_is_read_and_other_attachments_are_reported() {
    let file = format!(
        "{HEADER}Content-Type: multipart/mixed; boundary=b\n\n--b\n\nSee these.\n--b\nContent-Type: application/pdf; name=plan.pdf\n\nx\n\
         --b\nContent-Type: message/rfc822\n\nFrom: Bob <b@example.org>\n\nIt rose.\n--b--\n"
    );
    assert_eq!(describe_sentences(&file), ["Ann Lee: See these.", "Bob: It rose."]);
    let warnings = extract_document(file.as_bytes(), None, None).unwrap().warnings;
    assert_eq!(warnings, [ReadWarning::UnreadAttachments { names: vec!["plan.pdf".into()] }]);
}

#[test]
fn an_encrypted_message_is_refused() {
    let file = format!("{HEADER}Content-Type: application/pkcs7-mime; smime-type=enveloped-data\n\nMIAG");
    assert_eq!(extract_error(file, None), ErrorDetails::EncryptedFile { format: DataFormat::Mail });
}
