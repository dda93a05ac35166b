//! Renders Markdown as HTML, keeping the characters that are not markup.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, html};
use rustc_hash::FxHashSet;

use crate::read::html::is_prose;

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_GFM);
/// Inline tags that are markup even if the document never closes them.
const INLINE_TAGS: &str = "a abbr b br cite code div em font i img ins kbd mark p q small span strong sub sup tt u wbr";
/// Elements that omit their content, so that an unclosed one would consume the rest of the document.
const EMBED_TAGS: &str = "audio button canvas iframe noscript object select svg title video";

/// Returns the HTML, and the size in bytes of the code blocks, which are omitted.
pub fn render_html(source: &str) -> (String, usize) {
    let closed_tags: FxHashSet<_> = source.split("</").skip(1).map(get_tag_name).collect();
    let is_in = |list: &str, name: &str| list.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    let (mut code_bytes, mut is_in_prose) = (0, false);
    let events = Parser::new_ext(source, EXTENSIONS).into_offset_iter().map(|(event, range)| {
        let markup = &source[range.clone()];
        let is_operand = |c: char| c.is_ascii_alphanumeric();
        match event {
            // The delimiters are kept, since "$5-$10" also parses as maths.
            Event::InlineMath(text) => Event::Text(format!("${text}$").into()),
            Event::DisplayMath(text) => Event::Text(format!("$${text}$$").into()),
            // In "a*b*c", the asterisks are operators.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if source[..range.start].ends_with(is_operand) && source[range.end..].starts_with(is_operand) =>
            {
                Event::Text("*".into())
            }
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) if !markup.starts_with("~~") => {
                Event::Text("~".into())
            }
            Event::FootnoteReference(_) => Event::Text("".into()),
            Event::Start(Tag::CodeBlock(kind)) => {
                is_in_prose = kind == CodeBlockKind::Indented && is_prose(markup);
                code_bytes += if is_in_prose { 0 } else { markup.len() };
                Event::Html(if is_in_prose { "<pre>" } else { "<pre><code>" }.into())
            }
            Event::End(TagEnd::CodeBlock) => Event::Html(if is_in_prose { "</pre>" } else { "</code></pre>" }.into()),
            Event::End(TagEnd::HtmlBlock) => {
                let is_unclosed = |name: &&str| is_in(EMBED_TAGS, name) && !closed_tags.contains(name);
                let names = markup.split('<').skip(1).map(get_tag_name).filter(is_unclosed);
                Event::Html(names.map(|name| format!("</{name}>")).collect::<String>().into())
            }
            Event::InlineHtml(tag) => {
                let name = get_tag_name(tag.trim_start_matches(['<', '/']));
                if name.is_empty() || is_in(INLINE_TAGS, name) {
                    Event::InlineHtml(tag)
                } else if tag.ends_with("/>") {
                    Event::Text("".into())
                } else if closed_tags.contains(name)
                    && (tag.starts_with("</") || is_closed_in_paragraph(&source[range.end..], name))
                {
                    Event::InlineHtml(tag)
                } else {
                    // A tag mentioned in prose, such as <textarea>, would consume the rest of the text.
                    Event::Text(tag)
                }
            }
            other => other,
        }
    });
    let mut output = String::new();
    html::push_html(&mut output, events);
    (output, code_bytes)
}

fn is_closed_in_paragraph(rest: &str, name: &str) -> bool {
    const MAX_ELEMENT_BYTES: usize = 2000;
    let paragraph = rest[..rest.floor_char_boundary(MAX_ELEMENT_BYTES)].split("\n\n").next().unwrap_or("");
    paragraph.split("</").skip(1).any(|tag| get_tag_name(tag) == name)
}

/// `text` starts after the `<` or `</` of a tag.
fn get_tag_name(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or("")
}
