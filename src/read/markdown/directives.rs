//! Removes the lines that MDX and site generators interpret, which a Markdown parser would read as text.

use pulldown_cmark::{Event, Parser, Tag};

/// Opening and closing delimiters: Hugo, Liquid, MDX comments and kramdown attributes.
const TEMPLATE_DELIMITERS: [(&str, &str); 4] = [("{{", "}}"), ("{%", "%}"), ("{/*", "*/}"), ("{:", "}")];
#[rustfmt::skip]
const EXPORT_KEYWORDS: &[&str] = &["const", "let", "var", "function", "async", "class", "default", "{", "*"];
/// A template tag that does not close within this many bytes is text.
const MAX_TAG_BYTES: usize = 1000;

pub fn strip_directives(text: &str) -> String {
    let mut code_blocks = Parser::new(text)
        .into_offset_iter()
        .filter_map(|(event, range)| matches!(event, Event::Start(Tag::CodeBlock(_))).then_some(range))
        .peekable();
    let mut output = String::with_capacity(text.len());
    let (mut offset, mut follows_blank) = (0, true);
    while let Some(line) = text[offset..].split_inclusive('\n').next() {
        while code_blocks.next_if(|range| range.end <= offset).is_some() {}
        let is_code = code_blocks.peek().is_some_and(|range| range.start < offset + line.len());
        let directive = if is_code { None } else { match_directive(&text[offset..], line, follows_blank) };
        let (length, replacement) = directive.unwrap_or((line.len(), line));
        output.push_str(replacement);
        follows_blank = replacement.trim().is_empty();
        offset += length;
    }
    output
}

/// Returns the byte length and the replacement of the directive at the start of `rest`, whose first line is `line`.
fn match_directive(rest: &str, line: &str, follows_blank: bool) -> Option<(usize, &'static str)> {
    let content = line.trim();
    if follows_blank && is_module_statement(line) {
        let is_end = |&offset: &usize| !rest[offset + 2..].starts_with([' ', '\t', '\n', '}']);
        return Some((rest.match_indices("\n\n").map(|(offset, _)| offset).find(is_end).unwrap_or(rest.len()), "\n"));
    }
    // CommonMark reads an underlined "1. Methods" as a list item and a rule, but Pandoc reads a heading.
    if follows_blank && line.starts_with(|c: char| c.is_ascii_digit()) && rest[line.len()..].starts_with("----") {
        return Some((0, "## "));
    }
    if content.starts_with(":::") || content.starts_with("!!! ") && follows_blank || is_component_tag(content) {
        return Some((line.len(), "\n"));
    }
    let (_, closer) = TEMPLATE_DELIMITERS.iter().find(|(opener, _)| content.starts_with(opener))?;
    let end = rest[..rest.floor_char_boundary(MAX_TAG_BYTES)].find(closer)? + closer.len();
    let tail = rest[end..].split_inclusive('\n').next().unwrap_or("");
    let tag_name = content.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    let replacement = if matches!(tag_name, Some("highlight" | "endhighlight")) { "```\n" } else { "\n" };
    // A variable at the start of a line of text is part of its sentence.
    tail.trim().is_empty().then_some((end + tail.len(), replacement))
}

/// An ECMAScript `import` or `export`, but not "import duties rose".
fn is_module_statement(line: &str) -> bool {
    if let Some(rest) = line.strip_prefix("import ") {
        let has_module_path = rest.trim_end().trim_end_matches(';').ends_with(['"', '\'']);
        has_module_path && (rest.starts_with(['"', '\'']) || rest.contains(" from ")) || rest.trim_end().ends_with('{')
    } else {
        let keyword = line.strip_prefix("export ").and_then(|rest| rest.split_whitespace().next());
        keyword.is_some_and(|keyword| EXPORT_KEYWORDS.contains(&keyword))
    }
}

/// A line that holds one JSX tag. Without it, the component's children are parsed as Markdown.
fn is_component_tag(line: &str) -> bool {
    line.strip_prefix('<').and_then(|tag| tag.strip_suffix('>')).is_some_and(|tag| {
        let mut name = tag.trim_start_matches('/').chars();
        name.next().is_some_and(char::is_uppercase) && name.next().is_some_and(char::is_lowercase) && !tag.contains('<')
    })
}
