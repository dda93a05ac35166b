//! Reads PDFs that are built from content streams.

use ozet::BlockKind::{self, *};
use ozet::{Block, BlockSentence, DataFormat, ErrorDetails, Quantity, ReadWarning};
use pdfboss_core::Document;
use serde_json::json;

use crate::pdf_fixture::{BODY, Fixture, create_two_page_fixture, draw_body, draw_text, read_quad_points};
use crate::{get_texts, summarize};

fn get_kinds(blocks: &[Block]) -> Vec<BlockKind> {
    blocks.iter().map(|block| block.kind).collect()
}

#[test]
fn paper_has_title_authors_headings_caption_table_and_footnote() {
    let content = [
        draw_text("B 20", 72, 750, &["Journal of Mud"]),
        draw_text("B 16", 72, 720, &["Carbon in Old Salt Marshes"]),
        draw_text("R 12", 72, 695, &["Ada Reed and Tom Fenn"]),
        draw_text("B 12", 72, 660, &["1 Introduction"]),
        draw_body(640),
        draw_text("B 10", 72, 605, &["Why age matters"]),
        draw_body(593),
        draw_text("R 10", 72, 550, &["Table 1: Carbon by site."]),
        draw_text("R 10", 72, 530, &["North marsh"]) + &draw_text("R 10", 300, 530, &["41.2"]),
        draw_body(500),
        draw_text("R 8", 72, 80, &["1 The cores were taken by hand in two dry summers."]),
    ];
    let blocks = Fixture::new(&[content.concat()]).read_blocks();
    let expected =
        [Title, Metadata, Metadata, Heading, Paragraph, Heading, Paragraph, Caption, Table, Paragraph, Footnote];
    assert_eq!(get_kinds(&blocks), expected);
    assert_eq!(blocks[0].text, "Carbon in Old Salt Marshes");
    assert_eq!([blocks[3].level, blocks[5].level], [Some(1), Some(2)]);
}

#[test]
fn metadata_title_is_used_only_if_it_is_printed() {
    let content = draw_text("B 18", 72, 750, &["The Coastal Trust of Wessex"])
        + &draw_text("B 14", 72, 700, &["Carbon in Old Salt Marshes"])
        + &draw_body(650);
    let read_title =
        |title| Fixture { title, ..Fixture::new(std::slice::from_ref(&content)) }.read_blocks().remove(0).text;
    assert_eq!(read_title("Carbon in old salt marshes"), "Carbon in Old Salt Marshes");
    assert_eq!(read_title("Microsoft Word - draft3.doc"), "The Coastal Trust of Wessex");
}

#[test]
fn bookmarks_mark_headings_and_dot_leaders_mark_contents() {
    let content = [
        draw_body(750),
        draw_text("R 10", 72, 700, &["Old marshes . . . . . . . 1"]),
        draw_text("R 10", 72, 650, &["Old marshes"]),
        draw_body(630),
        draw_text("R 10", 72, 590, &["Deep cores"]),
        draw_body(570),
        draw_text("R 10", 72, 530, &["End"]),
        draw_body(510),
    ];
    let objects = [
        "<</First 5 0 R>>",
        "<</Title(Old marshes)/First 6 0 R/Next 7 0 R>>",
        "<</Title(Deep cores)>>",
        "<</Title(End)>>",
    ]
    .map(String::from)
    .to_vec();
    let blocks =
        Fixture { catalog_entries: "/Outlines 4 0 R", objects, ..Fixture::new(&[content.concat()]) }.read_blocks();
    assert_eq!(get_kinds(&blocks), [Paragraph, Contents, Heading, Paragraph, Heading, Paragraph, Heading, Paragraph]);
    assert_eq!([blocks[2].level, blocks[4].level], [Some(1), Some(2)]);
}

