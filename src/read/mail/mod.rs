//! E-mail messages and mbox files.

mod body;
mod detect;
mod mbox;
mod quoting;
mod repeats;

use mail_parser::{MessageParser, MessagePart, MessageRef, PartKind};

pub use detect::detect_mail_syntax;

use super::reader::{Extraction, ReadWarning, Reader};
use crate::error::{DataFormat, Error, ErrorDetails, Quantity, check_limit};
use crate::text::{Anchor, Block, BlockKind, MAX_LINES, MAX_TEXT_BYTES};
use crate::unicode::chars::{collapse_whitespace, truncate_chars};
use repeats::RepeatFilter;

/// The name is copied to each block.
const MAX_SENDER_CHARS: usize = 100;

pub struct MailReader;

impl Reader for MailReader {
    fn extract(&self, bytes: &[u8]) -> Result<Extraction, Error> {
        // A message that was saved from a text editor may have a byte order mark.
        let transcoded = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
        let raw_messages = mbox::split_messages(transcoded.as_deref().map_or(bytes, str::as_bytes))?;
        let (parser, mut thread) = (MessageParser::new(), Thread::default());
        for raw in raw_messages {
            let message = parser.parse(&raw).ok_or(ErrorDetails::DamagedFile { format: DataFormat::Mail })?;
            // This includes the messages that were forwarded as attachments.
            message.messages().try_for_each(|message| thread.add_message(message))?;
        }
        if thread.has_encrypted_message && !thread.blocks.iter().any(|block| block.kind.is_body()) {
            return Err(ErrorDetails::EncryptedFile { format: DataFormat::Mail }.into());
        }
        let names = thread.attachment_names;
        let warnings = Vec::from_iter((!names.is_empty()).then_some(ReadWarning::UnreadAttachments { names }));
        Ok(Extraction { warnings, ..thread.blocks.into() })
    }
}

#[derive(Default)]
struct Thread {
    blocks: Vec<Block>,
    byte_count: usize,
    /// The current subject, without "Re:" and list tags.
    topic: Option<String>,
    repeat_filter: RepeatFilter,
    attachment_names: Vec<String>,
    has_encrypted_message: bool,
}

impl Thread {
    fn add_message(&mut self, message: MessageRef) -> Result<(), Error> {
        let start = self.blocks.len();
        if let Some(subject) = message.subject().map(collapse_whitespace).filter(|subject| !subject.is_empty()) {
            let topic = Some(mail_parser::thread_name(&subject).to_owned());
            if topic != self.topic {
                self.blocks.push(Block::new(if start == 0 { BlockKind::Title } else { BlockKind::Heading }, subject));
                self.topic = topic;
            }
        }
        let sender = get_sender(message);
        let header_fields: Vec<String> =
            sender.iter().cloned().chain(message.date().map(|date| date.to_rfc822())).collect();
        self.blocks
            .extend((!header_fields.is_empty()).then(|| Block::new(BlockKind::Metadata, header_fields.join(", "))));
        let mut body_blocks = body::extract_body(message)?;
        // A newsletter repeats its subject as its first line.
        if body_blocks.len() > 1 && Some(body_blocks[0].0.text.as_str()) == message.subject() {
            body_blocks.remove(0);
        }
        quoting::mark_sign_off(&mut body_blocks, sender.as_deref().unwrap_or(""));
        for (mut block, is_quoted) in self.repeat_filter.filter_message(body_blocks) {
            if block.kind == BlockKind::Title {
                block.kind = BlockKind::Heading;
            }
            if !is_quoted && sender.is_some() && block.anchors.is_empty() {
                block.anchors.push(Anchor { speaker: sender.clone(), ..Anchor::default() });
            }
            self.blocks.push(block);
        }
        self.attachment_names.extend(message.attachments().filter_map(get_attachment_name));
        self.has_encrypted_message |=
            message.is_content_type("multipart", "encrypted") || message.is_content_type("application", "pkcs7-mime");
        self.byte_count += self.blocks[start..].iter().map(|block| block.text.len()).sum::<usize>();
        check_limit(Quantity::TextBytes, self.byte_count, MAX_TEXT_BYTES)?;
        check_limit(Quantity::Blocks, self.blocks.len(), MAX_LINES)
    }
}

fn get_sender(message: MessageRef) -> Option<String> {
    let mailbox = message.from()?.first()?;
    let name = mailbox.name().or(mailbox.address())?;
    // List archives write "ann at example.org (Ann Lee)", which parses as one name.
    let comment = name.split_once(" (").filter(|(address, _)| address.contains(" at "));
    let name = comment.map_or(name, |(_, comment)| comment.trim_end_matches(')'));
    Some(truncate_chars(name, MAX_SENDER_CHARS).to_owned())
}

/// Returns `None` for a part that is read, or that has no text: a signature, or an image in the body.
fn get_attachment_name(part: MessagePart) -> Option<String> {
    let (media_type, subtype) =
        part.content_type().map_or(("", ""), |value| (value.ctype(), value.subtype().unwrap_or("")));
    let is_embedded_image = media_type == "image" && (part.is_inline() || part.content_id().is_some());
    let is_ignored =
        matches!(part.kind(), PartKind::Message(_)) || is_embedded_image || subtype.ends_with("-signature");
    (!is_ignored).then(|| part.attachment_name().map_or_else(|| format!("{media_type}/{subtype}"), str::to_owned))
}
