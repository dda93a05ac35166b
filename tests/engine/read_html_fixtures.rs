//! The fixtures that the HTML reader shares with the DOM reader of the widget and the WordPress plugin.

use ozet::Syntax;
use serde::Deserialize;

use crate::files::read_blocks;

#[derive(Deserialize)]
struct Fixtures {
    /// The first paragraph of every page.
    lead: String,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    html: String,
    blocks: Vec<String>,
}

/// Returns `None` for the kinds that the DOM reader omits.
fn to_fixture_format(block: &str) -> Option<String> {
    let (kind, text) = block.split_once(": ")?;
    let kinds = [("Title", "title"), ("Heading", "heading"), ("Paragraph", "paragraph"), ("ListItem", "list-item")];
    kinds.iter().find(|(prefix, _)| kind.starts_with(prefix)).map(|(_, name)| format!("{name}: {text}"))
}

#[test]
fn html_reader_returns_the_expected_blocks() {
    let Fixtures { lead, cases } = serde_json::from_str(include_str!("../data/html-blocks.json")).unwrap();
    let mut failures = Vec::new();
    for Case { name, html, blocks } in cases {
        let page = format!("<article><h1>Pier</h1><p>{lead}</p>{html}</article>");
        let actual: Vec<_> =
            read_blocks(&page, Some(Syntax::Html)).iter().filter_map(|block| to_fixture_format(block)).collect();
        let expected = [vec!["title: Pier".to_owned(), format!("paragraph: {lead}")], blocks].concat();
        if actual != expected {
            failures.push(format!("{name}: expected {expected:?}, got {actual:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
