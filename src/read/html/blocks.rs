//! Converts parsed HTML to blocks.

use dom_query::{Document, NodeId, NodeRef};
use rustc_hash::FxHashSet;

use super::elements::{
    find_auxiliary_kind, find_boldness, get_heading_level, get_style, is_block, is_layout_table, is_navigation,
    is_omitted,
};
use super::inline_objects::get_object_text;
use super::paragraph::{InlineStyle, LetterCounts, Paragraph};
use crate::read::structure::has_end_mark;
use crate::read::superscript::to_superscript;
use crate::text::{Block, BlockKind};

const MIN_PROSE_LETTERS: usize = 40;
const MAX_PROSE_WORDS_PER_SENTENCE: usize = 60;
const MIN_PROSE_WORDS: usize = 4;
const MIN_PROSE_WORD_RATIO: f64 = 0.8;

/// A block with its origin in the page.
pub struct PageBlock<'a> {
    pub block: Block,
    /// The nearest block-level element.
    pub element: NodeRef<'a>,
    pub counts: LetterCounts,
    pub is_navigation: bool,
}

impl PageBlock<'_> {
    pub fn is_link(&self) -> bool {
        self.counts.link * 2 > self.counts.total
    }

    pub fn is_readable(&self) -> bool {
        self.counts.readable * 2 > self.counts.total
    }

    pub fn is_prose(&self) -> bool {
        self.block.kind.is_body() && self.counts.total >= MIN_PROSE_LETTERS && !self.is_link() && self.has_end_mark()
    }

    pub fn has_end_mark(&self) -> bool {
        has_end_mark(&self.block.text)
    }

    /// A link-only block that is not a sentence is a cross-reference.
    pub fn into_block(self) -> Block {
        let is_bare_link = self.counts.link == self.counts.total && self.is_link() && !self.has_end_mark();
        if self.block.kind.is_body() && is_bare_link {
            Block { kind: BlockKind::Reference, ..self.block }
        } else {
            self.block
        }
    }
}

/// Returns every block except navigation.
pub fn extract_blocks(document: &Document) -> Vec<Block> {
    let blocks = collect_page_blocks(document, &FxHashSet::default());
    blocks.into_iter().filter(|block| !block.is_navigation).map(PageBlock::into_block).collect()
}

/// `readable_nodes` holds the text nodes that Readability assigns to the article.
pub fn collect_page_blocks<'a>(document: &'a Document, readable_nodes: &FxHashSet<NodeId>) -> Vec<PageBlock<'a>> {
    let mut collector =
        BlockCollector { blocks: Vec::new(), paragraph: Paragraph::default(), follows_image: false, readable_nodes };
    let context = Context {
        element: document.root(),
        kind: BlockKind::Paragraph,
        level: None,
        style: InlineStyle::default(),
        is_numbered: false,
        is_navigation: false,
    };
    collector.visit_children(document.root(), context);
    collector.blocks
}

/// The state that an element inherits from its ancestors.
#[derive(Clone, Copy)]
struct Context<'a> {
    element: NodeRef<'a>,
    kind: BlockKind,
    level: Option<u8>,
    style: InlineStyle,
    is_numbered: bool,
    is_navigation: bool,
}

impl<'a> Context<'a> {
    fn enter_element(mut self, node: NodeRef<'a>, name: &str) -> Self {
        let style = &mut self.style;
        style.is_bold = find_boldness(node, name).unwrap_or(style.is_bold);
        match name {
            "i" | "em" => style.is_italic = true,
            "a" if let Some(href) = node.attr("href") => {
                (style.is_link, style.is_local_link) = (true, href.starts_with('#'))
            }
            "ol" | "ul" => self.is_numbered = name == "ol",
            _ => {}
        }
        self.is_navigation |= is_navigation(node);
        if is_block(name) {
            self.element = node;
        }
        let level = get_heading_level(name);
        if level.is_some() && self.kind != BlockKind::Table {
            (self.kind, self.level) = (BlockKind::Heading, level);
        } else if name == "caption" {
            self.kind = BlockKind::Caption;
        } else if self.kind.is_body() {
            self.kind = find_auxiliary_kind(node, name).unwrap_or_else(|| match name {
                "table" if !is_layout_table(node) => BlockKind::Table,
                "p" if node.has_class("MsoTitle") => BlockKind::Title,
                "p" if get_style(node).contains("mso-list:l") => BlockKind::ListItem,
                "li" => BlockKind::ListItem,
                _ => self.kind,
            });
        }
        self
    }
}

