//! The text properties that anydoc ignores, and their encoding as marker characters.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::read::superscript::to_superscript;
use crate::text::BlockKind;

/// Unicode noncharacters, which are reserved for a program's internal use. The first ones encode `MARKED_KINDS`, and
/// the others `FONT_SIZES`.
const MARKERS: RangeInclusive<char> = '\u{fdd0}'..='\u{fdef}';
const MARKED_KINDS: [BlockKind; 6] = {
    use BlockKind::*;
    [Title, Caption, Footnote, Reference, Contents, Metadata]
};
/// In points. Other sizes are clamped.
const FONT_SIZES: RangeInclusive<usize> = 11..=36;

/// `None` inherits the value.
#[derive(Clone, Copy, Default)]
pub struct TextFormat {
    pub kind: Option<BlockKind>,
    /// In points.
    pub font_size: Option<usize>,
    pub is_hidden: Option<bool>,
    pub is_superscript: Option<bool>,
}

impl TextFormat {
    /// Returns `self`, with unset properties taken from `base`.
    pub fn or(self, base: Self) -> Self {
        Self {
            kind: self.kind.or(base.kind),
            font_size: self.font_size.or(base.font_size),
            is_hidden: self.is_hidden.or(base.is_hidden),
            is_superscript: self.is_superscript.or(base.is_superscript),
        }
    }

    /// Returns the text to pass to anydoc, or `None` if it is hidden.
    pub fn apply(self, text: &str) -> Option<Cow<'_, str>> {
        let superscript = self.is_superscript.unwrap_or(false).then(|| to_superscript(text)).flatten();
        (self.is_hidden != Some(true)).then(|| superscript.map_or(text.into(), Cow::Owned))
    }

    pub fn encode_markers(self) -> impl Iterator<Item = char> {
        let kind_index = MARKED_KINDS.iter().position(|&kind| Some(kind) == self.kind);
        let (min_size, max_size) = FONT_SIZES.into_inner();
        let size_index = self.font_size.map(|size| MARKED_KINDS.len() + size.clamp(min_size, max_size) - min_size);
        kind_index.into_iter().chain(size_index).filter_map(|index| MARKERS.into_iter().nth(index))
    }
}

pub fn is_marker(c: char) -> bool {
    MARKERS.contains(&c)
}

fn get_marker_index(c: char) -> Option<usize> {
    is_marker(c).then(|| c as usize - *MARKERS.start() as usize)
}

pub fn decode_kind(c: char) -> Option<BlockKind> {
    MARKED_KINDS.get(get_marker_index(c)?).copied()
}

pub fn decode_font_size(c: char) -> Option<usize> {
    Some(get_marker_index(c)?.checked_sub(MARKED_KINDS.len())? + FONT_SIZES.start())
}
