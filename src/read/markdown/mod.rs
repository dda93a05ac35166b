//! Converts Markdown to HTML, so that both formats share one block extractor.

mod directives;
mod front_matter;
mod render;

use super::decode::decode_text;
use super::html::extract_all_blocks;
use super::reader::{Extraction, ReadWarning, Reader};
use crate::error::Error;
use crate::text::{Block, BlockKind};
use directives::strip_directives;
use front_matter::{find_title, split_front_matter};
use render::render_html;

/// The number of lines that format detection inspects.
const MAX_DETECTION_LINES: usize = 2000;

/// Whether `text` has a fenced code block, a table or front matter. Other Markdown is read as plain text.
pub fn has_block_syntax(text: &str) -> bool {
    let lines = || text.lines().take(MAX_DETECTION_LINES);
    let is_table_rule =
        |line: &str| line.contains('|') && line.contains("--") && line.bytes().all(|byte| b"|-: ".contains(&byte));
    let has_table =
        lines().zip(lines().skip(1)).any(|(header, rule)| header.contains('|') && is_table_rule(rule.trim()));
    // Markdown would read indented paragraphs as code.
    let indented_bytes: usize =
        lines().filter(|line| line.starts_with('\t') || line.starts_with("    ")).map(str::len).sum();
    has_table && indented_bytes * 2 < lines().map(str::len).sum()
        || lines().filter(|line| line.trim_start().starts_with("```")).count() > 1
        || matches!(lines().next().map(str::trim), Some("---" | "+++")) && split_front_matter(text).is_some()
}

pub struct MarkdownReader;

impl Reader for MarkdownReader {
    fn extract(&self, bytes: &[u8]) -> Result<Extraction, Error> {
        // The parser does not treat a lone carriage return as a line break.
        let text = decode_text(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
        let (fields, body) = split_front_matter(&text).unwrap_or(("", &text));
        let (html, code_bytes) = render_html(&strip_directives(body));
        let mut blocks = extract_all_blocks(&html)?;
        if let Some(title) = find_title(fields) {
            insert_title(&mut blocks, title);
        }
        let mut extraction = Extraction::from(blocks);
        // An unclosed fence, or indented text, can turn most of a document into code.
        if code_bytes * 2 > body.len() {
            extraction.warnings.push(ReadWarning::MostlyCode { code_bytes, total_bytes: body.len() });
        }
        Ok(extraction)
    }
}

/// An initial heading replaces `title` if it repeats it, or if `title` is a slug such as `spring-tides`.
fn insert_title(blocks: &mut Vec<Block>, title: String) {
    let is_slug = title.contains(['-', '_']) && !title.contains(|c: char| c.is_whitespace() || c.is_uppercase());
    match blocks.first_mut() {
        Some(first)
            if first.kind.is_heading()
                && (first.text.to_lowercase() == title.to_lowercase() || is_slug && first.level == Some(1)) =>
        {
            first.kind = BlockKind::Title
        }
        _ => blocks.insert(0, Block::new(BlockKind::Title, title)),
    }
}
