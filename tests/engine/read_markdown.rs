//! Markdown and MDX.

use ozet::{ReadWarning, Syntax, extract_document};

use crate::files::read_blocks;

fn read_markdown(text: &str) -> Vec<String> {
    read_blocks(text, Some(Syntax::Markdown))
}

#[test]
fn operators_and_prices_are_not_markup() {
    let text = "It is $a*b*c$ or 2*x*y, at $5-$10 for a Vec<String>.";
    assert_eq!(read_markdown(text), [format!("Paragraph: {text}")]);
}

#[test]
fn directives_are_dropped_and_their_content_is_kept() {
    let text = "import {\n  A,\n} from 'a';\n\nexport const b = 1;\n\nimport duties rose.\n\n<Note kind=\"x\">\nIt is *wet*.\n</Note>\n\n\
                ::: tip\nGo early.\n:::\n\n{{< figure src=\"a.png\" >}}\n\n{% highlight c %}\nint a;\n{% endhighlight %}\n\n\
                <iframe src=\"a\" />\n\nIt ends <Badge text=\"new\" /> here.";
    let expected = ["import duties rose.", "It is wet.", "Go early.", "It ends here."];
    assert_eq!(read_markdown(text), expected.map(|text| format!("Paragraph: {text}")));
}

#[test]
fn front_matter_title_is_unquoted_and_not_repeated() {
    for (field, heading) in [
        ("'It''s wet'", ""),
        ("\"It's wet\" # note", "# It's wet"),
        (">-\n  It's\n  wet", ""),
        ("its-wet", "# It's wet"),
    ] {
        let blocks = read_markdown(&format!("---\ntitle: {field}\n---\n{heading}\n\nIt rained."));
        assert_eq!(blocks, ["Title: It's wet", "Paragraph: It rained."], "{field}");
    }
}

#[test]
fn initial_section_heading_is_not_the_title() {
    let blocks = read_markdown("## Tides\n\nThey rise.\n\n### Spring\n\nThey peak.\n\n## Waves\n\nThey break.");
    assert_eq!([&blocks[0], &blocks[2], &blocks[4]], ["Heading 2: Tides", "Heading 3: Spring", "Heading 2: Waves"]);
}

#[test]
fn numbered_clause_keeps_its_run_in_heading() {
    let blocks = read_markdown("# Terms\n\n1. **Fees**. You pay monthly.\n\n**Ann:** I agree.");
    assert_eq!(blocks[1..], ["Heading 7: Fees", "ListItem: You pay monthly.", "Paragraph: Ann: I agree."]);
}

#[test]
fn indented_prose_is_read_and_omitted_code_is_reported() {
    let blocks =
        read_markdown("It rained.\n\n    The river rose over\n    its banks.\n\nSo we ran:\n\n    let x = f(1);");
    assert_eq!(blocks[1..], ["Paragraph: The river rose over its banks.", "Paragraph: So we ran:"]);
    let extraction = extract_document(b"It rained.\n\n```\nThe fence is never closed.", Some("a.md"), None).unwrap();
    assert_eq!(extraction.warnings, [ReadWarning::MostlyCode { code_bytes: 30, total_bytes: 42 }]);
}

#[test]
fn underlined_and_bold_lines_are_headings_and_bare_links_are_references() {
    let blocks = read_markdown("It rained.\n\n1. Tides\n--------\n\n**Scope**  \n**Rule 1:** Go.\n\n[Next page](b.md)");
    assert_eq!(
        blocks[1..],
        ["Heading 2: 1. Tides", "Heading 7: Scope", "Paragraph: Rule 1: Go.", "Reference: Next page"]
    );
}
