//! Renders a summary as text, Markdown or highlighted HTML.

use serde::Deserialize;

use crate::sections::SectionLabel;
use crate::summary::Ranking;
use crate::text::{BlockKind, Document, ListMarker, strip_heading_marker};
use crate::unicode::chars::collapse_whitespace;

/// An output format. With `perSection`, each lists the selected sentences under their headings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// The selected sentences, one per line.
    Text,
    /// The title, and the selected sentences as a list.
    Markdown,
    /// The full text as an HTML page, with the selected sentences in `<mark>`.
    Html,
}

/// By level; `h1` is the title.
const HEADING_TAGS: [&str; 5] = ["h2", "h3", "h4", "h5", "h6"];

const STYLE: &str = "body{max-width:40em;margin:3em auto;padding:0 1em;font:1.15em/1.65 Charter,Georgia,serif}\
h1,h2{line-height:1.25}.item{margin-inline-start:1.5em}.note{font-size:.8em;color:#555}mark{background:#ffe680;color:#000}";

/// Selected sentences under one heading. Without the `perSection` budget, the whole summary is one group.
struct Group {
    heading: Option<String>,
    lines: Vec<String>,
}

pub fn render_summary(ranking: &Ranking, format: Format) -> String {
    let groups = build_groups(ranking);
    match format {
        Format::Text => {
            let indent = if ranking.sections.is_some() { "  " } else { "" };
            let format_line = |line: &str| format!("{indent}{line}\n");
            render_groups(&groups, |heading| format!("{heading}\n"), format_line).join("\n")
        }
        Format::Markdown => {
            let title = ranking.title.iter().map(|title| format!("# {}\n", escape_markdown(title)));
            let format_heading = |heading: &str| format!("## {}\n\n", escape_markdown(heading));
            let format_line = |line: &str| format!("- {}\n", escape_markdown(strip_bullet(line)));
            title.chain(render_groups(&groups, format_heading, format_line)).collect::<Vec<_>>().join("\n")
        }
        Format::Html => render_html(ranking, &groups),
    }
}

fn build_groups(ranking: &Ranking) -> Vec<Group> {
    let document = ranking.document;
    let get_text = |&sentence: &usize| collapse_whitespace(document.get_sentence_text(sentence));
    if ranking.sections.is_none() {
        return vec![Group { heading: None, lines: ranking.selection.selected.iter().map(get_text).collect() }];
    }
    let (part_word, page_word) = if document.language == "tr" { ("Bölüm", "s.") } else { ("Part", "p.") };
    let format_line = |sentence: &usize| match format_location(document, *sentence, page_word) {
        Some(location) => format!("{} ({location})", get_text(sentence)),
        None => get_text(sentence),
    };
    let (mut groups, mut part_count) = (Vec::new(), 0);
    for (span, selected) in ranking.iter_section_selections() {
        let heading = match &span.label {
            SectionLabel::None => None,
            SectionLabel::Heading(text) => Some(text.clone()),
            SectionLabel::Topic => {
                part_count += 1;
                Some(format!("{part_word} {part_count}"))
            }
        };
        groups.push(Group { heading, lines: selected.iter().map(format_line).collect() });
    }
    groups
}

/// Formats the page or the time of `sentence`: "p. 3", "4:05" or "1:04:05".
fn format_location(document: &Document, sentence: usize, page_word: &str) -> Option<String> {
    let anchor = document.find_anchor(sentence)?;
    let format_time = |seconds: u64| match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    anchor.page.map(|page| format!("{page_word} {page}")).or_else(|| anchor.time.map(|time| format_time(time as u64)))
}

fn render_groups(
    groups: &[Group],
    format_heading: impl Fn(&str) -> String,
    format_line: impl Fn(&str) -> String,
) -> Vec<String> {
    let render_group = |group: &Group| {
        let lines = group.lines.iter().map(|line| format_line(line));
        group.heading.as_deref().map(&format_heading).into_iter().chain(lines).collect()
    };
    groups.iter().map(render_group).collect()
}

pub fn strip_bullet(sentence: &str) -> &str {
    ListMarker::parse(sentence)
        .filter(|marker| !marker.is_numbered())
        .map_or(sentence, |marker| sentence[marker.length..].trim_start())
}

pub fn escape_markdown(text: &str) -> String {
    // At the start of a line, these characters would begin a list or a thematic break.
    let digit_count = text.bytes().take_while(u8::is_ascii_digit).count();
    let starts_block = |offset: usize, c: char| {
        offset == digit_count
            && if digit_count == 0 {
                "-+=".contains(c)
            } else {
                ".)".contains(c) && text[offset + 1..].starts_with(' ')
            }
    };
    let mut escaped = String::with_capacity(text.len());
    for (offset, c) in text.char_indices() {
        if "\\`*_[]<>&#|~".contains(c) || starts_block(offset, c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

fn escape_html(text: &str) -> String {
    collapse_whitespace(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn render_html_sections(groups: &[Group]) -> String {
    let mut html = String::from("<section class=\"summary\">\n");
    for Group { heading, lines } in groups {
        html.extend(heading.iter().map(|heading| format!("<h2 dir=\"auto\">{}</h2>\n", escape_html(heading))));
        html += "<ul>\n";
        html.extend(lines.iter().map(|line| format!("<li dir=\"auto\">{}</li>\n", escape_html(strip_bullet(line)))));
        html += "</ul>\n";
    }
    html + "</section>\n<hr>\n"
}

fn render_html(ranking: &Ranking, groups: &[Group]) -> String {
    let document = ranking.document;
    let title = escape_html(ranking.title.as_deref().unwrap_or("ozet"));
    let mut html = format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n",
        document.language
    );
    let is_document_title = ranking.title == document.get_title().map(collapse_whitespace);
    if !is_document_title {
        html += &format!("<h1 dir=\"auto\">{title}</h1>\n");
    }
    let mut sections = ranking.sections.map(|_| render_html_sections(groups));
    for block in &document.blocks {
        // The sections precede every block but a leading title.
        html.extend(sections.take_if(|_| block.kind != BlockKind::Title));
        let (tag, class) = match block.kind {
            BlockKind::Title if is_document_title => ("h1", ""),
            BlockKind::Title | BlockKind::Heading => {
                (HEADING_TAGS[usize::from(block.level.unwrap_or(1) - 1).min(HEADING_TAGS.len() - 1)], "")
            }
            BlockKind::Paragraph => ("p", ""),
            BlockKind::ListItem => ("p", " class=\"item\""),
            _ => ("p", " class=\"note\""),
        };
        html += &format!("<{tag}{class} dir=\"auto\">");
        if !block.kind.is_body() {
            html += &escape_html(strip_heading_marker(&document.text[block.range.clone()]));
        }
        for sentence in block.sentences.clone() {
            if sentence > block.sentences.start
                && document.sentences[sentence - 1].range.end < document.sentences[sentence].range.start
            {
                html.push(' ');
            }
            let text = escape_html(document.get_sentence_text(sentence));
            let is_selected = ranking.selection.selected.binary_search(&sentence).is_ok();
            html += &if is_selected { format!("<mark>{text}</mark>") } else { text };
        }
        html += &format!("</{tag}>\n");
    }
    html + "</html>\n"
}
