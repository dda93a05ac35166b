//! Named styles and their inheritance.

use rustc_hash::FxHashMap;

use super::format::TextFormat;
use crate::text::BlockKind;

/// Also ends a cycle.
const MAX_INHERITANCE_DEPTH: usize = 16;

#[derive(Default)]
pub struct Style {
    pub parent_id: Option<String>,
    pub format: TextFormat,
}

#[derive(Default)]
pub struct StyleSheet {
    styles: FxHashMap<String, Style>,
    current_id: String,
}

impl StyleSheet {
    /// Starts the definition of the style `id`.
    pub fn define_style(&mut self, id: &str) -> &mut Style {
        self.current_id = id.into();
        self.styles.remove(id);
        self.get_current_style()
    }

    pub fn get_current_style(&mut self) -> &mut Style {
        self.styles.entry(self.current_id.clone()).or_default()
    }

    pub fn resolve_format(&self, id: &str) -> TextFormat {
        std::iter::successors(self.styles.get(id), |style| self.styles.get(style.parent_id.as_ref()?))
            .take(MAX_INHERITANCE_DEPTH)
            .fold(TextFormat::default(), |format, style| format.or(style.format))
    }
}

/// Maps the built-in styles of Word, LibreOffice and pandoc, whose stored names are English in every locale.
pub fn classify_style_name(name: &str) -> Option<BlockKind> {
    let name = name.replace("_20_", " ").to_ascii_lowercase();
    Some(match name.trim().trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ') {
        "title" => BlockKind::Title,
        // These two override the kind of the style that they are based on.
        "heading" => BlockKind::Heading,
        "normal" | "body text" | "abstract" => BlockKind::Paragraph,
        "caption" | "image caption" | "table caption" | "figure caption" => BlockKind::Caption,
        "footnote" | "endnote" | "footnote text" | "endnote text" => BlockKind::Footnote,
        "bibliography" | "endnote bibliography" => BlockKind::Reference,
        "toc" | "toc heading" | "contents" | "contents heading" | "table of figures" => BlockKind::Contents,
        "subtitle" | "author" | "date" | "signature" | "closing" | "sender" | "addressee" => BlockKind::Metadata,
        _ => return None,
    })
}
