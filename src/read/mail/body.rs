//! Decodes the body parts of a message to blocks.

use mail_parser::{MessagePart, MessageRef, PartKind};

use super::quoting::{mark_embedded_messages, split_plain_body};
use crate::error::{Error, ErrorCode, Quantity, check_limit};
use crate::read::decode::decode_text;
use crate::read::html::extract_all_blocks;
use crate::text::{Block, MAX_LINES, MAX_TEXT_BYTES};

/// A plain alternative with fewer bytes may be only a notice that the message is in HTML.
const MIN_PLAIN_BYTES: usize = 300;

/// Returns each block, and whether it is quoted from another message.
pub fn extract_body(message: MessageRef) -> Result<Vec<(Block, bool)>, Error> {
    let count_bytes = |blocks: &[(Block, bool)]| blocks.iter().map(|(block, _)| block.text.len()).sum::<usize>();
    let mut blocks = extract_parts(message.text_body())?;
    if count_bytes(&blocks) < MIN_PLAIN_BYTES {
        let html_blocks = extract_parts(message.html_body())?;
        if count_bytes(&html_blocks) > 2 * count_bytes(&blocks) {
            blocks = html_blocks;
        }
    }
    mark_embedded_messages(&mut blocks);
    Ok(blocks)
}

fn extract_parts<'a>(parts: impl Iterator<Item = MessagePart<'a>>) -> Result<Vec<(Block, bool)>, Error> {
    let mut blocks = Vec::new();
    for part in parts.filter(MessagePart::is_text) {
        let get_parameter = |name: &str| Some(part.content_type()?.attribute(name)?.to_ascii_lowercase());
        // A message that was saved again as UTF-8 still declares its original charset.
        let bytes = part.decoded();
        let has_legacy_charset =
            get_parameter("charset").is_some_and(|charset| !matches!(&*charset, "us-ascii" | "utf-8"));
        let text = match part.text() {
            Some(text) if has_legacy_charset && (bytes.is_ascii() || str::from_utf8(&bytes).is_err()) => {
                text.into_owned()
            }
            _ => decode_text(&bytes)?,
        };
        check_limit(Quantity::TextBytes, text.len(), MAX_TEXT_BYTES)?;
        check_limit(Quantity::Lines, text.lines().count(), MAX_LINES)?;
        if matches!(part.kind(), PartKind::Html) {
            match extract_all_blocks(&text) {
                Err(error) if error.code() == ErrorCode::EmptyText => {}
                result => blocks.extend(result?.into_iter().map(|block| (block, false))),
            }
        } else if get_parameter("format").as_deref() == Some("flowed") {
            blocks.extend(split_plain_body(&unwrap_flowed(&text, get_parameter("delsp").as_deref() == Some("yes"))));
        } else {
            blocks.extend(split_plain_body(&text));
        }
    }
    Ok(blocks)
}

/// Joins the soft line breaks of RFC 3676.
fn unwrap_flowed(text: &str, deletes_space: bool) -> String {
    let (mut output, mut open_depth) = (String::new(), None);
    for line in text.lines() {
        let unquoted = line.trim_start_matches('>');
        let (depth, content) = (line.len() - unquoted.len(), unquoted.strip_prefix(' ').unwrap_or(unquoted));
        let is_signature_separator = content == "-- ";
        if open_depth != Some(depth) || is_signature_separator || content.is_empty() {
            output.extend(["\n", &line[..line.len() - content.len()]]);
        }
        let is_flowed = content.ends_with(' ') && !is_signature_separator;
        output += &content[..content.len() - usize::from(is_flowed && deletes_space)];
        open_depth = is_flowed.then_some(depth);
    }
    output
}
