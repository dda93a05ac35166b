//! Fuzzes the PDF layout analysis and highlighting. An input without a PDF header is wrapped as the content streams
//! of a valid file, with a form feed between pages, since few mutations of a complete file reach the layout rules.
#![no_main]

mod checks;

const FONTS: &str = "<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>\
                     /F2<</Type/Font/Subtype/Type1/BaseFont/Times-Bold>>>>";

fn build_pdf(contents: &[&[u8]]) -> Vec<u8> {
    let page_references: String = (0..contents.len()).map(|page| format!("{} 0 R ", 3 + 2 * page)).collect();
    let mut objects = vec![
        b"<</Type/Catalog/Pages 2 0 R>>".to_vec(),
        format!("<</Type/Pages/Count {}/Kids[{page_references}]>>", contents.len()).into_bytes(),
    ];
    for content in contents {
        let (resources, stream_id) = (format!("/Resources<</Font{FONTS}>>"), objects.len() + 2);
        objects.push(
            format!("<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]{resources}/Contents {stream_id} 0 R>>").into(),
        );
        objects.push([format!("<</Length {}>>stream\n", content.len()).as_bytes(), content, b"\nendstream"].concat());
    }
    let (mut file, size) = (b"%PDF-1.7\n".to_vec(), objects.len() + 1);
    let mut table = format!("xref\n0 {size}\n0000000000 65535 f \n");
    for (object, id) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{id} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
    }
    table += &format!("trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{}\n%%EOF\n", file.len());
    [file, table.into_bytes()].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let pages: Vec<&[u8]> = bytes.split(|&byte| byte == b'\x0c').take(8).collect();
    let file = if bytes.starts_with(b"%PDF-") { bytes.to_vec() } else { build_pdf(&pages) };
    if let Some(summary) = checks::check_document(&file, None) {
        let sentences =
            summary.chosen().filter_map(|sentence| Some(ozet::BlockSentence::new(sentence.block?, &sentence.text)));
        drop(ozet::highlight_pdf(&file, &sentences.collect::<Vec<_>>()));
    }
});
