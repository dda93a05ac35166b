//! Selects the blocks of an article. Readability finds one container; the article's other containers have
//! paragraphs with the same markup, or are sibling sections.

use std::ops::Range;

use dom_query::{Document, NodeId, NodeRef};
use rustc_hash::{FxHashMap, FxHashSet};

use super::blocks::PageBlock;
use super::elements::{is_boilerplate, is_section};
use crate::text::BlockKind;

/// With less text than this, Readability's choice of container is unreliable.
const MIN_READABLE_LETTERS: usize = 400;
const MIN_FRAGMENT_LETTERS: usize = 60;
/// The number of ancestors that `get_markup_path` includes.
const MAX_PATH_LENGTH: usize = 4;
/// The maximum distance from the headline to the body, for the text between them to be a standfirst.
const MAX_HEADER_BLOCKS: usize = 20;

/// Returns, for each block, whether it belongs to the article.
pub fn select_blocks(document: &Document, blocks: &[PageBlock]) -> Vec<bool> {
    let selector = Selector::new(document, blocks);
    let Some(span) = selector.find_body_span(blocks) else {
        return blocks.iter().map(|block| selector.is_eligible(block)).collect();
    };
    let is_headline = |block: &PageBlock| block.block.level == Some(1) && !block.is_link();
    let has_headline = blocks[span.clone()].iter().take_while(|block| !block.is_prose()).any(is_headline);
    let headline = (0..span.start).rev().take(MAX_HEADER_BLOCKS).find(|&index| is_headline(&blocks[index]));
    let header = headline.filter(|_| !has_headline).unwrap_or(span.start)..span.start;
    let is_selected = |(index, block): (usize, &PageBlock)| {
        let is_content = match block.block.kind {
            _ if header.contains(&index) => block.is_prose(),
            BlockKind::Footnote | BlockKind::Reference => index >= span.start,
            BlockKind::Paragraph | BlockKind::ListItem => {
                span.contains(&index) && (block.is_readable() || selector.is_recoverable(block))
            }
            _ => span.contains(&index),
        };
        is_content && selector.is_eligible(block)
    };
    blocks.iter().enumerate().map(is_selected).collect()
}

struct Selector<'a> {
    document: &'a Document,
    /// The readable letter count of each element that has any.
    readable_counts: FxHashMap<NodeId, usize>,
    readable_total: usize,
    boilerplate: FxHashSet<NodeId>,
    sections: FxHashSet<NodeId>,
}

impl<'a> Selector<'a> {
    fn new(document: &'a Document, blocks: &[PageBlock]) -> Self {
        let readable_counts = sum_over_ancestors(document, blocks);
        let readable_total = readable_counts.get(&document.root().id).copied().unwrap_or(0);
        let boilerplate = find_subtrees(document, |node| match readable_counts.get(&node.id) {
            // A class such as `sidebar-layout` on a wrapper of the article does not make the article boilerplate.
            Some(count) => count * 3 <= readable_total && is_boilerplate(node),
            None => readable_total > 0 && node.has_name("article") || is_boilerplate(node),
        });
        let sections = find_sections(document, &readable_counts, readable_total < MIN_READABLE_LETTERS);
        Self { document, readable_counts, readable_total, boilerplate, sections }
    }

    /// Notes are often in an `<aside>` or a `<footer>`.
    fn is_eligible(&self, block: &PageBlock) -> bool {
        let is_note = matches!(block.block.kind, BlockKind::Footnote | BlockKind::Reference);
        !block.is_navigation && (is_note || !self.boilerplate.contains(&block.element.id))
    }

    /// Whether to keep body text that Readability rejected. Short fragments are labels of charts and widgets.
    fn is_recoverable(&self, block: &PageBlock) -> bool {
        !block.is_link()
            && (block.has_end_mark()
                || block.counts.total >= MIN_FRAGMENT_LETTERS
                || self.sections.contains(&block.element.id))
    }