struct BlockCollector<'a, 'b> {
    blocks: Vec<PageBlock<'a>>,
    paragraph: Paragraph,
    /// Whether an image precedes the current paragraph, with no text between them.
    follows_image: bool,
    readable_nodes: &'b FxHashSet<NodeId>,
}

impl<'a> BlockCollector<'a, '_> {
    fn visit_children(&mut self, parent: NodeRef<'a>, context: Context<'a>) {
        for node in parent.children_it(false) {
            match node.node_name() {
                Some(name) if is_omitted(node, &name) => {}
                Some(name) => self.visit_element(node, &name, context),
                None if node.is_text() => self.push_text(node, &node.text(), context),
                None => {}
            }
        }
    }

    fn push_text(&mut self, node: NodeRef, text: &str, context: Context) {
        let is_readable = self.readable_nodes.contains(&node.id);
        if !context.element.has_name("pre") {
            return self.paragraph.push_text(text, context.style, is_readable);
        }
        for line in text.split_inclusive('\n') {
            self.paragraph.push_text(line, context.style, is_readable);
            self.paragraph.text.extend(line.ends_with('\n').then_some('\n'));
        }
    }

    fn visit_element(&mut self, node: NodeRef<'a>, name: &str, parent: Context<'a>) {
        let context = parent.enter_element(node, name);
        match name {
            _ if let Some(text) = get_object_text(node, name) => self.paragraph.push_object(&text),
            "br" => self.paragraph.text.push('\n'),
            "img" => self.follows_image |= self.paragraph.counts.total == 0,
            "pre"
                if node.first_element_child().is_some_and(|child| child.has_name("code"))
                    || !is_prose(&node.text()) =>
            {
                self.end_paragraph(parent)
            }
            // A superscript with a link is a footnote reference.
            "sup" if node.descendants_it().any(|child| child.has_name("a")) => self.visit_children(node, context),
            "sup" if let Some(text) = to_superscript(&node.text()) => self.paragraph.text.push_str(&text),
            "sup" if self.paragraph.text.ends_with(|c: char| c.is_ascii_digit()) && is_exponent(&node.text()) => {
                self.paragraph.text.push('^');
                self.visit_children(node, context);
            }
            // A table row is one block.
            _ if parent.kind == BlockKind::Table && is_block(name) && !["tr", "caption"].contains(&name) => {
                let is_next_cell = ["td", "th"].contains(&name) && node.prev_element_sibling().is_some();
                self.paragraph.text.push_str(if is_next_cell { " | " } else { " " });
                self.visit_children(node, context);
            }
            _ if is_block(name) => {
                self.end_paragraph(parent);
                self.visit_children(node, context);
                self.end_paragraph(context);
            }
            // An inline note or credit must not split the sentence around it.
            _ if context.kind != parent.kind => {
                let outer = std::mem::take(&mut self.paragraph);
                self.visit_children(node, context);
                self.end_paragraph(context);
                self.paragraph = outer;
            }
            _ => self.visit_children(node, context),
        }
    }

    fn end_paragraph(&mut self, Context { element, kind, level, is_numbered, is_navigation, .. }: Context<'a>) {
        let paragraph = std::mem::take(&mut self.paragraph);
        if paragraph.is_empty() {
            return;
        }
        for mut block in paragraph.to_blocks(kind, is_numbered, std::mem::take(&mut self.follows_image)) {
            block.level = block.level.or(level);
            self.blocks.push(PageBlock { block, element, counts: paragraph.counts, is_navigation });
        }
    }
}

/// Whether a superscript after a digit is an exponent such as `2.5` or `n`, instead of an ordinal suffix.
fn is_exponent(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) || ["k", "n", "x"].contains(&text.trim())
}

/// Whether preformatted `text` is sentences instead of code or program output.
pub fn is_prose(text: &str) -> bool {
    let is_word = |word: &&str| {
        let word = word.trim_matches(|c: char| ".,:!?()\"'“”‘’*".contains(c));
        !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || "-'’，。、".contains(c))
    };
    let word_count = text.split_whitespace().count();
    let sentence_count = text.split_whitespace().filter(|word| is_word(word) && has_end_mark(word)).count();
    word_count >= MIN_PROSE_WORDS
        && sentence_count * MAX_PROSE_WORDS_PER_SENTENCE >= word_count
        && text.split_whitespace().filter(is_word).count() as f64 >= MIN_PROSE_WORD_RATIO * word_count as f64
}
