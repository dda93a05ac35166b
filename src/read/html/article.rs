//! Finds the article and the title of a page. Readability only locates the article: the blocks come from the
//! original page, because its output lacks heading levels, captions and notes.

use dom_query::{Document, NodeId, NodeRef};
use dom_smoothie::Readability;
use rustc_hash::FxHashSet;

use super::blocks::{PageBlock, collect_page_blocks};
use super::elements::is_comment_section;
use super::selection::{find_span, select_blocks};
use super::title::PageTitle;
use crate::text::{Block, BlockKind};

/// A page without landmarks has at least this many link blocks around its article.
const MIN_MENU_LINKS: usize = 6;
/// Landmarks that an article never contains.
const SITE_LANDMARK_SELECTOR: &str = "[role=contentinfo], [role=search], search";

pub struct Page<'a> {
    blocks: Vec<PageBlock<'a>>,
    /// For each block, whether it belongs to the article.
    is_selected: Vec<bool>,
    title: PageTitle,
    has_site_landmark: bool,
}

impl<'a> Page<'a> {
    pub fn new(document: &'a Document) -> Self {
        let (readable_nodes, title) = run_readability(document);
        let blocks = collect_page_blocks(document, &readable_nodes);
        let is_selected = select_blocks(document, &blocks);
        Self { blocks, is_selected, title, has_site_landmark: document.select_single(SITE_LANDMARK_SELECTOR).exists() }
    }

    /// Whether menus surround the article, as they do in a whole page but not in a selection of its text.
    pub fn has_site_menus(&self) -> bool {
        let Some(article) =
            find_span(self.blocks.len(), |index| self.is_selected[index] && self.blocks[index].is_prose())
        else {
            return false;
        };
        let is_menu_item = |block: &&PageBlock| block.block.kind.is_body() && block.is_link();
        let (header, footer) = (&self.blocks[..article.start], &self.blocks[article.end..]);
        let [header_count, footer_count] = [header, footer].map(|blocks| blocks.iter().filter(is_menu_item).count());
        self.has_site_landmark
            || header.iter().filter(is_menu_item).any(|block| block.is_navigation)
            || header_count > 0 && footer_count > 0 && header_count + footer_count >= MIN_MENU_LINKS
    }

    pub fn into_article(self) -> Vec<Block> {
        let body_start = (0..self.blocks.len()).find(|&index| self.is_selected[index] && self.blocks[index].is_prose());
        let header = &self.blocks[..body_start.unwrap_or(self.blocks.len())];
        let title = self.title.resolve(header.iter().filter(|block| !block.is_navigation).map(|block| &block.block));
        let selected = self.blocks.into_iter().zip(self.is_selected).filter(|&(_, is_selected)| is_selected);
        let mut blocks: Vec<Block> = selected.map(|(block, _)| block.into_block()).collect();
        if let Some(title) = title.filter(|_| !blocks.is_empty()) {
            let is_repeated = |block: &Block| block.text == title && (block.kind.is_heading() || blocks.len() > 1);
            if let Some(index) = blocks.iter().position(is_repeated) {
                blocks.remove(index);
            }
            blocks.insert(0, Block::new(BlockKind::Title, title));
        }
        blocks
    }
}

/// Returns the nodes that Readability keeps. It edits a copy, in which the nodes have their original IDs.
fn run_readability(document: &Document) -> (FxHashSet<NodeId>, PageTitle) {
    let mut readability = Readability { doc: document.clone(), doc_url: None, config: Default::default() };
    // Readability falls back to the comments if the article is short.
    for node in readability.doc.root().descendants().into_iter().filter(|node| is_comment_section(*node)) {
        node.remove_from_parent();
    }
    let article = readability.parse().ok();
    let root = readability.doc.select_single("#readability-page-1");
    let nodes = root.nodes().iter().flat_map(NodeRef::descendants_it).map(|node| node.id).collect();
    (nodes, PageTitle::new(document, article))
}
