//! The filter rules for WordprocessingML.

use super::format::TextFormat;
use super::styles::{StyleSheet, classify_style_name};
use super::xml::{Element, Scope, XmlRules};
use crate::error::Error;
use crate::text::BlockKind;

const RUN_TAGS: (&str, &str) = (r#"<r xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main">"#, "</r>");
const TEXT_TAGS: (&str, &str) = (r#"<t xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main">"#, "</t>");

#[derive(Default)]
pub struct DocxRules {
    styles: StyleSheet,
    unread_parts: Vec<String>,
}

impl XmlRules for DocxRules {
    fn is_part_needed(&mut self, name: &str) -> bool {
        if name.starts_with("word/diagrams/data") {
            self.unread_parts.push(name.into());
        }
        // Charts and SmartArt are figures, and anydoc would parse their parts again for each reference.
        let directory = name.rsplit_once('/').map_or("", |(directory, _)| directory);
        matches!(directory, "_rels" | "word" | "word/_rels")
            && name.ends_with(if directory == "word" { ".xml" } else { ".rels" })
    }

    fn visit_element(&mut self, element: &mut Element, stack: &mut [Scope]) -> Result<(), Error> {
        let get_value = || element.get_attribute("val").unwrap_or_default();
        let [.., grandparent, parent, scope] = stack else {
            if element.tag.local_name().into_inner() == "style" {
                self.styles.define_style(&element.get_attribute("styleId").unwrap_or_default());
            }
            return Ok(());
        };
        match (grandparent.name.as_str(), parent.name.as_str(), scope.name.as_str()) {
            (_, "style", "name") => self.styles.get_current_style().format.kind = classify_style_name(&get_value()),
            (_, "style", "basedOn") => self.styles.get_current_style().parent_id = Some(get_value()),
            ("style", "rPr", name) => set_property(&mut self.styles.get_current_style().format, name, &get_value()),
            ("p", "pPr", "pStyle") | ("r", "rPr", "rStyle") => {
                let format = self.styles.resolve_format(&get_value());
                let kind = grandparent.format.kind.or(format.kind);
                grandparent.format = TextFormat { kind, ..format.or(grandparent.format) };
            }
            ("r", "rPr", name) => set_property(&mut grandparent.format, name, &get_value()),
            (_, _, "oMath") => scope.format = TextFormat { is_hidden: scope.format.is_hidden, ..TextFormat::default() },
            // anydoc drops these two characters.
            (_, "r", "noBreakHyphen") => insert_character(element, scope.format, Some('-')),
            (_, "r", "sym") => insert_character(element, scope.format, decode_symbol(element)),
            // anydoc allocates up to 1,000 cells for each of these. Only the order of cells matters here.
            (_, _, "gridSpan" | "gridBefore" | "gridAfter") => _ = element.tag.clear_attributes(),
            (_, _, "altChunk") => self.unread_parts.push("altChunk".into()),
            (_, _, "docPartGallery") if get_value() == "Table of Contents" => {
                if let Some(control) = stack.iter_mut().rfind(|scope| scope.name == "sdt") {
                    control.format.kind = Some(BlockKind::Contents);
                }
            }
            (_, _, "txbxContent") => {
                scope.format = TextFormat { is_hidden: scope.format.is_hidden, ..TextFormat::default() };
                move_drawing_to_paragraph_end(stack);
            }
            _ => {}
        }
        Ok(())
    }

    fn take_unread_parts(&mut self) -> Vec<String> {
        self.unread_parts.dedup();
        std::mem::take(&mut self.unread_parts)
    }
}

fn set_property(format: &mut TextFormat, name: &str, value: &str) {
    match name {
        "vanish" => format.is_hidden = Some(!matches!(value, "0" | "false" | "off")),
        "vertAlign" => format.is_superscript = Some(value == "superscript"),
        "sz" => format.font_size = value.parse().ok().map(|half_points: usize| half_points / 2),
        _ => {}
    }
}

/// anydoc ends a paragraph at a text box, which can be anchored in the middle of a sentence.
fn move_drawing_to_paragraph_end(stack: &mut [Scope]) {
    let find_ancestor = |name: &str| stack.iter().rposition(|scope| scope.name == name);
    if let (Some(paragraph), Some(run)) = (find_ancestor("p"), find_ancestor("r")) {
        stack[run + 1].move_target = Some(paragraph);
        stack[paragraph].moved_wrapper = RUN_TAGS;
    }
}

fn insert_character(element: &mut Element, format: TextFormat, character: Option<char>) {
    if let Some(text) = character.map(String::from).as_deref().and_then(|text| format.apply(text)) {
        element.prefix = [TEXT_TAGS.0, &quick_xml::escape::minimal_escape(text), TEXT_TAGS.1].concat();
    }
}

/// Decodes the letters and common signs of the Symbol font, without which "5 μg" would be read as "5 g".
fn decode_symbol(element: &Element) -> Option<char> {
    let code = u16::from_str_radix(&element.get_attribute("char")?, 16).ok()? as u8;
    if element.get_attribute("font")? != "Symbol" {
        return None;
    }
    match code {
        b'A'..=b'Z' => "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ".chars().nth(usize::from(code - b'A')),
        b'a'..=b'z' => "αβχδεφγηιϕκλμνοπθρστυϖωξψζ".chars().nth(usize::from(code - b'a')),
        0xa2..=0xa5 => "′≤⁄∞".chars().nth(usize::from(code - 0xa2)),
        0xab..=0xbb => "↔←↑→↓°±″≥×∝∂•÷≠≡≈".chars().nth(usize::from(code - 0xab)),
        b'%' | b'('..=b'?' | b'~' => Some(code.into()),
        _ => None,
    }
}
