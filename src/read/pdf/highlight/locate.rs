//! Maps sentences to the quadrilaterals that they cover on each page.

use std::collections::BTreeMap;
use std::ops::Range;

use pdfboss_core::{Matrix, Point};
use serde::Deserialize;

use crate::error::{Error, ErrorDetails};
use crate::read::pdf::document::Content;
use crate::read::pdf::extract::create_user_space_transform;
use crate::read::pdf::line::Line;

/// The extent of a highlight above and below the baseline, in ems.
const ASCENT: f32 = 0.85;
const DESCENT: f32 = 0.25;

/// Identifies a sentence by the `block` and `text` of a [`Sentence`](crate::Sentence).
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BlockSentence {
    /// The index of the block, as the reader returned it.
    pub block: usize,
    /// The sentence's text.
    pub text: String,
}

impl BlockSentence {
    /// Identifies the first occurrence of `text` in the block with index `block`.
    pub fn new(block: usize, text: impl Into<String>) -> Self {
        Self { block, text: text.into() }
    }
}

/// The top left, top right, bottom left and bottom right corners in reading direction, in user space.
pub type Quad = [Point; 4];

/// The part of a sentence that is on one page.
pub struct Highlight<'a> {
    pub text: &'a str,
    pub quads: Vec<Quad>,
}

/// Returns the highlights by page index.
pub fn locate_sentences<'a>(
    content: &Content,
    sentences: &'a [BlockSentence],
) -> Result<BTreeMap<usize, Vec<Highlight<'a>>>, Error> {
    let mut highlights: BTreeMap<usize, Vec<Highlight>> = BTreeMap::new();
    for sentence in sentences {
        let located_block = content.blocks.get(sentence.block);
        let sentence_match = located_block
            .and_then(|located_block| Some((&located_block.lines, located_block.block.text.find(&sentence.text)?)));
        let (lines, start) = sentence_match
            .ok_or_else(|| ErrorDetails::SentenceNotFound { block: sentence.block, text: sentence.text.clone() })?;
        let end = start + sentence.text.len();
        let first = lines.partition_point(|&(offset, _)| offset <= start).saturating_sub(1);
        let sentence_lines = &lines[first..lines.partition_point(|&(offset, _)| offset < end).max(first)];
        for page_lines in sentence_lines.chunk_by(|a, b| a.1.page == b.1.page) {
            let page_index = page_lines[0].1.page as usize - 1;
            let transform = create_user_space_transform(page_lines[0].1.rotation, content.crop_boxes[page_index]);
            let quads = page_lines
                .iter()
                .filter_map(|(offset, line)| create_quad(line, start.saturating_sub(*offset)..end - offset, transform));
            let highlight = Highlight { text: &sentence.text, quads: quads.collect() };
            if !highlight.quads.is_empty() {
                highlights.entry(page_index).or_default().push(highlight);
            }
        }
    }
    Ok(highlights)
}

fn create_quad(line: &Line, range: Range<usize>, transform: Matrix) -> Option<Quad> {
    let extents = line.extents.get(range.start..range.end.min(line.extents.len()))?;
    let [left, right] = extents.iter().copied().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])?;
    let (top, bottom) = (line.y - ASCENT * line.style.size, line.y + DESCENT * line.style.size);
    Some([(left, top), (right, top), (left, bottom), (right, bottom)].map(|(x, y)| transform.apply(Point::new(x, y))))
}
