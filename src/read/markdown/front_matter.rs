//! YAML and TOML front matter.

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::unicode::chars::collapse_whitespace;

/// Splits `text` into its front matter and its body.
pub fn split_front_matter(text: &str) -> Option<(&str, &str)> {
    let metadata_options =
        Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let text = text.trim_start();
    let (event, range) =
        text.starts_with(['-', '+']).then(|| Parser::new_ext(text, metadata_options).into_offset_iter().next())??;
    let (fields, rest) = text.split_at(range.end);
    let is_field = |line: &str| line.split_once([':', '=']).is_some_and(|(key, _)| !key.trim().contains(' '));
    (matches!(event, Event::Start(Tag::MetadataBlock(_))) && fields.lines().any(is_field)).then_some((fields, rest))
}

fn count_indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Returns the indent and value of the top-level `title` key, or else of the only nested one, and the lines after it.
fn find_title_line(fields: &str) -> Option<(usize, &str, impl Iterator<Item = &str>)> {
    let matches: Vec<_> = fields
        .lines()
        .enumerate()
        .filter_map(|(index, line)| {
            let key = line.trim_start();
            let value =
                key.strip_prefix("title").or(key.strip_prefix("Title"))?.trim_start().strip_prefix([':', '='])?;
            Some((index, count_indent(line), value))
        })
        .collect();
    let &(index, indent, value) = matches.iter().find(|(_, indent, _)| *indent == 0 || matches.len() == 1)?;
    Some((indent, value, fields.lines().skip(index + 1)))
}

/// Returns the value of `title`, which may be quoted or continue on indented lines.
pub fn find_title(fields: &str) -> Option<String> {
    let (indent, first_line, lines) = find_title_line(fields)?;
    let first_line = Some(first_line).filter(|line| !line.trim_start().starts_with(['>', '|']));
    let value_lines: Vec<_> =
        first_line.into_iter().chain(lines.take_while(|line| count_indent(line) > indent)).collect();
    let value = collapse_whitespace(&value_lines.join(" "));
    let unquote = |quote: char, escape: &str| {
        Some(value.strip_prefix(quote)?.rsplit_once(quote)?.0.replace(escape, &quote.to_string()))
    };
    let title = unquote('"', "\\\"").or_else(|| unquote('\'', "''")).unwrap_or(value);
    title.contains(char::is_alphanumeric).then_some(title)
}
