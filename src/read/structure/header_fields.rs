//! Recognises the header fields of a memo, a letter or a printed e-mail: "To:", "From:", "Date:" and "Subject:".

use super::labels::{HEADER_FIELD_LABELS, SUBJECT_LABELS, strip_label};
use crate::text::{Block, BlockKind};

/// The fields occur among this many initial blocks or lines, after an optional letterhead.
const MAX_HEADER_ITEMS: usize = 15;
const MAX_FIELD_BYTES: usize = 300;

/// Returns the value of `text` if it is a field whose name is in `labels`.
fn parse_field<'a>(text: &'a str, labels: &str) -> Option<&'a str> {
    let value =
        strip_label(text, labels)?.strip_prefix(':')?.trim_start_matches(|c: char| c.is_whitespace() || c == '|');
    (text.len() <= MAX_FIELD_BYTES && !value.is_empty()).then_some(value)
}

/// Whether the initial `texts` include a subject and another field. One field alone can be prose: "Re: your letter".
pub fn has_header_fields<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> bool {
    let has_field = |labels| texts.clone().take(MAX_HEADER_ITEMS).any(|text| parse_field(text, labels).is_some());
    has_field(SUBJECT_LABELS) && has_field(HEADER_FIELD_LABELS)
}

/// Makes the first subject the title, in place of a heading such as "Memorandum", and the other fields metadata.
pub fn mark_header_fields(blocks: &mut [Block]) {
    // The mail reader has marked its own headers, and gives each body block a speaker.
    let is_mail = blocks.iter().flat_map(|block| &block.anchors).any(|anchor| anchor.speaker.is_some());
    if is_mail || !has_header_fields(blocks.iter().map(|block| block.text.as_str())) {
        return;
    }
    let mut has_title = false;
    for index in 0..blocks.len().min(MAX_HEADER_ITEMS) {
        let (preceding, [block, ..]) = blocks.split_at_mut(index) else { break };
        match parse_field(&block.text, SUBJECT_LABELS).map(str::to_owned) {
            Some(subject) if !has_title => {
                preceding
                    .iter_mut()
                    .filter(|other| other.kind == BlockKind::Title)
                    .for_each(|other| other.kind = BlockKind::Metadata);
                (block.kind, block.text, has_title) = (BlockKind::Title, subject, true);
                block.anchors.retain(|anchor| anchor.offset == 0);
            }
            Some(_) => block.kind = BlockKind::Metadata,
            None if parse_field(&block.text, HEADER_FIELD_LABELS).is_some() => block.kind = BlockKind::Metadata,
            None => {}
        }
    }
}
