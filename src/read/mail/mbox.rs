//! Splits an mbox file into messages. mail-parser's own iterator also splits at a body line that starts with "From ".

use mail_parser::MessageParser;

use super::detect::starts_with_separator;
use crate::error::{Error, Quantity, check_limit};

const MAX_MESSAGES: usize = 100_000;

/// Returns the messages from the oldest to the newest. A file without a separator is one message.
pub fn split_messages(bytes: &[u8]) -> Result<Vec<Vec<u8>>, Error> {
    let converted: Vec<u8>;
    let mut bytes = bytes.trim_ascii_start();
    if !bytes.contains(&b'\n') {
        converted = bytes.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect();
        bytes = &converted;
    }
    if !starts_with_separator(bytes) {
        return Ok(vec![bytes.to_vec()]);
    }
    let (mut messages, mut offset) = (Vec::<Vec<u8>>::new(), 0);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        if starts_with_separator(&bytes[offset..]) {
            messages.push(Vec::new());
            check_limit(Quantity::Messages, messages.len(), MAX_MESSAGES)?;
        } else if let Some(message) = messages.last_mut() {
            message.extend(if line.starts_with(b">From ") { &line[1..] } else { line });
        }
        offset += line.len();
    }
    // Some programs export the newest message first, which would put each quotation before its source.
    let get_timestamp = |raw: Option<&Vec<u8>>| Some(MessageParser::new().parse_headers(raw?)?.date()?.to_timestamp());
    if get_timestamp(messages.first()).zip(get_timestamp(messages.last())).is_some_and(|(first, last)| first > last) {
        messages.reverse();
    }
    Ok(messages)
}
