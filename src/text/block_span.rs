//! The position of a block in a document.

use std::ops::Range;

use super::input::BlockKind;

/// A block's ranges of bytes, sentences and tokens.
pub struct BlockSpan {
    pub kind: BlockKind,
    pub level: Option<u8>,
    pub range: Range<usize>,
    pub sentences: Range<usize>,
    pub tokens: Range<usize>,
}

/// A text's blocks, and the byte range of each sentence.
pub type Segmentation = (Vec<BlockSpan>, Vec<Range<usize>>);

impl BlockSpan {
    pub(super) fn new(kind: BlockKind, range: Range<usize>, next_sentence: usize) -> Self {
        Self { kind, level: None, range, sentences: next_sentence..next_sentence, tokens: 0..0 }
    }
}
