//! Classifies an element by its tag, role, class and style.

use dom_query::NodeRef;

use crate::text::BlockKind;
use crate::unicode::chars::truncate_chars;

#[rustfmt::skip]
const OMITTED_TAGS: &[&str] = &[
    "annotation", "audio", "button", "canvas", "del", "dialog", "head", "iframe", "noscript", "object", "rp", "rt", "s", "script",
    "select", "strike", "style", "svg", "template", "textarea", "title", "video",
];
/// Word marks each list item's literal bullet with `mso-list:ignore`.
const OMITTED_STYLES: &[&str] =
    &["display:none", "visibility:hidden", "line-through", "mso-hide:all", "mso-list:ignore"];
#[rustfmt::skip]
const OMITTED_CLASSES: &[&str] = &[
    "sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text", "mw-editsection", "noprint", "headerlink", "katex-html",
    "footnote-definition-label",
];
#[rustfmt::skip]
const BLOCK_TAGS: &[&str] = &[
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt", "fieldset",
    "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "ol", "p", "pre",
    "section", "summary", "table", "td", "th", "tr", "ul",
];
/// Components of class names.
#[rustfmt::skip]
const BOILERPLATE_WORDS: &[&str] = &[
    "ad", "ads", "advert", "advertisement", "banner", "bio", "breadcrumb", "breadcrumbs", "comment", "comments", "cookie", "footer",
    "hatnote", "menu", "modal", "nav", "navbar", "navbox", "navfooter", "navheader", "navigation", "newsletter", "outbrain", "popup",
    "promo", "pullquote", "recirc", "recommended", "related", "share", "sharing", "sidebar", "signup", "social", "sponsored",
    "subscribe", "taboola", "tags", "teaser",
];
const NAVIGATION_ROLES: &[&str] = &["navigation", "menu", "menubar"];
const BOILERPLATE_ROLES: &[&str] = &["banner", "complementary", "contentinfo", "dialog", "search"];
const FOOTNOTE_NAMES: &[&str] =
    &["footnote", "footnotes", "footnote-definition", "footdef", "sidenote", "doc-footnote", "doc-endnotes"];
const REFERENCE_NAMES: &[&str] =
    &["references", "reflist", "ref-list", "bibliography", "csl-entry", "doc-bibliography"];
const CONTENTS_NAMES: &[&str] = &["toc", "table-of-contents", "doc-toc"];
const COMMENT_NAMES: &[&str] = &["comments", "comments-area", "comment-list", "commentlist", "disqus_thread"];
const SUBHEADING_WORDS: &[&str] = &["subhead", "subheading", "subheadline", "crosshead", "intertitre"];
const BYLINE_WORDS: &[&str] = &["byline", "dateline", "author", "authors"];

/// A larger element with a caption's or a byline's class is a wrapper around other content.
const MAX_CAPTION_BYTES: usize = 1500;
/// A shorter image description is a name or a label, which body text may also start with.
const MIN_DESCRIPTION_BYTES: usize = 25;
/// Only this much of a caption is compared, because a long description is often truncated.
const DESCRIPTION_PREFIX_CHARS: usize = 60;
const MAX_BYLINE_BYTES: usize = 400;
/// A cell with this much text holds paragraphs instead of data.
const MIN_LAYOUT_CELL_BYTES: usize = 500;

pub fn is_block(name: &str) -> bool {
    BLOCK_TAGS.contains(&name)
}

/// The `style` attribute in lowercase, without whitespace.
pub fn get_style(node: NodeRef) -> String {
    node.attr("style").map_or_else(String::new, |style| style.replace(char::is_whitespace, "").to_ascii_lowercase())
}

/// Whether the element is hidden, struck out, or not text.
pub fn is_omitted(node: NodeRef, name: &str) -> bool {
    let style = get_style(node);
    OMITTED_TAGS.contains(&name) && !is_button_in_sentence(node, name)
        || OMITTED_STYLES.iter().any(|omitted| style.contains(omitted))
        || node.attr("hidden").is_some_and(|value| &*value != "until-found")
        || has_class_or_role(node, OMITTED_CLASSES)
        || is_note_link(node, name)
        || name == "sup" && is_bracketed(&node.text())
}

