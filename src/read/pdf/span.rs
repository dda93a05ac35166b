//! The positioned text that the layout rules work on, independent of the PDF library.
//!
//! Coordinates are in points, in the text's reading direction: `x` runs along the lines, and `y` down from the top.

/// The directions of text, in degrees counterclockwise.
pub const ROTATIONS: [i32; 4] = [0, 90, 180, 270];

/// Text that is drawn by one operator.
#[derive(Clone, Debug, Default)]
pub struct Span {
    /// In visual order, so right-to-left text is reversed.
    pub text: String,
    pub left: f32,
    pub right: f32,
    /// The baseline.
    pub y: f32,
    pub style: Style,
    pub tag: Tag,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// A hash of the font name.
    pub font: u32,
    pub size: f32,
    pub is_bold: bool,
    pub is_italic: bool,
}

impl Style {
    pub fn has_same_size(self, other: Self) -> bool {
        (self.size - other.size).abs() < 0.07 * self.size.max(other.size)
    }

    pub fn has_same_font(self, other: Self) -> bool {
        (self.font, self.is_bold) == (other.font, other.is_bold)
    }

    pub fn matches(self, other: Self) -> bool {
        self.has_same_font(other) && self.has_same_size(other)
    }
}

/// What the structure tree of a tagged PDF declares about a span.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tag {
    pub role: Role,
    /// The object number of the innermost block-level element, or 0 if the span is untagged.
    pub element: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Unknown,
    Heading(Option<u8>),
    ListItem,
    Caption,
    TableCell,
    Note,
    Contents,
}

/// Whether `c` is in the Hebrew, Arabic, Syriac, Thaana or N'Ko blocks, or their presentation forms.
pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// The same on every platform, unlike `FxHasher`, so that native and WASM builds break ties alike.
pub fn hash_text(text: &str) -> u32 {
    text.bytes().fold(0, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}
