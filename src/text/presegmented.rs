//! Derives blocks for a text whose sentences the caller has segmented.

use std::ops::Range;

use super::block_span::{BlockSpan, Segmentation};
use super::input::BlockKind;
use super::line_breaks::is_line_break;
use crate::error::{Error, Quantity, check_limit};
use crate::unicode::chars::{is_space, trim_range};

/// LSA is quadratic in sentence length, and presegmented sentences cannot be split.
const MAX_SENTENCE_BYTES: usize = 20_000;

/// Returns a text that contains `sentences` in order, and its segmentation.
pub fn align_sentences(text: String, sentences: &[String]) -> Result<(String, Segmentation), Error> {
    check_limit(Quantity::SentenceBytes, sentences.iter().map(String::len).max().unwrap_or(0), MAX_SENTENCE_BYTES)?;
    let (text, ranges) = match find_sentence_ranges(&text, sentences) {
        Some(ranges) => (text, ranges),
        None => {
            let joined = sentences.join(" ");
            let ranges = find_sentence_ranges(&joined, sentences).expect("the joined text contains the sentences");
            (joined, ranges)
        }
    };
    let mut blocks: Vec<BlockSpan> = Vec::new();
    let mut end = 0;
    for (index, range) in ranges.iter().enumerate() {
        let gap = &text[end..range.start];
        let is_on_new_line = gap.contains(is_line_break);
        let gap_range = trim_range(&text, end..range.start);
        if is_on_new_line && !gap_range.is_empty() {
            let kind = if index == 0 { BlockKind::Title } else { BlockKind::Heading };
            blocks.push(BlockSpan::new(kind, gap_range, index));
        }
        match blocks.last_mut() {
            Some(paragraph) if !is_on_new_line => {
                (paragraph.range.end, paragraph.sentences.end) = (range.end, index + 1)
            }
            _ => blocks.push(BlockSpan {
                sentences: index..index + 1,
                ..BlockSpan::new(BlockKind::Paragraph, range.clone(), index)
            }),
        }
        end = range.end;
    }
    Ok((text, (blocks, ranges)))
}

fn find_sentence_ranges(text: &str, sentences: &[String]) -> Option<Vec<Range<usize>>> {
    let mut end = 0;
    let find_range = |sentence: &String| {
        let sentence = sentence.trim_matches(is_space);
        let start = end + text[end..].find(sentence)?;
        end = start + sentence.len();
        Some(start..end)
    };
    sentences.iter().map(find_range).collect()
}