/// Whether `node` is a button whose label is part of a sentence, such as a glossary term.
fn is_button_in_sentence(node: NodeRef, name: &str) -> bool {
    name == "button" && node.parent().is_some_and(|parent| parent.has_name("p") || parent.has_name("li")) && {
        let get_text = |sibling: Option<NodeRef>| sibling.filter(NodeRef::is_text).map(|text| text.text());
        let before = get_text(node.prev_sibling()).unwrap_or_default();
        before.ends_with(char::is_whitespace)
            && before.trim_end().ends_with(|c: char| c.is_alphabetic() || c == ',')
            && get_text(node.next_sibling()).is_some_and(|after| !after.trim().is_empty())
            && node.text().matches(char::is_alphabetic).count() >= 2
    }
}

fn is_bracketed(text: &str) -> bool {
    text.trim().starts_with('[') && text.trim().ends_with(']')
}

/// Whether `node` is a footnote reference, a footnote backlink or a heading's "¶" permalink.
fn is_note_link(node: NodeRef, name: &str) -> bool {
    name == "a" && node.attr_or("href", "").contains('#') && {
        let text = node.text();
        let is_superscript = node.parent().is_some_and(|parent| parent.has_name("sup"))
            || node.first_element_child().is_some_and(|child| child.has_name("sup"));
        let is_mark = is_superscript
            || has_class_word(node, &["footnote"])
            || is_bracketed(&text) && !text.contains(char::is_alphabetic);
        let has_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 4);
        !text.contains(char::is_alphanumeric) && text.chars().count() <= 2 || is_mark && !has_word
    }
}

pub fn is_navigation(node: NodeRef) -> bool {
    node.has_name("nav") || node.attr("role").is_some_and(|role| NAVIGATION_ROLES.contains(&&*role))
}

/// Whether the markup describes a part of the site instead of the article.
pub fn is_boilerplate(node: NodeRef) -> bool {
    let has_boilerplate_id = node.id_attr().is_some_and(|id| contains_word(&id, BOILERPLATE_WORDS));
    node.has_name("aside")
        || node.has_name("footer")
        || node.attr("role").is_some_and(|role| BOILERPLATE_ROLES.contains(&&*role))
        || has_class_word(node, BOILERPLATE_WORDS)
        || node.has_name("div") && has_boilerplate_id && !is_section(node)
        || is_comment_section(node)
}

/// Whether it holds readers' comments. A manual can also have a section with the ID `comments`.
pub fn is_comment_section(node: NodeRef) -> bool {
    let contains = |tag: &str| node.descendants_it().any(|descendant| descendant.has_name(tag));
    let has_comment_id = node.id_attr().is_some_and(|id| COMMENT_NAMES.contains(&&*id));
    let is_manual_section = || is_section(node) && !["form", "article", "time"].into_iter().any(contains);
    (has_class_or_role(node, COMMENT_NAMES) || has_comment_id && !is_manual_section())
        && !node.has_name("body")
        && !contains("h1")
}

/// Returns `None` if the element inherits its weight. A class such as `subheading` counts as bold.
pub fn find_boldness(node: NodeRef, name: &str) -> Option<bool> {
    // The style takes precedence: Google Docs wraps a whole selection in a <b> of normal weight.
    match get_style(node).split(';').find_map(|declaration| declaration.strip_prefix("font-weight:")) {
        Some(weight) if weight != "inherit" => Some(weight.starts_with(['b', '6', '7', '8', '9'])),
        _ => (["b", "strong"].contains(&name) || has_class_word(node, SUBHEADING_WORDS)).then_some(true),
    }
}

/// Whether it is a section of a manual, whose `id` is derived from its heading.
pub fn is_section(node: NodeRef) -> bool {
    let is_section_class = |class: &str| class.starts_with("sect") || class.ends_with("section") || class == "chapter";
    (node.has_name("section") || node.attr_or("class", "").split_whitespace().any(is_section_class))
        && std::iter::successors(node.first_element_child(), NodeRef::first_element_child)
            .take(5)
            .any(|first| get_heading_level(&first.node_name().unwrap_or_default()).is_some())
}

pub fn get_heading_level(name: &str) -> Option<u8> {
    name.strip_prefix('h')?.parse().ok().filter(|level| (1..=6).contains(level))
}

