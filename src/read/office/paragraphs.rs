//! Flattens anydoc's document tree to paragraphs, and decodes the filter's markers.

use anydoc::model::{self, CellSlot, Document, Inline, LinkTarget, Table};

use super::format::{decode_font_size, decode_kind, is_marker};
use crate::text::sentences::get_end_marks;
use crate::text::{Block, BlockKind};
use crate::unicode::chars::collapse_whitespace;
use crate::unicode::words::count_words;

/// A longer paragraph is body text, even with the style of a heading.
const MAX_HEADING_WORDS: usize = 50;
/// A table cell with this many words and a complete sentence is body text in a layout table.
const MIN_PROSE_CELL_WORDS: usize = 20;

pub struct Paragraph {
    pub block: Block,
    /// The smallest font size in it, in points.
    pub font_size: Option<usize>,
    pub is_bold: bool,
}

pub fn collect_paragraphs(document: Document) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    append_blocks(document.blocks, BlockKind::Paragraph, &mut paragraphs);
    let note_start = paragraphs.len();
    document.notes.into_iter().for_each(|note| append_blocks(note.blocks, BlockKind::Footnote, &mut paragraphs));
    paragraphs[note_start..].iter_mut().for_each(|paragraph| paragraph.block.kind = BlockKind::Footnote);
    paragraphs
}

fn append_blocks(blocks: Vec<model::Block>, kind: BlockKind, output: &mut Vec<Paragraph>) {
    for block in blocks {
        match block {
            model::Block::Heading { level, content, .. } => append_inlines(&content, kind, Some(level.max(1)), output),
            model::Block::Paragraph(inlines) => append_inlines(&inlines, kind, None, output),
            model::Block::List(list) => {
                list.items.into_iter().for_each(|item| append_blocks(item.blocks, BlockKind::ListItem, output));
            }
            model::Block::BlockQuote(blocks) => append_blocks(blocks, kind, output),
            model::Block::Table(table) => append_table(table, output),
            // Like a table, these have no sentences.
            model::Block::CodeBlock { text, .. } | model::Block::Math(text) => {
                append_inlines(&[Inline::plain(text)], BlockKind::Table, None, output);
            }
            model::Block::Rule => {}
        }
    }
}

fn append_inlines(inlines: &[Inline], default_kind: BlockKind, level: Option<u8>, output: &mut Vec<Paragraph>) {
    let (mut marked_text, mut is_bold) = (String::new(), true);
    write_inlines(inlines, &mut marked_text, &mut is_bold);
    // A marker after the start belongs to an inline element, except after the number that anydoc adds to a heading.
    let search_length = if level.is_some() { usize::MAX } else { 1 };
    let marked_kind = marked_text.trim_start().chars().take(search_length).find_map(decode_kind);
    let marked_kind = marked_kind.or((level.is_none() && is_internal_link(inlines)).then_some(BlockKind::Contents));
    let font_size = marked_text.chars().filter_map(decode_font_size).min();
    // Two line breaks look like a paragraph break, and are often typed as one.
    for text in straighten_apostrophes(&marked_text.replace(is_marker, "")).split("\n\n").map(collapse_whitespace) {
        let kind = match (marked_kind, level) {
            (Some(BlockKind::Title), _) | (None, Some(_)) if count_words(&text) > MAX_HEADING_WORDS => default_kind,
            (None | Some(BlockKind::Footnote | BlockKind::Reference), Some(_)) => BlockKind::Heading,
            (kind, _) => kind.unwrap_or(default_kind),
        };
        if !text.is_empty() {
            let level = level.filter(|_| kind == BlockKind::Heading);
            output.push(Paragraph { block: Block { level, ..Block::new(kind, text) }, font_size, is_bold });
        }
    }
}

/// Word processors replace a typed apostrophe with ’. Restoring it inside words gives the sentences of the typed text.
fn straighten_apostrophes(text: &str) -> String {
    let is_inside_word = |offset: usize| {
        text[..offset].ends_with(char::is_alphanumeric)
            && text[offset + '’'.len_utf8()..].starts_with(char::is_alphabetic)
    };
    text.char_indices().map(|(offset, c)| if c == '’' && is_inside_word(offset) { '\'' } else { c }).collect()
}

/// Whether all words are in a link to another part of the document, as in a contents entry.
fn is_internal_link(inlines: &[Inline]) -> bool {
    let is_link = |inline: &Inline| match inline {
        Inline::Link { target: LinkTarget::Anchor(_), .. } => true,
        Inline::Link { target: LinkTarget::Relative(path), .. } => path.starts_with('#'),
        _ => false,
    };
    let has_words =
        |inline: &Inline| model::inlines_to_plain_text(std::slice::from_ref(inline)).contains(char::is_alphabetic);
    inlines.iter().any(is_link) && inlines.iter().filter(|inline| has_words(inline)).all(is_link)
}

/// Writes LaTeX without the `\mathrm` that anydoc puts around upright operators and words.
fn write_formula(formula: &str, output: &mut String) {
    let mut pieces = formula.split(r"\mathrm{");
    output.extend(pieces.next());
    pieces.for_each(|piece| *output += &piece.replacen('}', "", 1));
}

fn write_inlines(inlines: &[Inline], output: &mut String, is_bold: &mut bool) {
    for inline in inlines {
        match inline {
            Inline::Text { text, style } if !style.strike => {
                *is_bold &= style.bold || !text.contains(char::is_alphabetic);
                *output += text;
            }
            Inline::Link { content, .. } => write_inlines(content, output, is_bold),
            Inline::Math(formula) => write_formula(formula, output),
            Inline::LineBreak => output.push('\n'),
            _ => {}
        }
    }
}

/// Joins the cells of each row, except those that hold body text: tables are also used for page layout.
fn append_table(table: Table, output: &mut Vec<Paragraph>) {
    let is_single_column = table.grid.iter().all(|row| row.len() <= 1);
    for row in table.grid {
        let mut is_row_open = false;
        for slot in row {
            let CellSlot::Origin(cell) = slot else { continue };
            let mut paragraphs = Vec::new();
            append_blocks(cell.blocks, BlockKind::Paragraph, &mut paragraphs);
            if is_single_column || has_prose(&paragraphs) {
                output.append(&mut paragraphs);
                is_row_open = false;
            } else if !paragraphs.is_empty() {
                let text = paragraphs.into_iter().map(|paragraph| paragraph.block.text).collect::<Vec<_>>().join(" ");
                match output.last_mut().filter(|_| is_row_open) {
                    Some(row) => row.block.text.extend([" | ", &text]),
                    None => output.push(Paragraph {
                        block: Block::new(BlockKind::Table, text),
                        font_size: None,
                        is_bold: false,
                    }),
                }
                is_row_open = true;
            }
        }
    }
}

fn has_prose(paragraphs: &[Paragraph]) -> bool {
    let blocks = || paragraphs.iter().map(|paragraph| &paragraph.block);
    let sentences = blocks().filter(|block| block.kind.is_body() && !get_end_marks(&block.text).is_empty());
    sentences.map(|block| count_words(&block.text)).sum::<usize>() >= MIN_PROSE_CELL_WORDS
        || blocks().any(|block| block.kind == BlockKind::Title)
}
