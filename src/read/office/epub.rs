//! The filter rules for EPUB.

use anydoc::model::{Block, Document, Inline};
use rustc_hash::FxHashSet;

use super::format::TextFormat;
use super::package::is_style_sheet;
use super::xml::{Element, Scope, XmlRules};
use crate::error::{DataFormat, Error, ErrorDetails};
use crate::text::BlockKind;

/// `encryption.xml` also lists obfuscated fonts, in books without DRM.
const FONT_ALGORITHMS: [&str; 2] = ["http://www.idpf.org/2008/embedding", "http://ns.adobe.com/pdf/enc#RC"];

#[derive(Default)]
pub struct EpubRules {
    chapter_ids: FxHashSet<String>,
    /// The links to style sheets in the current part, and the most in any part.
    link_count: usize,
    max_link_count: usize,
}

impl EpubRules {
    /// anydoc skips a missing or malformed chapter. It starts each other one with an anchor that has no fragment.
    pub fn count_unread_chapters(&self, document: &Document) -> usize {
        let is_chapter_start = |block: &&Block| match block {
            Block::Paragraph(inlines) => matches!(&inlines[..], [Inline::Anchor(id)] if !id.contains('#')),
            _ => false,
        };
        self.chapter_ids.len().saturating_sub(document.blocks.iter().filter(is_chapter_start).count())
    }
}

impl XmlRules for EpubRules {
    fn is_part_needed(&mut self, name: &str) -> bool {
        ![".svg", ".ncx", ".smil"].iter().any(|extension| name.ends_with(extension))
    }

    /// anydoc adds the rules of a style sheet to a chapter once for each link.
    fn start_part(&mut self, name: &str) -> usize {
        self.max_link_count = self.max_link_count.max(std::mem::take(&mut self.link_count));
        if is_style_sheet(name) { self.max_link_count } else { 1 }
    }

    fn visit_element(&mut self, element: &mut Element, stack: &mut [Scope]) -> Result<(), Error> {
        let [.., parent, Scope { name, format, .. }] = stack else { return Ok(()) };
        // `epub:type`, or the equivalent ARIA role.
        let roles = ["type", "role"].map(|name| element.get_attribute(name).unwrap_or_default()).join(" ");
        for role in roles.split(' ').map(|role| role.trim_start_matches("doc-")) {
            format.kind = classify_role(role).or(format.kind);
            if matches!(role, "noteref" | "backlink" | "pagebreak") {
                format.is_hidden = Some(true);
            }
        }
        // EPUB 2 has no roles, only conventional class names.
        if matches!(name.as_str(), "p" | "div")
            && let Some(class @ ("caption" | "footnote" | "toc")) = element.get_attribute("class").as_deref()
        {
            format.kind = classify_role(class);
        }
        if element.get_attribute("hidden").is_some() {
            format.is_hidden = Some(true);
        }
        match name.as_str() {
            "EncryptionMethod"
                if !FONT_ALGORITHMS.contains(&&*element.get_attribute("Algorithm").unwrap_or_default()) =>
            {
                return Err(ErrorDetails::EncryptedFile { format: DataFormat::Epub }.into());
            }
            "link" => match element.get_attribute("href").unwrap_or_default().split(['?', '#']).next() {
                Some(path) if is_style_sheet(path) => self.link_count += 1,
                // anydoc would parse any part as CSS.
                _ => _ = element.tag.clear_attributes(),
            },
            "itemref" => self.chapter_ids.extend(element.get_attribute("idref")),
            "title" if parent.name == "metadata" => format.kind = Some(BlockKind::Title),
            "nav" => format.kind = Some(BlockKind::Contents),
            "figcaption" | "caption" => format.kind = Some(BlockKind::Caption),
            "sup" => format.is_superscript = Some(true),
            "rt" | "rp" | "svg" => format.is_hidden = Some(true),
            "math" | "style" => *format = TextFormat { is_hidden: format.is_hidden, ..TextFormat::default() },
            // anydoc allocates each spanned cell. Only the order of cells matters here.
            "td" | "th" if ["colspan", "rowspan"].iter().any(|name| element.get_attribute(name).is_some()) => {
                element.tag.clear_attributes();
            }
            _ => {}
        }
        Ok(())
    }
}

/// Maps the EPUB Structural Semantics Vocabulary.
fn classify_role(role: &str) -> Option<BlockKind> {
    Some(match role {
        "caption" => BlockKind::Caption,
        "footnote" | "footnotes" | "endnote" | "endnotes" | "rearnote" | "rearnotes" => BlockKind::Footnote,
        "bibliography" | "biblioentry" => BlockKind::Reference,
        "toc" | "loi" | "lot" | "index" => BlockKind::Contents,
        "titlepage" | "halftitlepage" | "copyright-page" | "imprint" | "colophon" => BlockKind::Metadata,
        _ => return None,
    })
}
