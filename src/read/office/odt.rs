//! The filter rules for OpenDocument text.

use rustc_hash::FxHashMap;

use super::format::TextFormat;
use super::styles::{StyleSheet, classify_style_name};
use super::xml::{Element, Scope, XmlRules};
use crate::error::{DataFormat, Error, ErrorDetails};
use crate::text::BlockKind;

const OBJECT_SUFFIX: &str = "/content.xml";

#[derive(Default)]
pub struct OdtRules {
    styles: StyleSheet,
    /// The number of references to each directory that has a `content.xml`.
    object_use_counts: FxHashMap<String, usize>,
}

impl XmlRules for OdtRules {
    /// A formula is a `content.xml` in a directory of its own.
    fn is_part_needed(&mut self, name: &str) -> bool {
        let directory = name.strip_suffix(OBJECT_SUFFIX);
        self.object_use_counts.extend(directory.map(|directory| (directory.to_owned(), 0)));
        matches!(name, "content.xml" | "styles.xml" | "META-INF/manifest.xml") || directory.is_some()
    }

    fn start_part(&mut self, name: &str) -> usize {
        name.strip_suffix(OBJECT_SUFFIX)
            .and_then(|directory| self.object_use_counts.get(directory))
            .map_or(1, |&count| count)
    }

    fn visit_element(&mut self, element: &mut Element, stack: &mut [Scope]) -> Result<(), Error> {
        let [.., parent, Scope { name, format, .. }] = stack else { return Ok(()) };
        match name.as_str() {
            "encryption-data" => return Err(ErrorDetails::EncryptedFile { format: DataFormat::Odt }.into()),
            "style" => {
                let name = element.get_attribute("name").unwrap_or_default();
                let style = self.styles.define_style(&name);
                style.parent_id = element.get_attribute("parent-style-name");
                style.format.kind = classify_style_name(&name);
            }
            "text-properties" if parent.name == "style" => {
                let format = &mut self.styles.get_current_style().format;
                *format = parse_text_properties(element).or(*format);
            }
            "p" | "h" | "span" => {
                let style_format = self.styles.resolve_format(&element.get_attribute("style-name").unwrap_or_default());
                *format = TextFormat { kind: format.kind.or(style_format.kind), ..style_format.or(*format) };
            }
            "text-box" | "note" | "math" => {
                *format = TextFormat { is_hidden: format.is_hidden, ..TextFormat::default() }
            }
            "object" => {
                let href = element.get_attribute("href").unwrap_or_default().replace("%20", " ");
                match self.object_use_counts.get_mut(href.trim_start_matches("./").trim_matches('/')) {
                    Some(count) => *count += 1,
                    // Another spelling of a directory would evade the count.
                    None => _ = element.tag.clear_attributes(),
                }
            }
            "annotation" | "ruby-text" => format.is_hidden = Some(true),
            "hidden-text" if element.get_attribute("is-hidden").as_deref() == Some("true") => {
                format.is_hidden = Some(true)
            }
            "section" if element.get_attribute("display").as_deref() == Some("none") => format.is_hidden = Some(true),
            "table-of-content" | "illustration-index" | "alphabetical-index" => format.kind = Some(BlockKind::Contents),
            "bibliography" => format.kind = Some(BlockKind::Reference),
            // anydoc allocates each repeated or spanned cell. Only the order of cells matters here.
            "table-row" | "table-cell" | "covered-table-cell" => _ = element.tag.clear_attributes(),
            _ => {}
        }
        Ok(())
    }
}

fn parse_text_properties(element: &Element) -> TextFormat {
    let parse_points = |size: String| Some(size.strip_suffix("pt")?.parse::<f32>().ok()? as usize);
    // The position is `super`, `sub` or a signed percentage.
    let is_raised =
        |position: String| position.starts_with("super") || position.starts_with(|c| matches!(c, '1'..='9'));
    TextFormat {
        kind: None,
        font_size: element.get_attribute("font-size").and_then(parse_points),
        is_hidden: element.get_attribute("display").map(|display| display == "none"),
        is_superscript: element.get_attribute("text-position").map(is_raised),
    }
}
