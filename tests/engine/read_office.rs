//! DOCX, ODT, RTF and EPUB.

use std::io::{Cursor, Write};

use ozet::{DataFormat, ErrorDetails, Quantity, ReadWarning, extract_document};
use zip::write::SimpleFileOptions;

use crate::extraction::{describe_blocks, extract_error};

const WORD_NAMESPACES: &str = r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math""#;
const ODF_NAMESPACES: &str = r#"xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
    xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0" xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
    xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0""#;
const ODT_MEDIA_TYPE: (&str, &str) = ("mimetype", "application/vnd.oasis.opendocument.text");

pub fn create_zip(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        writer.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
        writer.write_all(content.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn create_docx(styles: &str, body: &str) -> Vec<u8> {
    create_zip(&[
        ("word/document.xml", &format!("<w:document {WORD_NAMESPACES}><w:body>{body}</w:body></w:document>")),
        ("word/styles.xml", &format!("<w:styles {WORD_NAMESPACES}>{styles}</w:styles>")),
    ])
}

fn format_run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn format_paragraph(style_id: &str, run_properties: &str, text: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style_id}"/></w:pPr>{}</w:p>"#, format_run(run_properties, text))
}

fn format_style(id: &str, name: &str, content: &str) -> String {
    format!(r#"<w:style w:styleId="{id}"><w:name w:val="{name}"/>{content}</w:style>"#)
}

fn create_epub(chapters: &[&str], extra_entries: &[(&str, &str)]) -> Vec<u8> {
    let names: Vec<String> = (0..chapters.len()).map(|index| format!("{index}.html")).collect();
    let items: String =
        names.iter().map(|name| format!(r#"<item id="{name}" href="{name}"/><itemref idref="{name}"/>"#)).collect();
    let package = format!("<package><metadata><title>Tides</title></metadata>{items}</package>");
    let pages: Vec<String> = chapters.iter().map(|body| format!("<html><body>{body}</body></html>")).collect();
    let mut entries = vec![
        ("META-INF/container.xml", r#"<container><rootfile full-path="a.opf"/></container>"#),
        ("a.opf", &package),
    ];
    entries.extend(names.iter().zip(&pages).map(|(name, page)| (name.as_str(), page.as_str())));
    create_zip(&[&entries, extra_entries].concat())
}

#[test]
fn docx_keeps_fields_and_formulas_and_applies_tracked_changes() {
    let expected = [
        "Paragraph: The results are in Table 3, and the contract with Norda Ltd ends in May.",
        "Paragraph: The effect holds only when p<0.05 in both groups.",
        "Paragraph: The rent is 750 euros a month.",
        "Paragraph: The first half ends and the second begins.",
        "Paragraph: The fee rose last year.",
        "Paragraph: It moved here.",
        "Paragraph: A box sits beside this line.",
        "Paragraph: This is the box.",
    ];
    assert_eq!(describe_blocks(include_bytes!("../data/cases/fields.docx")), expected);
}

#[test]
fn docx_styles_give_the_block_kinds() {
    let styles = [
        format_style("a", "Title", ""),
        format_style("b", "Subtitle", r#"<w:basedOn w:val="a"/>"#),
        format_style("c", "toc 1", ""),
        format_style("d", "heading 2", ""),
        format_style("e", "Thesis Head", r#"<w:basedOn w:val="d"/>"#),
        format_style("f", "Normal", ""),
        format_style("g", "Photo", r#"<w:basedOn w:val="h"/>"#),
        format_style("h", "caption", ""),
    ];
    let paragraphs =
        [("a", "Tides"), ("b", "A study."), ("c", "Causes."), ("e", "Why."), ("f", "It pulls."), ("g", "The bay.")];
    let body = paragraphs.map(|(style_id, text)| format_paragraph(style_id, "", text));
    assert_eq!(
        describe_blocks(create_docx(&styles.concat(), &body.concat())),
        [
            "Title: Tides",
            "Metadata: A study.",
            "Contents: Causes.",
            "Heading2: Why.",
            "Paragraph: It pulls.",
            "Caption: The bay."
        ]
    );
    let blocks = describe_blocks(include_bytes!("../data/cases/footnote-and-caption.docx"));
    assert!(blocks.iter().any(|block| block.starts_with("Footnote: ") && block.contains("Tern Press")), "{blocks:?}");
}

#[test]
fn docx_hidden_text_is_dropped_whether_set_directly_or_by_a_style() {
    let body = [
        format_paragraph("", "<w:vanish/>", "Direct."),
        format_paragraph("", r#"<w:rStyle w:val="secret"/>"#, "By a character style."),
        format_paragraph("derived", "", "By a paragraph style."),
        format_paragraph("derived", r#"<w:vanish w:val="0"/>"#, "It is shown again."),
        format_paragraph("", "<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>", "It was once hidden."),
    ];
    let styles = format_style("secret", "", "<w:rPr><w:vanish/></w:rPr>")
        + &format_style("derived", "", r#"<w:basedOn w:val="secret"/>"#);
    assert_eq!(
        describe_blocks(create_docx(&styles, &body.concat())),
        ["Paragraph: It is shown again.", "Paragraph: It was once hidden."]
    );
}

#[test]
fn docx_keeps_non_breaking_hyphens_symbols_and_exponents() {
    let body = format!(
        r#"<w:p><w:r><w:t>A long</w:t><w:noBreakHyphen/><w:t>term dose is 5 </w:t><w:sym w:font="Symbol" w:char="F06D"/>
           <w:t>g per 10</w:t></w:r>{}{}</w:p>"#,
        format_run(r#"<w:vertAlign w:val="superscript"/>"#, "3"),
        format_run("", " cells.")
    );
    assert_eq!(describe_blocks(create_docx("", &body)), ["Paragraph: A long-term dose is 5 μg per 10³ cells."]);
}

#[test]
fn direct_formatting_gives_the_title_and_headings() {
    let large = r#"<w:sz w:val="40"/>"#;
    let paragraphs = [
        ("", "Draft 2."),
        (large, "Tides of"),
        (large, "the bay"),
        ("<w:b/>", "why they rise"),
        ("<w:b/>", "It pulls."),
    ];
    let body = paragraphs.map(|(properties, text)| format_paragraph("", properties, text));
    assert_eq!(
        describe_blocks(create_docx("", &body.concat()))[1..],
        ["Title: Tides of the bay", "Heading7: why they rise", "Paragraph: It pulls."]
    );
}

#[test]
fn table_rows_are_not_body_text_unless_a_cell_holds_prose() {
    let prose = "The tide rose by two metres in the night, and the harbour wall held, although the lower street was flooded until noon.";
    let format_row = |cells: [&str; 2]| {
        format!(
            "<w:tr>{}</w:tr>",
            cells.map(|text| format!("<w:tc>{}</w:tc>", format_paragraph("", "", text))).concat()
        )
    };
    let body = format!("<w:tbl>{}{}</w:tbl>", format_row(["Height", "2 m."]), format_row(["Notes", prose]));
    assert_eq!(
        describe_blocks(create_docx("", &body)),
        ["Table: Height | 2 m.", "Table: Notes", &format!("Paragraph: {prose}")]
    );
}

#[test]
fn odt_marks_structure_and_drops_comments_and_hidden_text() {
    let content = format!(
        r#"<office:document-content {ODF_NAMESPACES}><office:automatic-styles>
        <style:style style:name="T1" style:family="text"><style:text-properties text:display="none"/></style:style>
        <style:style style:name="Caption" style:family="paragraph"/><style:style style:name="Title" style:family="paragraph"/>
        <style:style style:name="P1" style:family="paragraph" style:parent-style-name="Caption"/>
        </office:automatic-styles><office:body><office:text><text:p text:style-name="Title">Tides.</text:p>
        <text:table-of-content><text:index-body><text:p>Why.</text:p></text:index-body></text:table-of-content>
        <text:h text:outline-level="2">Why.</text:h>
        <text:p>It <text:span text:style-name="T1">never </text:span>pulls<office:annotation><text:p>Check.</text:p></office:annotation>.<text:note>
        <text:note-body><text:p>A note.</text:p></text:note-body></text:note></text:p><text:p text:style-name="P1">The bay.</text:p>
        <table:table><table:table-row table:number-rows-repeated="999999"><table:table-cell><text:p>a</text:p></table:table-cell>
        <table:table-cell><text:p>b</text:p></table:table-cell></table:table-row></table:table>
        </office:text></office:body></office:document-content>"#
    );
    assert_eq!(
        describe_blocks(create_zip(&[ODT_MEDIA_TYPE, ("content.xml", &content)])),
        [
            "Title: Tides.",
            "Contents: Why.",
            "Heading2: Why.",
            "Paragraph: It pulls.",
            "Caption: The bay.",
            "Table: a | b",
            "Footnote: A note."
        ]
    );
}

#[test]
fn rtf_marks_structure_and_drops_hidden_and_deleted_text() {
    let rtf = r"{\rtf1\ansi\ansicpg1254{\stylesheet{\s1\outlinelevel1 heading 2;}{\s2 Title;}{\s3 caption;}}
\pard\s2 Tides.\par\pard\s1 Why.\par\pard\fs22 \'ddt {\v never }{\deleted not }{\strike once }lifts \u305?10{\super 3} t\v!\v0.{\footnote A note.}\par
\pard\s3{\pict\pngblip 00ff}The bay.\par}";
    assert_eq!(
        describe_blocks(rtf),
        ["Title: Tides.", "Heading2: Why.", "Paragraph: İt lifts ı10³ t.", "Caption: The bay.", "Footnote: A note."]
    );
}

#[test]
fn rtf_may_have_raw_utf8() {
    assert_eq!(describe_blocks(r"{\rtf1\ansi Su ılık 🌊 geldi.}"), ["Paragraph: Su ılık 🌊 geldi."]);
}

#[test]
fn epub_marks_structure_and_tolerates_html_syntax() {
    let chapter = r##"<nav><p>Why.</p></nav><p>2. <a href="#n">Notes.</a></p><h2>Why.</h2><p>Sun & moon<br>pull.<a epub:type="noteref" href="#n">1</a><span hidden="">No.</span></p>
        <figure><figcaption>The bay.</figcaption></figure><aside epub:type="footnote"><p>&quot;A note.&quot;</p></aside>"##;
    assert_eq!(
        describe_blocks(create_epub(&[chapter], &[])),
        [
            "Title: Tides",
            "Contents: Why.",
            "Contents: 2. Notes.",
            "Heading2: Why.",
            "Paragraph: Sun & moon pull.",
            "Caption: The bay.",
            "Footnote: \"A note.\""
        ]
    );
}

#[test]
fn a_damaged_chapter_is_reported() {
    let extraction =
        extract_document(&create_epub(&["<p>It pulls.</p>", "<p>Lost.</p><!--"], &[]), None, None).unwrap();
    assert_eq!(
        extraction.warnings,
        [ReadWarning::UnreadParts { names: vec!["1.html".into()] }, ReadWarning::UnreadChapters { count: 1 }]
    );
}

#[test]
fn encrypted_files_are_refused_but_obfuscated_fonts_are_not() {
    let create_book = |algorithm: &str| {
        let encryption = format!(
            r#"<encryption><EncryptedData><EncryptionMethod Algorithm="{algorithm}"/></EncryptedData></encryption>"#
        );
        create_epub(&["<p>It pulls.</p>"], &[("META-INF/encryption.xml", &encryption)])
    };
    assert_eq!(describe_blocks(create_book("http://www.idpf.org/2008/embedding"))[1], "Paragraph: It pulls.");
    let manifest = ("META-INF/manifest.xml", "<manifest><file-entry><encryption-data/></file-entry></manifest>");
    let mut ole = b"\xd0\xcf\x11\xe0".to_vec();
    ole.resize(1024, 0);
    ole.extend("EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes));
    for (file, format) in [
        (create_book("http://www.w3.org/2001/04/xmlenc#aes128-cbc"), DataFormat::Epub),
        (create_zip(&[ODT_MEDIA_TYPE, manifest]), DataFormat::Odt),
        (ole, DataFormat::Docx),
    ] {
        assert_eq!(extract_error(file, None), ErrorDetails::EncryptedFile { format });
    }
}

#[test]
fn truncated_files_are_damaged() {
    for (name, format) in [
        ("fields.docx", DataFormat::Docx),
        ("article.odt", DataFormat::Odt),
        ("article.epub", DataFormat::Epub),
        ("article.rtf", DataFormat::Rtf),
    ] {
        let bytes = std::fs::read(format!("tests/data/cases/{name}")).unwrap();
        assert_eq!(extract_error(&bytes[..bytes.len() / 2], Some(name)), ErrorDetails::DamagedFile { format });
    }
}

fn get_quantity(file: &[u8]) -> Option<Quantity> {
    match extract_error(file, None) {
        ErrorDetails::LimitExceeded { quantity, .. } => Some(quantity),
        _ => None,
    }
}

#[test]
fn odt_formula_counts_once_for_each_reference() {
    let create_odt = |href: &str, count: usize| {
        let frames = format!(r#"<draw:frame><draw:object xlink:href="{href}"/></draw:frame>"#).repeat(count);
        let content = format!(
            r#"<office:document-content {ODF_NAMESPACES} xmlns:xlink="http://www.w3.org/1999/xlink"
            xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"><office:body><office:text>
            <text:p>The depth is {frames} in spring.</text:p></office:text></office:body></office:document-content>"#
        );
        let formula =
            format!(r#"<math xmlns="http://www.w3.org/1998/Math/MathML"><mi>x</mi>{}</math>"#, " ".repeat(1 << 20));
        create_zip(&[ODT_MEDIA_TYPE, ("Object 1/content.xml", &formula), ("content.xml", &content)])
    };
    assert_eq!(describe_blocks(create_odt("./Object 1", 1)), ["Paragraph: The depth is x in spring."]);
    assert_eq!(get_quantity(&create_odt("./Object 1", 100)), Some(Quantity::DecompressedBytes));
    assert_eq!(describe_blocks(create_odt("a/../Object 1", 100)), ["Paragraph: The depth is in spring."]);
}

#[test]
fn epub_selectors_count_as_nodes_once_for_each_link() {
    let create_css = |count| format!("{}.secret{{display:none}}", "q,".repeat(count));
    let create_book = |link_count| {
        let links = r#"<link rel="stylesheet" href="styles.css"/>"#.repeat(link_count);
        let chapter = links + r#"<p>The tide is high.</p><p class="secret">It is not.</p>"#;
        create_epub(&[&chapter], &[("styles.css", &create_css(20_000))])
    };
    assert_eq!(describe_blocks(create_book(1)), ["Title: Tides", "Paragraph: The tide is high."]);
    assert_eq!(get_quantity(&create_book(100)), Some(Quantity::MarkupNodes));
    let style = format!("<style>{}</style>", create_css(1_500_000));
    assert_eq!(get_quantity(&create_epub(&[&style], &[])), Some(Quantity::MarkupNodes));
}

#[test]
fn limits_apply_to_the_actual_content() {
    let mut bomb = create_docx("", &" ".repeat(51 << 20));
    let directory_offset = bomb.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    assert_eq!(get_quantity(&bomb), Some(Quantity::DecompressedBytes));
    assert_eq!(get_quantity(&create_docx("", &"<w:p/>".repeat(1_500_000))), Some(Quantity::MarkupNodes));
    assert_eq!(get_quantity(&create_docx("", &"<w:p>".repeat(300))), Some(Quantity::NestingDepth));
    assert_eq!(
        get_quantity(format!(r"{{\rtf1{}}}", r"\par".repeat(1_500_000)).as_bytes()),
        Some(Quantity::MarkupNodes)
    );
    // The uncompressed size, in the local header and in the directory.
    for offset in [22, directory_offset + 24] {
        bomb[offset..offset + 4].copy_from_slice(&1000u32.to_le_bytes());
    }
    assert_eq!(extract_error(bomb, None), ErrorDetails::DamagedFile { format: DataFormat::Docx });
}
