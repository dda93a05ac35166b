//! Removes tags and sound descriptions from the text of a cue.

use super::cues::parse_timestamp;
use crate::read::structure::has_end_mark;
use crate::unicode::chars::{collapse_whitespace, truncate_chars};

const TAG_NAMES: [&str; 14] =
    ["b", "br", "c", "em", "font", "i", "lang", "rt", "ruby", "s", "span", "strong", "u", "v"];
/// Bounds the search for a closing bracket.
const MAX_TAG_CHARS: usize = 200;

/// One line of a cue, without markup.
#[derive(Default)]
pub struct Line {
    pub text: String,
    /// The name in a `<v>` tag.
    pub voice: Option<String>,
    /// The word index and time of each inline timestamp.
    pub word_times: Vec<(usize, f64)>,
}

/// Returns one `Line` per line and per `<v>` tag.
pub fn parse_lines(raw_lines: &[&str]) -> Vec<Line> {
    let text = remove_sound_descriptions(&raw_lines.join("\n"));
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        let (mut line, mut word_count) = (Line::default(), 0);
        while let Some(c) = rest.chars().next() {
            let Some((tag, after)) = split_tag(rest) else {
                let starts_word = !c.is_whitespace() && line.text.chars().next_back().is_none_or(char::is_whitespace);
                word_count += usize::from(starts_word);
                line.text.push(c);
                rest = &rest[c.len_utf8()..];
                continue;
            };
            rest = after;
            match (tag.split(['.', ' ', '/']).next(), tag.split_once(' ')) {
                (Some("v"), Some((_, name))) => {
                    lines.push(std::mem::replace(&mut line, Line { voice: Some(clean_text(name)), ..Line::default() }));
                    word_count = 0;
                }
                // Ruby text repeats the pronunciation of the preceding word.
                (Some("rt"), _) => rest = &rest[rest.find('<').unwrap_or(0)..],
                (Some("br"), _) => line.text.push(' '),
                _ => line.word_times.extend(parse_timestamp(tag).map(|time| (word_count, time))),
            }
        }
        lines.push(line);
    }
    lines.iter_mut().for_each(|line| line.text = clean_text(&line.text));
    lines.retain(|line| !line.text.is_empty() || line.voice.is_some());
    lines
}

/// If `text` starts with a tag, a timestamp or an override such as `{\an8}`, returns its content and the rest.
fn split_tag(text: &str) -> Option<(&str, &str)> {
    let closer = if text.starts_with("{\\") { '}' } else { text.starts_with('<').then_some('>')? };
    let end = truncate_chars(text, MAX_TAG_CHARS).find(closer)?;
    let tag = &text[1..end];
    let name = tag.trim_start_matches('/').split(['.', ' ', '/']).next()?;
    let is_tag = closer == '}'
        || TAG_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))
        || parse_timestamp(tag).is_some();
    is_tag.then(|| (tag, &text[end + 1..]))
}

fn clean_text(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut output = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        match piece
            .find(';')
            .filter(|&end| piece[..end].bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'#'))
        {
            Some(end) => {
                mail_parser::add_html_token(&mut output, ["&", &piece[..=end]].concat().as_bytes(), false);
                output += &piece[end + 1..];
            }
            None => output.extend(["&", piece]),
        }
    }
    collapse_whitespace(&output.replace(['♪', '♫', '\u{200e}', '\u{200f}'], ""))
}

/// Removes "[applause]" anywhere, and "(laughs)" outside a sentence. "a[0]" and "he (the mayor) said" remain.
fn remove_sound_descriptions(text: &str) -> String {
    let (mut output, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(['[', '(']) {
        output += &rest[..start];
        rest = &rest[start..];
        let is_square = rest.starts_with('[');
        let end = truncate_chars(rest, MAX_TAG_CHARS).find(if is_square { ']' } else { ')' });
        let is_description = |&end: &usize| match is_square {
            true => {
                !output.ends_with(char::is_alphanumeric)
                    && rest[..end].contains(|c: char| c.is_alphabetic() || c == '_')
            }
            false => {
                !is_spoken_aside(&rest[..end]) && is_between_sentences(output.trim_end(), rest[end + 1..].trim_start())
            }
        };
        match end.filter(is_description) {
            Some(end) => rest = &rest[end + 1..],
            None => {
                output += &rest[..1];
                rest = &rest[1..];
            }
        }
    }
    output + rest
}

/// A complete sentence in parentheses is speech; a description is a short phrase without an end mark.
fn is_spoken_aside(text: &str) -> bool {
    text.ends_with(['.', '?', '!']) && text.split_whitespace().count() > 3
}

fn is_between_sentences(before: &str, after: &str) -> bool {
    let last_word = before.rsplit(char::is_whitespace).next().unwrap_or("");
    (before.is_empty() || before.ends_with(['-', ':', '>', '}']) || has_end_mark(last_word))
        && !after.starts_with(|c: char| c.is_lowercase() || matches!(c, ',' | '.'))
}