/// Returns the kind of an element that is not body text.
pub fn find_auxiliary_kind(node: NodeRef, name: &str) -> Option<BlockKind> {
    let is_caption = || {
        ["figcaption", "caption"].contains(&name)
            || (has_class_word(node, &["caption", "thumbcaption", "credit", "credits"])
                || is_caption_list(node, name)
                || repeats_image_description(node, name)
                || is_image_figure(node, name))
                && node.text().trim().len() <= MAX_CAPTION_BYTES
    };
    if has_class_or_role(node, FOOTNOTE_NAMES) || ["d-footnote", "dt-fn"].contains(&name) {
        Some(BlockKind::Footnote)
    } else if (is_block(name) || name == "span") && is_caption() {
        Some(BlockKind::Caption)
    } else if !is_block(name) || name == "body" {
        None
    } else if has_class_or_role(node, REFERENCE_NAMES) {
        Some(BlockKind::Reference)
    } else if has_class_or_role(node, CONTENTS_NAMES) {
        Some(BlockKind::Contents)
    } else {
        let is_byline = name == "address" || has_class_word(node, BYLINE_WORDS);
        (is_byline && node.normalized_char_count() <= MAX_BYLINE_BYTES).then_some(BlockKind::Metadata)
    }
}

/// A figure can also hold a quotation, a table or code.
fn is_image_figure(node: NodeRef, name: &str) -> bool {
    let contains = |tag: &str| node.descendants_it().any(|descendant| descendant.has_name(tag));
    name == "figure" && contains("img") && !["blockquote", "table"].into_iter().any(contains)
}

/// A container after an image that starts with the image's `alt` or `title`. A `p` is more likely the lead paragraph.
fn repeats_image_description(node: NodeRef, name: &str) -> bool {
    let is_image = |previous: &NodeRef| {
        ["a", "img", "picture"].into_iter().any(|tag| previous.has_name(tag))
            && (previous.has_name("img")
                || previous.descendants_it().any(|child| child.has_name("img") || child.has_name("picture")))
    };
    name == "div"
        && node.prev_element_sibling().filter(is_image).is_some_and(|image| {
            let text = node
                .descendants_it()
                .filter(NodeRef::is_nonempty_text)
                .map(|child| child.text())
                .next()
                .unwrap_or_default();
            let prefix = truncate_chars(text.trim(), DESCRIPTION_PREFIX_CHARS);
            prefix.len() >= MIN_DESCRIPTION_BYTES && image.html().contains(&format!("=\"{prefix}"))
        })
}

/// A list of one item after a figure without text, which is how editors without a caption field add one.
fn is_caption_list(node: NodeRef, name: &str) -> bool {
    let is_bare_figure = |previous: NodeRef| previous.has_name("figure") && previous.text().trim().is_empty();
    name == "ul" && node.element_children().len() == 1 && node.prev_element_sibling().is_some_and(is_bare_figure)
}

/// Whether `table` positions paragraphs, as in an old page, an e-mail or a manual's note.
pub fn is_layout_table(table: NodeRef) -> bool {
    let rows: Vec<_> = table.element_children().iter().flat_map(NodeRef::element_children).collect();
    let cells: Vec<Vec<_>> = rows.iter().map(NodeRef::element_children).collect();
    let get_size = |cell: &NodeRef| cell.normalized_char_count();
    let has_columns = |row: &Vec<NodeRef>| row.iter().filter(|cell| get_size(cell) > 0).nth(1).is_some();
    let has_header = cells.iter().flatten().any(|cell| cell.has_name("th"));
    table.attr("role").as_deref() == Some("presentation")
        || !cells.iter().any(has_columns)
        || !has_header && cells.iter().flatten().any(|cell| get_size(cell) >= MIN_LAYOUT_CELL_BYTES)
}

pub fn has_class_or_role(node: NodeRef, names: &[&str]) -> bool {
    let mut values = ["class", "role"].into_iter().filter_map(|attribute| node.attr(attribute));
    values.any(|value| value.split_ascii_whitespace().any(|name| names.contains(&name)))
}

fn has_class_word(node: NodeRef, words: &[&str]) -> bool {
    node.class().is_some_and(|classes| classes.split_ascii_whitespace().any(|class| contains_word(class, words)))
}

/// Matches the components of names such as `photo-caption__text` and `RelatedLinks`. Modifiers such as `has-caption`
/// and `tag-social` describe the content, so they are ignored.
fn contains_word(name: &str, words: &[&str]) -> bool {
    let is_same_component = |a: &u8, b: &u8| {
        a.is_ascii_alphabetic() && b.is_ascii_lowercase() || a.is_ascii_uppercase() && b.is_ascii_uppercase()
    };
    let contains_component =
        |list: &[&str], component: &[u8]| list.iter().any(|word| word.as_bytes().eq_ignore_ascii_case(component));
    let components = name.split("--").next().unwrap_or(name).as_bytes().chunk_by(is_same_component);
    components
        .take_while(|component| !contains_component(&["has", "no", "with", "tag", "category"], component))
        .any(|component| contains_component(words, component))
}
