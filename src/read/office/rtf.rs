//! The filter for RTF. It tracks only the group state that anydoc ignores, and copies everything else.

use std::io::Write;

use rustc_hash::FxHashMap;

use super::format::TextFormat;
use super::limits::{MAX_DEPTH, MAX_MARKUP_BYTES, MAX_NODES};
use super::styles::classify_style_name;
use crate::error::{DataFormat, Error, ErrorDetails, Quantity, check_limit};
use crate::read::signature::{RTF_SIGNATURE, skip_padding};
use crate::text::BlockKind;

/// Control words that stand for a character.
const CHARACTER_WORDS: [&[u8]; 8] =
    [b"u", b"emdash", b"endash", b"lquote", b"rquote", b"ldblquote", b"rdblquote", b"bullet"];

enum Token<'a> {
    Open,
    Close,
    Word(&'a [u8], Option<i32>),
    /// A backslash and one other character.
    Symbol(u8),
    /// Literal text or a `\'hh` escape.
    Text,
}

/// The content type of an RTF group.
#[derive(Clone, Copy, Default, PartialEq)]
enum Destination {
    #[default]
    Body,
    StyleSheet,
    /// Names and instructions that anydoc interprets.
    Verbatim,
    /// Encoded images and other binary data.
    Data,
}

#[derive(Clone, Copy, Default)]
struct GroupState {
    destination: Destination,
    format: TextFormat,
    style_id: Option<i32>,
    is_deleted: bool,
}

pub fn filter_rtf(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut rest = skip_padding(bytes);
    let (mut output, mut stack, mut state) = (Vec::new(), Vec::new(), GroupState::default());
    let (mut style_kinds, mut node_count, mut follows_text) = (FxHashMap::default(), 0, false);
    // The format has no raw UTF-8, but scripts write it.
    let is_utf8 = str::from_utf8(rest).is_ok();
    let is_rtf = rest.starts_with(RTF_SIGNATURE);
    while is_rtf && let Some((token, length)) = read_token(rest) {
        let raw = rest.split_off(..length).unwrap_or_default();
        node_count += usize::from(!matches!(token, Token::Text));
        check_limit(Quantity::MarkupNodes, node_count, MAX_NODES)?;
        let is_text = match token {
            Token::Word(name, _) => CHARACTER_WORDS.contains(&name),
            Token::Symbol(symbol) => b"\\{}~_".contains(&symbol),
            Token::Text => true,
            Token::Open | Token::Close => false,
        };
        match (token, state.destination) {
            (Token::Open, _) => stack.push(state),
            (Token::Close, _) => state = stack.pop().unwrap_or_default(),
            (Token::Word(b"bin", _), _) => continue,
            (Token::Word(name, parameter), _) if !is_text => state.apply_control_word(name, parameter, &style_kinds),
            (Token::Text, Destination::StyleSheet) => {
                let kind = classify_style_name(String::from_utf8_lossy(raw).trim_end_matches(';'));
                style_kinds.extend(state.style_id.zip(kind));
            }
            (_, Destination::Data) if is_text => continue,
            // A line break in the source is not text, and may precede the next paragraph's style.
            (Token::Text, _) if raw.iter().all(|byte| b"\r\n".contains(byte)) => continue,
            (_, Destination::Body) if is_text => {
                // Each of these characters may be written as a control word.
                node_count += if is_utf8 { raw.iter().filter(|&&byte| byte >= 0xc0).count() } else { 0 };
                node_count += if state.format.is_superscript == Some(true) { raw.len() } else { 0 };
                check_limit(Quantity::MarkupNodes, node_count, MAX_NODES)?;
                write_text(&mut output, raw, state, follows_text, is_utf8);
                follows_text = true;
                check_limit(Quantity::DecompressedBytes, output.len(), MAX_MARKUP_BYTES)?;
                continue;
            }
            _ => {}
        }
        check_limit(Quantity::NestingDepth, stack.len(), MAX_DEPTH)?;
        output.extend(raw);
        // Text that was removed may have been this word's delimiter.
        if raw.starts_with(b"\\") && raw[1..].first().is_some_and(u8::is_ascii_alphabetic) && !raw.ends_with(b" ") {
            output.push(b' ');
        }
        follows_text = false;
    }
    // A file that lacks only its last brace has lost no text, and some producers omit it.
    match is_rtf && (stack.is_empty() || stack.len() == 1 && !follows_text) {
        true => Ok(output),
        false => Err(ErrorDetails::DamagedFile { format: DataFormat::Rtf }.into()),
    }
}