#[test]
fn sentence_continues_past_a_footnote_onto_the_next_page() {
    let summary = summarize(create_two_page_fixture().extract().unwrap().input, json!({}));
    assert_eq!(
        get_texts(&summary)[1..],
        ["The cores show a clear and long-term trend.", "Grazing made no difference."]
    );
    assert_eq!(summary.sentences.iter().map(|sentence| sentence.page).collect::<Vec<_>>(), [Some(1), Some(1), Some(2)]);
}

#[test]
fn sentence_continues_past_many_labels_or_table_fragments() {
    for font in ["R 5", "R 9", "B 9"] {
        let labels = (0..6).map(|row| draw_text(font, 72, 500 - 40 * row, &["Carbon Density By Depth And Marsh Age"]));
        let first = draw_text("R 10", 72, 700, &[BODY[0], BODY[0], BODY[0]]) + &labels.collect::<String>();
        let second = draw_text("R 10", 72, 700, &["Wessex has the oldest ones."]);
        let expected = [BODY[0], BODY[0], BODY[0], "Wessex has the oldest ones."].join(" ");
        assert_eq!(Fixture::new(&[first, second]).read_sentences(), [expected], "{font}");
    }
}

#[test]
fn character_spacing_separates_words() {
    let content = "BT /R 10 Tf 72 700 Td 3 Tc [(I)300(ti)300(sam)300(a)300(r)300(s)300(h)300(.)] TJ ET";
    assert_eq!(Fixture::new(&[content.into()]).read_sentences(), ["It is a marsh."]);
}

#[test]
fn superscript_drawn_before_or_after_its_line_follows_its_base() {
    let line = draw_text("R 10", 72, 700, &["Each plot has 14 m"]) + &draw_text("R 10", 190, 700, &["of salt marsh."]);
    let script = draw_text("R 6", 180, 704, &["2"]);
    for content in [format!("{script}{line}"), format!("{line}{script}")] {
        assert_eq!(Fixture::new(&[content]).read_sentences(), ["Each plot has 14 m² of salt marsh."]);
    }
}

#[test]
fn blank_span_of_another_line_does_not_split_a_word() {
    let content = draw_text("R 6", 84, 712, &[" "]) + "BT /R 10 Tf 72 700 Td [(Mu)(dflats are wet.)] TJ ET";
    assert_eq!(Fixture::new(&[content]).read_sentences(), ["Mudflats are wet."]);
}

#[test]
fn caption_continues_below_a_label_on_its_own_line() {
    let caption = draw_text(
        "R 10",
        72,
        600,
        &["Figure 1", "The map shows the sites of all the cores that we took in 1997\\261", "2004. It is to scale."],
    );
    for bookmark in [String::new(), draw_text("B 10", 72, 600, &["Map of the sites"])] {
        let content = [draw_body(700), bookmark, caption.clone(), draw_body(550)].concat();
        assert_eq!(Fixture::new(&[content]).read_sentences(), [BODY.join(" "), BODY.join(" ")]);
    }
}

#[test]
fn long_address_list_is_metadata() {
    let mut lines = ["Division of Coastal Research, University of Wessex, Casterbridge,"; 12];
    lines[0] = "Address: Institute of Marine Science, Budmouth College, Budmouth,";
    let blocks = Fixture::new(&[draw_body(700) + &draw_text("R 10", 72, 650, &lines)]).read_blocks();
    assert_eq!(get_kinds(&blocks), [Paragraph, Metadata]);
}

#[test]
fn hidden_and_overprinted_text_does_not_reach_a_sentence() {
    let decoy = |prefix: &str, x, y| format!("q {prefix} {} Q\n", draw_text("R 10", x, y, &["Decoy words"]));
    let struck_out = decoy("72 603 m 138 603 l S", 72, 600);
    let extras = [
        decoy("3 Tr", 72, 600),
        decoy("1 g", 72, 600),
        decoy("", 700, 600),
        struck_out,
        format!("1 0 0 1 0.3 0 cm {}", draw_body(700)),
    ];
    for extra in extras {
        assert_eq!(Fixture::new(&[draw_body(700) + &extra]).read_sentences(), [BODY.join(" ")], "{extra}");
    }
}

