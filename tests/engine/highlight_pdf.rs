//! Adds highlight annotations to PDFs.

use ozet::{BlockSentence, ErrorDetails};

use crate::pdf_fixture::{BODY, Fixture, create_two_page_fixture, draw_body, read_quad_points};

#[test]
fn highlight_covers_each_line_on_each_page_and_keeps_existing_annotations() {
    let bytes = Fixture { page_entries: "/Annots[<</Subtype/Link>>]", ..create_two_page_fixture() }.to_bytes();
    let text = BODY.join(" ") + " The cores show a clear and long-term trend. Grazing made no difference.";
    let output = ozet::highlight_pdf(&bytes, &[BlockSentence::new(0, text)]).unwrap();
    assert!(output.starts_with(&bytes));
    let expected = vec![72, 138, 462, 138, 72, 127, 462, 127, 72, 126, 462, 126, 72, 115, 462, 115];
    assert_eq!(read_quad_points(&output, 0), [vec![], expected]);
    assert_eq!(read_quad_points(&output, 1), [vec![], vec![72, 708, 306, 708, 72, 697, 306, 697]]);
}

#[test]
fn highlight_follows_rotated_text() {
    let content = format!("0 1 -1 0 612 0 cm {}", draw_body(500));
    let bytes = Fixture { page_entries: "/Rotate 90", ..Fixture::new(&[content]) }.to_bytes();
    let output = ozet::highlight_pdf(&bytes, &[BlockSentence::new(0, BODY[0])]).unwrap();
    assert_eq!(read_quad_points(&output, 0), [[103, 72, 103, 462, 114, 72, 114, 462]]);
}

#[test]
fn highlight_repairs_a_missing_cross_reference_table() {
    let bytes = String::from_utf8(Fixture::new(&[draw_body(700)]).to_bytes()).unwrap().replace("xref", "lost");
    let output = ozet::highlight_pdf(bytes.as_bytes(), &[BlockSentence::new(0, BODY[1])]).unwrap();
    assert_eq!(read_quad_points(&output, 0), [[72, 696, 264, 696, 72, 685, 264, 685]]);
}

#[test]
fn highlight_rejects_other_formats_and_unknown_sentences() {
    assert_eq!(ozet::highlight_pdf(b"Plain text.", &[]).unwrap_err().details(), &ErrorDetails::NotPdf);
    let error = ozet::highlight_pdf(&Fixture::new(&[draw_body(700)]).to_bytes(), &[BlockSentence::new(3, "Mud.")]);
    assert_eq!(error.unwrap_err().details(), &ErrorDetails::SentenceNotFound { block: 3, text: "Mud.".into() });
}
