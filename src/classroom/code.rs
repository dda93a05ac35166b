//! The text form of a submission code, and its detection in a chat log.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::exercise::{MAX_EXERCISE_SENTENCES, MAX_QUESTIONS};
use crate::checksum::CRC32;
use crate::unicode::chars::is_invisible;

const PREFIX: &str = "OZ1";
/// For each character of `PREFIX`, its look-alikes and the digits of later versions.
const PREFIX_ALTERNATIVES: [&str; PREFIX.len()] = ["Oo0", "Zz", "123456789Iil"];
/// The size of each of the fingerprint, the student ID and the checksum.
pub const FIELD_BYTES: usize = 3;
const CODE_LENGTHS: RangeInclusive<usize> =
    compute_code_length(1)..=compute_code_length(MAX_EXERCISE_SENTENCES + 2 * MAX_QUESTIONS);

/// Crockford's base 32: decoding is case-insensitive and maps I and L to 1, and O to 0.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("abcdefghjkmnpqrstvwxyzIiLlOo");
    specification.translate.to.push_str("ABCDEFGHJKMNPQRSTVWXYZ111100");
    specification.encoding().expect("a valid specification")
});

#[derive(PartialEq)]
pub enum Code {
    /// The decoded bytes, without the checksum.
    Valid(Vec<u8>),
    LaterVersion,
    Mistyped,
}

/// The character count of a code whose picks and answers take `bit_count` bits.
const fn compute_code_length(bit_count: usize) -> usize {
    PREFIX.len() + (8 * (3 * FIELD_BYTES + bit_count.div_ceil(8))).div_ceil(5)
}

pub fn encode_field(value: u32) -> [u8; FIELD_BYTES] {
    let [_, bytes @ ..] = value.to_be_bytes();
    bytes
}

pub fn encode_code(mut body: Vec<u8>) -> String {
    body.extend(encode_field(CRC32.checksum(&body)));
    format!("{PREFIX}{}", BASE32.encode(&body))
}

/// Returns `None` unless the checksum of `text` is valid.
fn decode_code(text: &str) -> Option<Code> {
    let (prefix, rest) = text.split_at_checked(PREFIX.len())?;
    let bytes = BASE32.decode(rest.as_bytes()).ok()?;
    let (body, checksum) = bytes.split_last_chunk::<FIELD_BYTES>()?;
    (*checksum == encode_field(CRC32.checksum(body))).then(|| match prefix.as_bytes() {
        [_, _, b'2'..=b'9'] => Code::LaterVersion,
        _ => Code::Valid(body.to_vec()),
    })
}

/// Whether `chat` contains a code with a valid checksum, for any exercise.
pub fn contains_code(chat: &str) -> bool {
    chat.lines().flat_map(find_codes).any(|code| code != Code::Mistyped)
}

/// Returns the codes in one `line` of a chat log, in order.
pub fn find_codes(line: &str) -> Vec<Code> {
    let mut codes = Vec::new();
    for token in line.replace(is_invisible, "").split_whitespace() {
        // The base64 in a link has substrings that resemble mistyped codes.
        let is_link = token.contains("://") || token.contains("exercise=");
        let words = token.split(|c: char| !c.is_alphanumeric());
        codes.extend(words.flat_map(find_codes_in_word).filter(|code| !is_link || *code != Code::Mistyped));
    }
    codes
}

/// A name or a time may adjoin a code on either side, so the checksum determines where the code ends.
fn find_codes_in_word(word: &str) -> Vec<Code> {
    let (mut codes, mut is_mistyped, mut previous_end) = (Vec::new(), false, 0);
    for (start, _) in word.char_indices() {
        let suffix = &word[start..];
        let is_candidate = match start {
            0 => is_code_candidate(word),
            _ => start >= previous_end && count_prefix_matches(suffix) == PREFIX.len(),
        };
        if !is_candidate {
            continue;
        }
        match CODE_LENGTHS.clone().find_map(|length| Some((decode_code(suffix.get(..length)?)?, length))) {
            Some((code, length)) => {
                codes.push(code);
                previous_end = start + length;
            }
            None => is_mistyped |= start == 0 || (suffix.starts_with(PREFIX) && suffix.len() > 2 * PREFIX.len()),
        }
    }
    if codes.is_empty() && is_mistyped {
        codes.push(Code::Mistyped);
    }
    codes
}

fn count_prefix_matches(word: &str) -> usize {
    word.chars().zip(PREFIX_ALTERNATIVES).filter(|(c, alternatives)| alternatives.contains(*c)).count()
}

/// Whether `word` is a code, possibly mistyped, and not an ordinary word such as "Özil".
fn is_code_candidate(word: &str) -> bool {
    let digit_count = || word.bytes().filter(u8::is_ascii_digit).count();
    match word.len() {
        ..6 => false,
        6..16 => count_prefix_matches(word) == PREFIX.len() && digit_count() > 0,
        _ => {
            count_prefix_matches(word) >= 2
                || (!word.contains(char::is_lowercase) && (2..word.len()).contains(&digit_count()))
        }
    }
}
