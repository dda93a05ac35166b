//! The limits that keep anydoc within 1 GB of memory.

/// The total size of the markup, without images and fonts. A part counts each time that it is used.
pub const MAX_MARKUP_BYTES: usize = 50 << 20;
/// XML elements, attributes and text nodes, CSS selectors, or RTF control words and groups. anydoc needs up to 400
/// bytes for each.
pub const MAX_NODES: usize = 1_500_000;
/// anydoc's own limit.
pub const MAX_DEPTH: usize = 256;
pub const MAX_ARCHIVE_ENTRIES: usize = 50_000;