/// Markers must not separate the bytes of a character, or `\u` from its fallback, so `follows_text` omits them.
fn write_text(output: &mut Vec<u8>, raw: &[u8], state: GroupState, follows_text: bool, is_utf8: bool) {
    if state.is_deleted || state.format.is_hidden == Some(true) {
        return;
    }
    let write_unit = |output: &mut Vec<u8>, unit: u16| _ = write!(output, "{{\\uc0\\u{unit} }}");
    if !follows_text {
        state.format.encode_markers().for_each(|marker| write_unit(output, marker as u16));
    }
    match str::from_utf8(raw).ok().and_then(|text| state.format.apply(text)) {
        Some(text) if !follows_text && text.as_bytes() != raw => {
            text.encode_utf16().for_each(|unit| write_unit(output, unit))
        }
        Some(_) if is_utf8 && !raw.is_ascii() => {
            for unit in String::from_utf8_lossy(raw).encode_utf16() {
                match u8::try_from(unit) {
                    Ok(byte) if byte.is_ascii() => output.push(byte),
                    _ => write_unit(output, unit),
                }
            }
        }
        _ => output.extend(raw),
    }
}

impl GroupState {
    fn apply_control_word(&mut self, name: &[u8], parameter: Option<i32>, style_kinds: &FxHashMap<i32, BlockKind>) {
        let is_on = parameter != Some(0);
        match name {
            b"stylesheet" => self.destination = Destination::StyleSheet,
            b"fonttbl" | b"listtable" | b"listtext" | b"pntext" | b"fldinst" | b"bkmkstart" | b"mmath" => {
                self.destination = Destination::Verbatim;
            }
            b"pict" | b"objdata" | b"fontemb" | b"themedata" | b"datastore" | b"xe" | b"tc" => {
                self.destination = Destination::Data;
            }
            b"s" => {
                self.style_id = parameter;
                self.format.kind = parameter.and_then(|id| style_kinds.get(&id)).copied();
            }
            b"pard" => self.format.kind = None,
            b"plain" => {
                self.format = TextFormat { kind: self.format.kind, ..TextFormat::default() };
                self.is_deleted = false;
            }
            b"v" => self.format.is_hidden = Some(is_on),
            b"deleted" => self.is_deleted = is_on,
            b"super" | b"sub" | b"nosupersub" => self.format.is_superscript = Some(name == b"super" && is_on),
            b"fs" => self.format.font_size = parameter.map(|half_points| half_points.max(0) as usize / 2),
            _ => {}
        }
    }
}

/// Returns the first token of `bytes` and its length, which for `\bin` includes the data.
fn read_token(bytes: &[u8]) -> Option<(Token<'_>, usize)> {
    let skip_while = |start: usize, predicate: fn(&u8) -> bool| {
        start + bytes[start..].iter().take_while(|byte| predicate(byte)).count()
    };
    Some(match *bytes {
        [] => return None,
        [b'{', ..] => (Token::Open, 1),
        [b'}', ..] => (Token::Close, 1),
        [b'\\', b'\'', _, _, ..] => (Token::Text, 4),
        [b'\\', letter, ..] if letter.is_ascii_alphabetic() => {
            let name_end = skip_while(1, u8::is_ascii_alphabetic);
            let has_sign = matches!(bytes[name_end..], [b'-', b'0'..=b'9', ..]);
            let end = skip_while(name_end + usize::from(has_sign), u8::is_ascii_digit);
            let (name, parameter) =
                (&bytes[1..name_end], str::from_utf8(&bytes[name_end..end]).ok()?.parse::<i32>().ok());
            let data_length = if name == b"bin" { parameter.unwrap_or(0).max(0) as usize } else { 0 };
            let length = end + usize::from(bytes.get(end) == Some(&b' ')) + data_length;
            (Token::Word(name, parameter), length.min(bytes.len()))
        }
        [b'\\', symbol, ..] => (Token::Symbol(symbol), 2),
        _ => (Token::Text, skip_while(1, |byte| !b"\\{}".contains(byte))),
    })
}