    fn find_body_span(&self, blocks: &[PageBlock]) -> Option<Range<usize>> {
        let paths = self.find_body_paths(blocks);
        let scope = find_subtrees(self.document, |node| {
            (node.has_name("article") || node.has_name("main")) && self.readable_counts.contains_key(&node.id)
        });
        let is_continuation = |block: &PageBlock| {
            let has_body_path = || get_markup_path(block.element).is_some_and(|path| paths.contains(&path));
            (scope.is_empty() || scope.contains(&block.element.id))
                && (self.sections.contains(&block.element.id) && !block.is_link()
                    || block.is_prose() && has_body_path())
        };
        find_span(blocks.len(), |index| {
            let block = &blocks[index];
            self.is_eligible(block) && (block.is_readable() || is_continuation(block))
        })
    }

    /// Returns the markup paths that hold at least a fifth of the readable text.
    fn find_body_paths(&self, blocks: &[PageBlock]) -> FxHashSet<String> {
        let mut counts: FxHashMap<String, usize> = FxHashMap::default();
        for block in blocks.iter().filter(|block| self.is_eligible(block) && block.is_readable() && block.is_prose()) {
            if let Some(path) = get_markup_path(block.element) {
                *counts.entry(path).or_default() += block.counts.total;
            }
        }
        counts.into_iter().filter(|(_, count)| count * 5 >= self.readable_total).map(|(path, _)| path).collect()
    }
}

/// Returns the elements in each section that has the same parent and class as a readable section, or in every
/// section if `includes_all` is set.
fn find_sections(
    document: &Document,
    readable_counts: &FxHashMap<NodeId, usize>,
    includes_all: bool,
) -> FxHashSet<NodeId> {
    let get_key = |node: NodeRef| (node.parent().map(|parent| parent.id), node.class().map(String::from));
    let root = document.root();
    let readable = root.descendants_it().filter(|node| readable_counts.contains_key(&node.id) && is_section(*node));
    let keys: FxHashSet<_> = readable.map(get_key).collect();
    find_subtrees(document, |node| is_section(node) && (includes_all || keys.contains(&get_key(node))))
}

/// Returns the range from the first to the last index that satisfies `predicate`.
pub fn find_span(length: usize, predicate: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    Some((0..length).find(|&index| predicate(index))?..(0..length).rfind(|&index| predicate(index))? + 1)
}

/// Returns the readable letter count of each element that has any.
fn sum_over_ancestors(document: &Document, blocks: &[PageBlock]) -> FxHashMap<NodeId, usize> {
    let mut counts: FxHashMap<NodeId, usize> = FxHashMap::default();
    for block in blocks.iter().filter(|block| block.counts.readable > 0) {
        *counts.entry(block.element.id).or_default() += block.counts.readable.min(block.block.text.len());
    }
    for node in document.root().descendants().iter().rev() {
        if let (Some(&count), Some(parent)) = (counts.get(&node.id), node.parent()) {
            *counts.entry(parent.id).or_default() += count;
        }
    }
    counts
}

/// Returns the elements that satisfy `is_root`, and their descendants.
fn find_subtrees(document: &Document, is_root: impl Fn(NodeRef) -> bool) -> FxHashSet<NodeId> {
    let mut ids = FxHashSet::default();
    for node in document.root().descendants_it().filter(NodeRef::is_element) {
        if node.parent().is_some_and(|parent| ids.contains(&parent.id)) || is_root(node) {
            ids.insert(node.id);
        }
    }
    ids
}

/// The tags from `element` up to its nearest ancestor with a class, and that class: `p div.story-text`.
fn get_markup_path(element: NodeRef) -> Option<String> {
    let mut path = String::new();
    for node in std::iter::successors(Some(element), NodeRef::parent).take(MAX_PATH_LENGTH) {
        path.push_str(&node.node_name()?);
        if let Some(class) = node.class().filter(|class| !class.trim().is_empty()) {
            return Some(format!("{path}.{class}"));
        }
        path.push(' ');
    }
    None
}
