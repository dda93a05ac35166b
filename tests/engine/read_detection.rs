//! Format detection.

use ozet::{DataFormat, ErrorDetails, Input, ReaderGroup, Syntax, detect_reader_group, extract_document};

use crate::extraction::extract_error;
use crate::read_office::create_zip;

fn extract_input(file: impl AsRef<[u8]>, file_name: Option<&str>) -> Input {
    extract_document(file.as_ref(), file_name, None).unwrap().input
}

#[test]
fn content_decides_the_format_under_any_other_name() {
    for name in
        ["fields.docx", "article.odt", "article.epub", "article.rtf", "subtitles.srt", "subtitles.vtt", "base64.eml"]
    {
        let bytes = std::fs::read(format!("tests/data/cases/{name}")).unwrap();
        let expected = extract_input(&bytes, Some(name));
        assert!(matches!(expected, Input::Blocks(_)), "{name}");
        for other_name in [None, Some("a.txt"), Some("a.pdf"), Some("a.docx")] {
            assert_eq!(extract_input(&bytes, other_name), expected, "{name} as {other_name:?}");
        }
    }
}

#[test]
fn text_with_the_extension_of_another_format_is_read_as_text() {
    for name in ["a.pdf", "a.docx", "a.srt", "a.eml", "a.json"] {
        assert_eq!(extract_input("The moon pulls.", Some(name)), "The moon pulls.".into(), "{name}");
    }
    assert_eq!(extract_error([0; 64], Some("a.pdf")), ErrorDetails::DamagedFile { format: DataFormat::Pdf });
}

#[test]
fn unsupported_formats_are_named() {
    let mhtml = "From: <Saved by Blink>\r\nSubject: Tides\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n\tboundary=a\r\n\r\n--a";
    for (file, format) in [
        (create_zip(&[("xl/workbook.xml", "<a/>")]), DataFormat::Zip),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), DataFormat::Ole),
        (mhtml.into(), DataFormat::Mhtml),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), DataFormat::Binary),
    ] {
        assert_eq!(extract_error(file, None), ErrorDetails::UnsupportedFormat { format });
    }
}

#[test]
fn a_pdf_header_may_follow_other_bytes_but_not_be_quoted() {
    assert_eq!(detect_reader_group(b"HTTP/1.1 200 OK\r\n\r\n%PDF-1.7\n1 0 obj"), ReaderGroup::Pdf);
    for text in ["It starts with %PDF-1.7 and a comment.", "```\n%PDF-1.7\n1 0 obj", "So:\n\n    %PDF-1.7\n    1 0 obj"]
    {
        assert_eq!(detect_reader_group(text.as_bytes()), ReaderGroup::Text, "{text}");
    }
}

#[test]
fn records_are_refused_unless_text_is_requested() {
    for (text, format) in [
        ("id,text\n1,\"It rose, then fell.\"\n", DataFormat::Csv),
        (";name;height\r\n0;Bay;2,5\r\n1;Cove;3\r\n", DataFormat::Csv),
        ("id\ttext\n1\tIt rose.\n", DataFormat::Csv),
        ("[\n {\"text\": \"It rose.\"}\n]\n", DataFormat::Json),
        ("{\"text\": \"It ro", DataFormat::Json),
        ("{\"text\": \"It rose.\"}\n{\"text\": \"It fell.\"}", DataFormat::JsonLines),
    ] {
        assert_eq!(extract_error(text, None), ErrorDetails::RecordsAsArticle { format }, "{text}");
        assert!(extract_document(text.as_bytes(), None, Some(Syntax::Text)).is_ok(), "{text}");
    }
}

#[test]
fn prose_is_not_taken_for_records_subtitles_or_mail() {
    for text in [
        "Dear Ann, hello\nIt rose, then fell.\nWe left, at last.",
        "Roses are red,\nViolets are blue,\nSugar is sweet,",
        "It cost 1,200 euros\nand then 1,300 more\nor even 2,000 in all",
        "Ann\tHello there\nBob\tGood morning\nAnn\tShall we start",
        "[1] Smith said that it rose.",
        "{Draft} It rose.",
        "{\"title\": \"Tides\"}\n\nIt rose.",
        "From: The director\nTo: All staff\nSubject: Tides\n\nIt rose.",
        "From 9:30 until noon it rose.\nNote: it fell later.",
        "WEBVTT is a format for captions.",
    ] {
        assert!(
            format!("{:?}", extract_input(text, None)).contains(text.rsplit([' ', '\t']).next().unwrap()),
            "{text}"
        );
    }
}
