//! Splits a subtitle file into cues. One lenient parser reads both formats, because real files mix their syntax.
//!
//! The crates subtp and aspasia reject or silently skip cues without numbers or blank lines, or with a dot in SubRip times.

use crate::error::{Error, Quantity, check_limit};
use crate::read::syntax::Syntax;
use crate::text::{MAX_LINES, MAX_TEXT_BYTES};

pub struct Cue<'a> {
    /// In seconds, like `end`.
    pub start: f64,
    pub end: f64,
    pub lines: Vec<&'a str>,
}

pub fn detect_subtitle_syntax(text: &str, named: Option<Syntax>) -> Option<Syntax> {
    let mut lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let is_timing = |line: &str| parse_timing(line).is_some();
    let has_cue = match named {
        Some(Syntax::Srt | Syntax::Vtt) => lines.any(is_timing),
        _ => lines.find(|line| !is_cue_number(line)).is_some_and(is_timing),
    };
    if has_webvtt_header(text) { Some(Syntax::Vtt) } else { has_cue.then_some(Syntax::Srt) }
}

pub fn has_webvtt_header(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix("WEBVTT") else { return false };
    rest.trim().is_empty() || rest.starts_with(char::is_whitespace) && rest.contains("-->")
}

pub fn parse_cues(text: &str) -> Result<Vec<Cue<'_>>, Error> {
    check_limit(Quantity::TextBytes, text.len(), MAX_TEXT_BYTES)?;
    check_limit(Quantity::Lines, text.lines().count(), MAX_LINES)?;
    let is_webvtt = has_webvtt_header(text);
    let is_numbered = text.lines().take_while(|line| parse_timing(line).is_none()).any(is_cue_number);
    let mut cues: Vec<Cue> = Vec::new();
    for line in text.lines() {
        match (parse_timing(line), cues.last_mut()) {
            (Some((start, end)), previous) => {
                if let Some(previous) = previous {
                    remove_identifier(&mut previous.lines, is_webvtt, is_numbered);
                }
                cues.push(Cue { start, end, lines: Vec::new() });
            }
            (None, Some(cue)) => cue.lines.push(line),
            (None, None) => {}
        }
    }
    for cue in &mut cues {
        let is_comment_start = |pair: &[&str]| pair[0].is_empty() && pair[1].split_whitespace().next() == Some("NOTE");
        let comment_start = cue.lines.windows(2).position(is_comment_start).filter(|_| is_webvtt);
        cue.lines.truncate(comment_start.unwrap_or(usize::MAX));
        cue.lines.retain(|line| !line.trim().is_empty());
    }
    Ok(cues)
}

/// Removes the next cue's number or identifier from the end of `lines`.
fn remove_identifier(lines: &mut Vec<&str>, is_webvtt: bool, is_numbered: bool) {
    let Some(index) = lines.iter().rposition(|line| !line.trim().is_empty()) else { return };
    let follows_blank = index > 0 && lines[index - 1].is_empty();
    if (is_webvtt && follows_blank && index + 1 == lines.len())
        || ((is_numbered || follows_blank) && is_cue_number(lines[index]))
    {
        lines.truncate(index);
    }
}

/// Concatenated files have a byte order mark before a number.
fn is_cue_number(line: &str) -> bool {
    line.trim_start_matches('\u{feff}').trim().parse::<u32>().is_ok()
}

fn parse_timing(line: &str) -> Option<(f64, f64)> {
    let (start, rest) = line.split_once("-->")?;
    Some((parse_timestamp(start.trim())?, parse_timestamp(rest.split_whitespace().next()?)?))
}

/// Parses `[hours:]minutes:seconds[.fraction]` to seconds. SubRip has a comma before the fraction.
pub fn parse_timestamp(text: &str) -> Option<f64> {
    let (clock, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let fields: Vec<u16> = clock.split(':').take(4).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let seconds = fields.iter().fold(0, |total, &field| total * 60 + u64::from(field));
    let is_valid = matches!(fields.len(), 2 | 3) && fraction.bytes().all(|byte| byte.is_ascii_digit());
    format!("{seconds}.{fraction}").parse().ok().filter(|_| is_valid)
}
