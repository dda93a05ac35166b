//! A streaming filter over one XML part. `XmlRules` supplies what is specific to a format.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::format::TextFormat;
use super::limits::{MAX_DEPTH, MAX_NODES};
use crate::error::{Error, Quantity, check_limit};

/// HTML elements without content. EPUB files often leave them unclosed.
const VOID_ELEMENTS: [&str; 7] = ["br", "col", "hr", "img", "link", "meta", "wbr"];

pub trait XmlRules {
    /// Whether the package part `name` is passed to anydoc.
    fn is_part_needed(&mut self, name: &str) -> bool;

    /// Called before each part. Returns how many times anydoc parses it, according to the earlier parts.
    fn start_part(&mut self, _name: &str) -> usize {
        1
    }

    /// Called at each start tag. `element` is the last item of `stack`.
    fn visit_element(&mut self, element: &mut Element, stack: &mut [Scope]) -> Result<(), Error>;

    /// Returns the names of the parts whose text anydoc does not read.
    fn take_unread_parts(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// A start tag. Names are compared without their prefixes, which vary between producers.
pub struct Element<'a> {
    pub tag: BytesStart<'a>,
    /// XML to write before the element.
    pub prefix: String,
}

impl Element<'_> {
    pub fn get_attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.tag.html_attributes();
        let attribute = attributes.with_checks(false).flatten().find(|item| item.key.local_name().into_inner() == name);
        Some(attribute?.value.into_owned())
    }
}

/// An open element.
#[derive(Default)]
pub struct Scope {
    pub name: String,
    pub format: TextFormat,
    /// Moves this element to the end of the ancestor with this stack index.
    pub move_target: Option<usize>,
    /// The start and end tags to write around the descendants that were moved here.
    pub moved_wrapper: (&'static str, &'static str),
    end_tag: String,
    output_offset: usize,
    moved_xml: String,
}

/// Returns the filtered part as UTF-8, or `None` if it is malformed. `node_count` accumulates over a package.
pub fn filter_xml(bytes: &[u8], rules: &mut dyn XmlRules, node_count: &mut usize) -> Result<Option<String>, Error> {
    let xml = decode_xml(bytes);
    let mut reader = Reader::from_str(&xml);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
    let mut filter = Filter { output: String::new(), stack: Vec::new(), rules, node_count };
    loop {
        let Ok(event) = reader.read_event() else { return Ok(None) };
        match event {
            Event::Start(tag) if !VOID_ELEMENTS.contains(&tag.name().into_inner()) => filter.open_element(tag)?,
            Event::Start(tag) | Event::Empty(tag) => filter.open_element(tag).map(|()| filter.close_element())?,
            Event::End(tag) if !VOID_ELEMENTS.contains(&tag.name().into_inner()) => filter.close_element(),
            Event::Text(text) => filter.write_text(&text.replace('&', "&amp;"))?,
            Event::GeneralRef(name) => filter.write_text(&format!("&{};", &*name))?,
            Event::CData(text) => filter.write_text(&quick_xml::escape::minimal_escape(&*text))?,
            Event::Eof => return Ok(Some(filter.output)),
            _ => {}
        }
    }
}

/// An upper estimate. anydoc allocates a rule for each, so each counts as a node.
pub fn count_selectors(css: &[u8]) -> usize {
    css.iter().filter(|byte| matches!(byte, b'{' | b',')).count()
}

/// A byte order mark takes precedence over the XML declaration.
fn decode_xml(bytes: &[u8]) -> Cow<'_, str> {
    let label = match Reader::from_reader(bytes).read_event() {
        Ok(Event::Decl(declaration)) => declaration.encoding().and_then(Result::ok).map(Cow::into_owned),
        _ => None,
    };
    label.and_then(|label| Encoding::for_label(label.as_bytes())).unwrap_or(UTF_8).output_encoding().decode(bytes).0
}

struct Filter<'a> {
    output: String,
    stack: Vec<Scope>,
    rules: &'a mut dyn XmlRules,
    node_count: &'a mut usize,
}

impl Filter<'_> {
    fn add_nodes(&mut self, count: usize) -> Result<(), Error> {
        *self.node_count += count;
        check_limit(Quantity::MarkupNodes, *self.node_count, MAX_NODES)
    }

    fn open_element(&mut self, tag: BytesStart) -> Result<(), Error> {
        self.add_nodes(1 + tag.html_attributes().with_checks(false).count())?;
        let format = self.stack.last().map(|parent| parent.format).unwrap_or_default();
        let (name, output_offset) = (tag.local_name().into_inner().into(), self.output.len());
        let end_tag = format!("</{}>", tag.name().into_inner());
        self.stack.push(Scope { name, format, end_tag, output_offset, ..Scope::default() });
        check_limit(Quantity::NestingDepth, self.stack.len(), MAX_DEPTH)?;
        let mut element = Element { tag, prefix: String::new() };
        self.rules.visit_element(&mut element, &mut self.stack)?;
        if !element.prefix.is_empty() {
            self.add_nodes(2)?;
        }
        self.output.extend([&element.prefix, "<", &element.tag, ">"]);
        Ok(())
    }

    fn close_element(&mut self) {
        let Some(scope) = self.stack.pop() else { return };
        if !scope.moved_xml.is_empty() {
            self.output.extend([scope.moved_wrapper.0, &scope.moved_xml, scope.moved_wrapper.1]);
        }
        self.output += &scope.end_tag;
        if let Some(target) = scope.move_target.and_then(|index| self.stack.get_mut(index)) {
            target.moved_xml += &self.output.split_off(scope.output_offset);
        }
    }

    fn write_text(&mut self, escaped_text: &str) -> Result<(), Error> {
        let Some(format) = self.stack.last().map(|scope| scope.format) else { return Ok(()) };
        if let Some(text) = format.apply(escaped_text) {
            if !text.trim().is_empty() {
                self.output.extend(format.encode_markers());
            }
            self.output += &text;
        }
        let is_css = self.stack.iter().any(|scope| scope.name == "style");
        self.add_nodes(1 + if is_css { count_selectors(escaped_text.as_bytes()) } else { 0 })
    }
}
