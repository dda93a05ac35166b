//! Accumulates the inline content of one element, and converts it to blocks.

use crate::read::structure::{BOLD_HEADING_LEVEL, is_caption};
use crate::text::{Block, BlockKind, ListMarker, find_paragraphs};
use crate::unicode::chars::{collapse_whitespace, is_end_mark};

const MAX_BOLD_HEADING_CHARS: usize = 120;
const MAX_RUN_IN_HEADING_WORDS: usize = 8;
const MAX_ITALIC_CAPTION_BYTES: usize = 400;

#[derive(Clone, Copy, Default)]
pub struct InlineStyle {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_link: bool,
    /// A link to a position in the same page.
    pub is_local_link: bool,
}

/// The sizes count letters only, so that numbering and punctuation outside a link or an emphasis do not matter.
#[derive(Clone, Copy, Default)]
pub struct LetterCounts {
    pub total: usize,
    pub italic: usize,
    pub link: usize,
    pub local_link: usize,
    /// The letters that Readability assigns to the article.
    pub readable: usize,
}

#[derive(Default)]
pub struct Paragraph {
    /// Has a line feed for each `<br>`.
    pub text: String,
    pub counts: LetterCounts,
    /// The end of the initial bold text.
    bold_end: usize,
    has_regular_text: bool,
    has_object: bool,
}

impl Paragraph {
    pub fn push_text(&mut self, text: &str, style: InlineStyle, is_readable: bool) {
        self.text.extend(text.chars().map(|c| if c == '\n' || c == '\r' { ' ' } else { c }));
        let count = text.chars().filter(|c| c.is_alphabetic()).count();
        let count_if = |condition: bool| if condition { count } else { 0 };
        self.counts.total += count;
        self.counts.italic += count_if(style.is_italic);
        self.counts.link += count_if(style.is_link);
        self.counts.local_link += count_if(style.is_local_link);
        self.counts.readable += count_if(is_readable);
        self.has_regular_text |= count > 0 && !style.is_bold;
        if style.is_bold && !self.has_regular_text {
            self.bold_end = self.text.len();
        }
    }

    /// Appends the text of a formula or an emoji.
    pub fn push_object(&mut self, text: &str) {
        self.text.push_str(&collapse_whitespace(text));
        self.has_object = true;
    }

    /// A formula without words around it is not a sentence.
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty() || self.has_object && self.counts.total == 0
    }

    /// `is_numbered` is true in an ordered list.
    pub fn to_blocks(&self, kind: BlockKind, is_numbered: bool, follows_image: bool) -> Vec<Block> {
        let is_all = |count: usize| count > 0 && count == self.counts.total;
        let kind = match kind {
            BlockKind::ListItem if is_all(self.counts.local_link) => BlockKind::Contents,
            BlockKind::Paragraph
                if follows_image && is_all(self.counts.italic) && self.text.len() <= MAX_ITALIC_CAPTION_BYTES =>
            {
                BlockKind::Caption
            }
            _ => kind,
        };
        let heading_end = self.find_heading_end(kind, is_numbered).unwrap_or(0);
        let (heading, body) = self.text.split_at(heading_end);
        let heading = collapse_whitespace(heading.trim_end().trim_end_matches('.'));
        let mut blocks = vec![Block { level: Some(BOLD_HEADING_LEVEL), ..Block::new(BlockKind::Heading, heading) }];
        // Like a line break in plain text, a <br> can separate paragraphs or wrap a line.
        let ranges = match kind.is_body() && body.contains('\n') {
            true => find_paragraphs(body),
            false => std::iter::once(0..body.len()).collect(),
        };
        blocks.extend(ranges.into_iter().map(|range| Block::new(kind, collapse_whitespace(&body[range]))));
        blocks.retain(|block| !block.text.is_empty());
        blocks
    }

    /// Finds a heading in bold: a line of its own, or the run-in title of a numbered clause.
    fn find_heading_end(&self, kind: BlockKind, is_numbered: bool) -> Option<usize> {
        let text_start = self.text.len() - self.text.trim_start().len();
        let end =
            self.bold_end.min(self.text[text_start..].find('\n').map_or(usize::MAX, |length| text_start + length));
        let end = end + usize::from(self.text[end..].starts_with('.'));
        let (bold, rest) = (self.text[..end].trim(), &self.text[end..]);
        if !kind.is_body() || !bold.contains(char::is_alphabetic) || self.counts.link == self.counts.total {
            return None;
        }
        let is_line = rest.split('\n').next().is_some_and(|line| line.trim().is_empty());
        let is_numbered = is_numbered || ListMarker::parse(bold).is_some_and(ListMarker::is_numbered);
        let is_heading = if is_line {
            let is_unterminated = !bold.ends_with(|c| c != '?' && is_end_mark(c) || ",;:\"”".contains(c));
            (kind == BlockKind::Paragraph || is_numbered) && is_unterminated
        } else {
            is_numbered && bold.ends_with('.') && bold.split_whitespace().count() <= MAX_RUN_IN_HEADING_WORDS
        };
        (is_heading && bold.chars().count() <= MAX_BOLD_HEADING_CHARS && !is_caption(bold)).then_some(end)
    }
}
