//! Reads saved pages, clipboard HTML and the HTML of other formats. Nothing is run or fetched.

mod article;
mod blocks;
mod elements;
mod inline_objects;
mod paragraph;
mod parse;
mod selection;
mod title;

use super::decode::decode_declared_text;
use super::reader::{Extraction, Reader};
use super::structure::infer_structure;
use crate::error::{Error, ErrorDetails};
use crate::text::{Block, BlockKind};
use crate::unicode::chars::truncate_chars;
use article::Page;
pub use blocks::is_prose;
use parse::{find_declared_encoding, parse_html};

pub fn is_html(text: &str) -> bool {
    let start = truncate_chars(text.trim_start(), 1000).to_ascii_lowercase();
    let tags = ["<!doctype html", "<html", "<head>", "<body", "<article", "<h1>", "<p>"];
    start.starts_with('<') && tags.iter().any(|tag| start.contains(tag))
}

pub struct HtmlReader;

impl Reader for HtmlReader {
    fn extract(&self, bytes: &[u8]) -> Result<Extraction, Error> {
        let text = decode_declared_text(bytes, find_declared_encoding(bytes))?;
        let document = parse_html(require_text(&text)?)?;
        Ok(require_prose(Page::new(&document).into_article())?.into())
    }
}

/// Reads HTML from the clipboard: the article of a whole page, or else all of the selection.
pub fn read_html_fragment(html: &str) -> Result<Extraction, Error> {
    let document = parse_html(html)?;
    let page = Page::new(&document);
    let blocks = if page.has_site_menus() { page.into_article() } else { blocks::extract_blocks(&document) };
    Ok(infer_structure(require_prose(blocks)?).into())
}

/// Reads HTML that is all content, such as the body of a message.
pub fn extract_all_blocks(html: &str) -> Result<Vec<Block>, Error> {
    require_prose(blocks::extract_blocks(&parse_html(require_text(html)?)?))
}

fn require_text(html: &str) -> Result<&str, Error> {
    if html.trim().is_empty() { Err(ErrorDetails::EmptyText.into()) } else { Ok(html) }
}

fn require_prose(blocks: Vec<Block>) -> Result<Vec<Block>, Error> {
    let has_prose = blocks.iter().any(|block| block.kind != BlockKind::Table);
    if has_prose { Ok(blocks) } else { Err(ErrorDetails::NoProse.into()) }
}