#[test]
fn ocr_layer_and_white_text_on_a_dark_background_are_read() {
    for prefix in ["3 Tr ", "0 g 0 0 612 792 re f 1 g "] {
        assert_eq!(Fixture::new(&[prefix.to_owned() + &draw_body(700)]).read_sentences(), [BODY.join(" ")]);
    }
}

#[test]
fn offsets_count_from_the_header() {
    // A scan for objects cannot recover those in the object streams that this adds.
    let document = Document::load(Fixture::new(&[draw_body(700)]).to_bytes()).unwrap();
    let bytes = &pdfboss_write::rewrite_document(&document, Default::default()).unwrap();
    assert!(bytes.windows(6).any(|window| window == b"ObjStm"));
    for prefix in ["\r\n", "\u{feff}", "HTTP/1.1 200 OK\r\n\r\n"] {
        let actual = ozet::read(&[prefix.as_bytes(), bytes].concat()[..], None).unwrap();
        assert_eq!(actual, ozet::read(&bytes[..], None).unwrap());
    }
}

#[test]
fn rotation_does_not_change_right_to_left_text() {
    let cmap = "2 beginbfchar <61> <05D0> <62> <05D1> endbfchar";
    let objects = vec![format!("<</Length {}>>stream\n{cmap}\nendstream", cmap.len())];
    for rotation in ["", "0 1 -1 0 612 0 cm"] {
        let content = format!("{rotation} BT /X 10 Tf 72 500 Td /ReversedChars BMC (aab) Tj ( abb) Tj EMC ET");
        let font_entries = "/X<</Subtype/Type1/BaseFont/Courier/ToUnicode 4 0 R>>";
        let fixture = Fixture { font_entries, objects: objects.clone(), ..Fixture::new(&[content]) };
        assert_eq!(fixture.read_blocks()[0].text, "בבא באא");
    }
}

fn draw_undecodable_text() -> String {
    format!("BT /U 10 Tf 72 700 Td <{}> Tj ET", "0101".repeat(30))
}

#[test]
fn unreadable_pages_are_reported_and_blank_ones_are_not() {
    let image = "BI /W 1 /H 1 /BPC 8 /CS /G ID x EI".to_owned();
    let mut fixture = Fixture::new(&[draw_body(700), image, String::new(), draw_undecodable_text()]);
    fixture.pages.push(("/Filter/Unknown", b"x".to_vec()));
    let expected = [
        ReadWarning::PagesWithoutText { pages: vec![2] },
        ReadWarning::DamagedPages { pages: vec![5] },
        ReadWarning::UndecodableFonts { pages: vec![4] },
    ];
    assert_eq!(fixture.extract().unwrap().warnings, expected);
}

#[test]
fn unreadable_files_have_typed_errors() {
    let format = DataFormat::Pdf;
    for (bytes, expected) in [
        (&include_bytes!("../data/files/scan.pdf")[..], ErrorDetails::ScannedPdf),
        (include_bytes!("../data/files/locked.pdf"), ErrorDetails::EncryptedFile { format }),
        (b"%PDF-1.7\n1 0 obj\n<</Type", ErrorDetails::DamagedFile { format }),
        (&Fixture::new(&[draw_undecodable_text()]).to_bytes(), ErrorDetails::UndecodablePdf),
    ] {
        assert_eq!(ozet::extract_document(bytes, None, None).unwrap_err().details(), &expected);
    }
}

#[test]
fn compressed_streams_are_limited() {
    // Each pair decodes to 128 copies of its second byte.
    for (byte, count, expected) in [(b'x', 300_000, Quantity::PageBytes), (b'(', 10_000, Quantity::PageMemory)] {
        let pages = vec![("/Filter/RunLengthDecode", [129, byte].repeat(count))];
        assert_limit_exceeded(&Fixture { pages, ..Fixture::default() }.to_bytes(), expected);
    }
}

