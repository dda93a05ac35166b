//! Article extraction from saved pages and from the clipboard.

use ozet::{Input, Syntax, read_html_fragment};

use crate::files::{describe_blocks, read_blocks};

const MENU: &str = "<div><a href=/a>World</a></div><div><a href=/b>Sport</a></div><div><a href=/c>Arts</a></div>\
                    <div><a href=/d>Travel</a></div>";

/// Returns `count` distinct paragraphs, long enough for Readability to score.
fn create_paragraphs(topic: &str, count: usize) -> String {
    let create_paragraph = |index| {
        format!("<p>The {topic} was inspected on day {index}, and the engineers, who came by boat, found it sound.</p>")
    };
    (0..count).map(create_paragraph).collect()
}

fn read_page(html: &str) -> Vec<String> {
    read_blocks(html, Some(Syntax::Html))
}

fn count_matches(blocks: &[String], pattern: &str) -> usize {
    blocks.iter().filter(|block| block.contains(pattern)).count()
}

#[test]
fn article_in_several_containers_is_read_without_its_boilerplate() {
    let wrap = |topic, count| {
        format!("<div class=row><div><div class=text>{}</div></div></div>", create_paragraphs(topic, count))
    };
    let html = format!(
        "{MENU}<article>{}<div class=ad-slot>Advertisement</div>{}<div class=related-stories>{}</div>{}</article>\
         <article>{}</article><div id=comments>{}</div>",
        wrap("pier", 1),
        wrap("deck", 12),
        wrap("teaser", 1),
        wrap("cable", 1),
        wrap("teaser", 1),
        create_paragraphs("comment", 20),
    );
    let blocks = read_page(&html);
    assert_eq!((["pier", "deck", "cable"].map(|topic| count_matches(&blocks, topic)), blocks.len()), ([1, 12, 1], 14));
}

#[test]
fn every_section_of_a_manual_is_read() {
    let wrap = |name, count| {
        format!(
            "<div class=sect1><h2>{name}</h2><div class={name}><div>{}</div></div></div>",
            create_paragraphs(name, count)
        )
    };
    let blocks =
        read_page(&format!("<h1>Bridge</h1><div>{}{}{}</div>", wrap("Pier", 1), wrap("Deck", 30), wrap("Cable", 1)));
    assert_eq!((count_matches(&blocks, "Paragraph"), count_matches(&blocks, "Heading")), (32, 3));
}

#[test]
fn comments_do_not_replace_a_short_article() {
    let html = format!(
        "<div>{}</div><div class=comments>{}</div>",
        create_paragraphs("deck", 2),
        create_paragraphs("comment", 20)
    );
    let blocks = read_page(&html);
    assert_eq!((count_matches(&blocks, "deck"), blocks.len()), (2, 2));
}

#[test]
fn auxiliary_text_gets_its_block_kind() {
    let html = format!(
        "<div><h1>Bridge</h1>{}<div class=toc><ul><li><a href=#a>1 Early years</a></ul></div>\
         <h2>History<span class=mw-editsection>[edit]</span></h2><figure><figcaption>At dusk.</figcaption></figure>\
         <table><tr><th>Year<th>Cost<tr><td>1901<td>Low.</table><h3>Repairs</h3><p><b>The deck</b></p>\
         <p>It was painted<span class=sidenote>In grey.</span> twice.</p>{}<ol class=references><li>A book.</ol></div>",
        create_paragraphs("pier", 4),
        create_paragraphs("deck", 4),
    );
    let blocks: Vec<_> = read_page(&html).into_iter().filter(|block| !block.contains("inspected")).collect();
    let expected = [
        "Title: Bridge",
        "Contents: 1 Early years",
        "Heading 2: History",
        "Caption: At dusk.",
        "Table: Year | Cost",
        "Table: 1901 | Low.",
        "Heading 3: Repairs",
        "Heading 7: The deck",
        "Footnote: In grey.",
        "Paragraph: It was painted twice.",
        "Reference: A book.",
    ];
    assert_eq!(blocks, expected);
}

#[test]
fn hidden_and_struck_out_text_is_dropped() {
    let html = "<p>The toll is <s>9</s><strike>8</strike><span style='text-decoration: line-through'>7</span>\
                <span style='VISIBILITY: hidden'>6</span><span class=sr-only>5</span> two euros.</p>";
    assert_eq!(read_page(html), ["Paragraph: The toll is two euros."]);
}

#[test]
fn title_excludes_the_site_name() {
    for header in [
        "<title>The bridge opens | The Post</title>",
        "<title>The Post - The bridge opens</title><meta property=og:site_name content='The Post'>",
        "<title>The bridge opens - The Post</title><h1>The Post</h1><h2>The bridge opens</h2>",
        "<title>Ten facts about the new crossing - The Post</title><h1>The bridge opens</h1>",
    ] {
        let blocks = read_page(&format!("{header}<div>{}</div>", create_paragraphs("deck", 8)));
        assert_eq!((blocks[0].as_str(), count_matches(&blocks, "opens")), ("Title: The bridge opens", 1), "{header}");
    }
}

#[test]
fn pasted_page_loses_its_menus_and_pasted_selection_loses_nothing() {
    let read_fragment = |html: String| describe_blocks(read_html_fragment(&html).unwrap().input);
    let article = format!("<div>{}</div>", create_paragraphs("deck", 8));
    assert_eq!(read_fragment(format!("<div>{MENU}</div>{article}<div>{MENU}</div>")).len(), 8);
    assert_eq!(read_fragment(format!("{article}<div role=contentinfo>Terms apply.</div>")).len(), 8);
    let selection = format!("<div class=intro>ended in May.</div>{article}<div class=related>{MENU}</div>");
    assert_eq!(read_fragment(selection).len(), 13);
}

#[test]
fn declared_charset_applies_unless_the_file_is_utf8() {
    // Detection alone takes this text for Windows-1252.
    let html = "<meta http-equiv=Content-Type content='text/html; charset=iso-8859-15'><p>It costs 5 €.</p>";
    for bytes in [&encoding_rs::ISO_8859_15.encode(html).0, html.as_bytes()] {
        let Input::Blocks(blocks) = ozet::read(bytes, None).unwrap() else { panic!("expected `Input::Blocks`") };
        assert_eq!(blocks[0].text, "It costs 5 €.");
    }
}

#[test]
fn standfirst_is_read() {
    let standfirst = "The town has waited eleven years for a second crossing of its river.";
    let header = format!("<div class=header><h1>Bridge</h1><p>{standfirst}</p><p>3 min</p></div>");
    let blocks = read_page(&format!("{header}<div><div>{}</div></div>", create_paragraphs("deck", 8)));
    assert_eq!((&blocks[1], blocks.len()), (&format!("Paragraph: {standfirst}"), 10));
}

#[test]
fn container_that_repeats_an_image_description_is_a_caption() {
    let description = "The pier before the winter storm.";
    let html = format!(
        "<article>{}<div><a><picture><img src=a.jpg alt='{description}'></picture></a><div><div>{description}</div></div></div>\
         <div><img src=b.jpg alt='A pier in the fog of the morning'><div>The pier will reopen in the spring of next year.</div></div></article>",
        create_paragraphs("deck", 8)
    );
    let summary = crate::summarize(ozet::read(html.as_bytes(), Some(Syntax::Html)).unwrap(), serde_json::json!({}));
    let has_sentence = |text: &str| summary.sentences.iter().any(|sentence| sentence.text.contains(text));
    assert_eq!([has_sentence("winter storm"), has_sentence("will reopen")], [false, true]);
}
