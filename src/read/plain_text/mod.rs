//! Plain text. The engine detects its structure; this module removes what is not part of the prose.

mod captions;
mod quoting;
mod terminal;

use std::borrow::Cow;

use super::decode::decode_text;
use super::hyphens::{LineJoiner, find_broken_word};
use super::reader::{Extraction, Reader};
use super::structure::has_header_fields;
use crate::error::{Error, Quantity, check_limit};
use crate::text::{Block, BlockKind, Input, MAX_LINES, count_nonblank_lines, find_paragraphs, split_lines};
use crate::unicode::chars::collapse_whitespace;
use captions::remove_repeated_lines;
use quoting::{Line, find_signatures, parse_quoting};
use terminal::strip_terminal_codes;

pub struct PlainTextReader;

impl Reader for PlainTextReader {
    /// Text that needs no cleaning is returned unchanged, so that offsets in the result refer to the file.
    fn extract(&self, bytes: &[u8]) -> Result<Extraction, Error> {
        let text = decode_text(bytes)?;
        if text.len() > MAX_LINES {
            check_limit(Quantity::Lines, count_nonblank_lines(&text), MAX_LINES)?;
        }
        let blocks = {
            let cleaned = CleanedText::new(&text, false);
            cleaned.is_modified.then(|| cleaned.to_blocks())
        };
        Ok(blocks.map_or(Input::Text(text), Input::Blocks).into())
    }
}

/// Returns the paragraphs of the mail body `text` without quote markers, terminal codes, line-end hyphens and repeated caption
/// lines. A signature is `Metadata`; `infer_structure` classifies the other blocks.
pub fn extract_text_blocks(text: &str) -> Vec<Block> {
    CleanedText::new(text, true).to_blocks()
}

struct CleanedText {
    /// The cleaned lines, with a blank line at each change of quoting depth and around each signature.
    text: String,
    /// The byte offset in `text` of each signature, which is one line.
    signature_offsets: Vec<usize>,
    /// Whether the blocks differ from the paragraphs of the original text.
    is_modified: bool,
}

impl CleanedText {
    fn new(source: &str, is_mail_body: bool) -> Self {
        let visible = strip_terminal_codes(source);
        let mut lines = parse_quoting(&visible);
        let has_mail_syntax = lines.iter().any(|line| line.depth > 0)
            || has_header_fields(lines.iter().map(|line| line.text.trim()).filter(|text| !text.is_empty()));
        let is_modified = remove_repeated_lines(&mut lines)
            || has_mail_syntax
            || matches!(visible, Cow::Owned(_))
            || lines.array_windows().any(|[line, next]| find_broken_word(line.text, next.text).is_some());
        let mut cleaned =
            Self { text: String::with_capacity(visible.len()), signature_offsets: Vec::new(), is_modified };
        for run in lines.chunk_by(|a, b| a.depth == b.depth) {
            let mut body_start = 0;
            for signature in find_signatures(run, is_mail_body || has_mail_syntax) {
                cleaned.append_lines(&run[body_start..signature.start], '\n');
                cleaned.signature_offsets.push(cleaned.text.len());
                cleaned.append_lines(&run[signature.start + 1..signature.end], ' ');
                (body_start, cleaned.is_modified) = (signature.end, true);
            }
            cleaned.append_lines(&run[body_start..], '\n');
        }
        cleaned
    }

    fn append_lines(&mut self, lines: &[Line], separator: char) {
        for line in lines {
            self.text.push_str(line.text);
            self.text.push(separator);
        }
        self.text.push_str("\n\n");
    }

    fn to_blocks(&self) -> Vec<Block> {
        let lines: Vec<&str> = split_lines(&self.text).map(|range| &self.text[range]).collect();
        let joiner = LineJoiner::new(&lines);
        let create_block = |range: std::ops::Range<usize>| {
            let line_start = self.text[..range.start].rfind('\n').map_or(0, |offset| offset + 1);
            let is_signature = self.signature_offsets.binary_search(&line_start).is_ok();
            let mut text = String::with_capacity(range.len());
            self.text[range].lines().for_each(|line| joiner.append_line(&mut text, line));
            Block::new(
                if is_signature { BlockKind::Metadata } else { BlockKind::Paragraph },
                collapse_whitespace(&text),
            )
        };
        find_paragraphs(&self.text).into_iter().map(create_block).collect()
    }
}