#[track_caller]
fn assert_limit_exceeded(bytes: &[u8], expected: Quantity) {
    let error = ozet::extract_document(bytes, None, None).unwrap_err();
    assert!(
        matches!(error.details(), ErrorDetails::LimitExceeded { quantity, .. } if *quantity == expected),
        "{error}"
    );
}

#[test]
fn cross_reference_streams_are_limited_anywhere_in_the_chain() {
    let data = [129, 1].repeat(20_000);
    let header =
        format!("%PDF-1.7\n1 0 obj<</Size 9999999/W[1 0 0]/Filter/RunLengthDecode/Length {}>>stream\n", data.len());
    let stream = [header.as_bytes(), &data, b"\nendstream endobj\n"].concat();
    let create_table = |key| format!("xref\n0 0\ntrailer<</{key} 9>>\nstartxref\n{}\n%%EOF", stream.len());
    for end in ["startxref\n9\n%%EOF".into(), create_table("Prev"), create_table("XRefStm")] {
        assert_limit_exceeded(&[&stream, end.as_bytes()].concat(), Quantity::PdfObjects);
    }
}

#[test]
fn font_maps_are_limited() {
    let page = draw_text("X 10", 72, 700, &[&"A".repeat(100_000)]);
    let cmap = format!("1 beginbfchar <41> <{}> endbfchar", "0041".repeat(10_000));
    let cmap = format!("<</Length {}>>stream\n{cmap}\nendstream", cmap.len());
    let ranges: String = (0..1000).map(|index| format!("{} {} 500 ", index << 16, (index + 1) << 16)).collect();
    for (font_entries, object) in [
        ("/X<</Subtype/Type1/ToUnicode 4 0 R>>", cmap),
        ("/X<</Subtype/Type0/DescendantFonts[4 0 R]>>", format!("<</W[{ranges}]>>")),
        ("/X<</Subtype/Type0/DescendantFonts[<</W 4 0 R>>]>>", format!("[{ranges}]")),
    ] {
        let fixture = Fixture { font_entries, objects: vec![object], ..Fixture::new(std::slice::from_ref(&page)) };
        assert_limit_exceeded(&fixture.to_bytes(), Quantity::PageMemory);
    }
}

#[test]
fn pages_stay_in_order_even_if_one_exceeds_the_limits_of_a_thread() {
    let expected: Vec<String> = ('a'..='l').map(|letter| format!("The marsh at site {letter} is wet.")).collect();
    let mut pages: Vec<String> =
        (0..).zip(&expected).map(|(index, text)| draw_text("R 10", 72, 700 - 20 * index, &[text])).collect();
    assert_eq!(Fixture::new(&pages).read_sentences(), expected);
    // The estimate for this comment is over half of the memory limit.
    pages[5] += &format!("%{}", "q".repeat(400_000));
    assert_eq!(Fixture::new(&pages).read_sentences(), expected);
}

#[test]
fn sideways_prose_is_body_text_and_a_sideways_line_is_not() {
    let sidebar = ["The oldest marsh is on the west bank of the river,", "and sheep have grazed it for centuries."];
    let content = [
        draw_body(700),
        draw_body(660),
        format!("q 0 1 -1 0 612 0 cm {} Q", draw_text("R 10", 72, 500, &sidebar)),
        format!(" 0 -1 1 0 0 792 cm {}", draw_text("R 10", 72, 590, &["This copy was downloaded from the archive."])),
    ];
    let fixture = Fixture::new(&[content.concat()]);
    let blocks = fixture.read_blocks();
    assert_eq!(get_kinds(&blocks), [Paragraph, Paragraph, Paragraph, Table]);
    assert_eq!(blocks[2].text, sidebar.join(" "));
    let output = ozet::highlight_pdf(&fixture.to_bytes(), &[BlockSentence::new(2, sidebar[0])]).unwrap();
    assert_eq!(read_quad_points(&output, 0), [[103, 72, 103, 372, 114, 72, 114, 372]]);
}
