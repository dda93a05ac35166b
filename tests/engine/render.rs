use ozet::{Article, Format, Options};
use serde_json::json;

fn render_summary(text: &str, format: Format) -> String {
    let options = Options::parse(json!({ "method": "lead", "sentences": 2 })).unwrap();
    Article::new(text, Some("en")).unwrap().render(&options, format).unwrap()
}

const MARKUP: &str = "A <b>bold</b> title\n\nRun <script>go()</script> & [this](x) *now*. It\u{1b} ends. Not this.";

#[test]
fn text_has_one_sentence_per_line_and_no_control_characters() {
    assert_eq!(render_summary(MARKUP, Format::Text), "Run <script>go()</script> & [this](x) *now*.\nIt ends.\n");
}

#[test]
fn markdown_output_escapes_markup() {
    let expected = "# A \\<b\\>bold\\</b\\> title\n\n- Run \\<script\\>go()\\</script\\> \\& \\[this\\](x) \\*now\\*.\n- It ends.\n";
    assert_eq!(render_summary(MARKUP, Format::Markdown), expected);
    assert_eq!(render_summary("1. Drain it.\n• Store it.", Format::Markdown), "- 1\\. Drain it.\n- Store it.\n");
}

#[test]
fn html_output_escapes_markup() {
    let html = render_summary(MARKUP, Format::Html);
    assert!(html.contains("<h1 dir=\"auto\">A &lt;b&gt;bold&lt;/b&gt; title</h1>"));
    assert!(html.contains(
        "<mark>Run &lt;script&gt;go()&lt;/script&gt; &amp; [this](x) *now*.</mark> <mark>It ends.</mark> Not this.</p>"
    ));
}
