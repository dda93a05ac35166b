//! Builds PDFs from content streams, and reads their text and annotations back.

use ozet::{Block, Input};
use pdfboss_core::{Document, Object};
use serde_json::json;

use crate::{get_texts, summarize};

pub const BODY: [&str; 2] =
    ["Salt marshes store more carbon per acre than most forests do, and", "they keep it for many centuries."];

/// A PDF with the fonts /R (Courier), /B (Courier-Bold) and /U (no Unicode mapping). The info dictionary is object 3.
#[derive(Default)]
pub struct Fixture {
    /// The filter entry and the data of each page's content stream.
    pub pages: Vec<(&'static str, Vec<u8>)>,
    pub catalog_entries: &'static str,
    pub page_entries: &'static str,
    pub title: &'static str,
    /// Numbered from 4.
    pub objects: Vec<String>,
    /// Added to the font resources.
    pub font_entries: &'static str,
}

impl Fixture {
    pub fn new(pages: &[String]) -> Self {
        Self { pages: pages.iter().map(|content| ("", content.clone().into_bytes())).collect(), ..Self::default() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let first_page = 4 + self.objects.len();
        let kids: String = (0..self.pages.len()).map(|index| format!("{} 0 R ", first_page + 2 * index)).collect();
        let fonts = "/R<</Subtype/Type1/BaseFont/Courier>>/B<</Subtype/Type1/BaseFont/Courier-Bold>>\
                     /U<</Subtype/Type0/Encoding/Identity-H/DescendantFonts[<</Subtype/CIDFontType2>>]>>";
        let mut objects: Vec<Vec<u8>> = vec![
            format!("<</Type/Catalog/Pages 2 0 R{}>>", self.catalog_entries).into(),
            format!("<</Type/Pages/Count {}/Kids[{kids}]/MediaBox[0 0 612 792]>>", self.pages.len()).into(),
            format!("<</Title({})>>", self.title).into(),
        ];
        objects.extend(self.objects.iter().map(|object| object.as_bytes().into()));
        for (filter, data) in &self.pages {
            let (contents, entries, fonts) =
                (objects.len() + 2, self.page_entries, [fonts, self.font_entries].concat());
            let page =
                format!("<</Type/Page/Parent 2 0 R/Contents {contents} 0 R/Resources<</Font<<{fonts}>>>>{entries}>>");
            let header = format!("<</Length {}{filter}>>stream\n", data.len());
            objects.extend([page.into(), [header.as_bytes(), data, b"\nendstream"].concat()]);
        }
        let (mut bytes, size) = (b"%PDF-1.7\n".to_vec(), objects.len() + 1);
        let mut table = format!("xref\n0 {size}\n0000000000 65535 f \n");
        for (number, object) in (1..).zip(objects) {
            table += &format!("{:010} 00000 n \n", bytes.len());
            bytes.extend([format!("{number} 0 obj\n").as_bytes(), &object, b"\nendobj\n"].concat());
        }
        table += &format!("trailer\n<</Size {size}/Root 1 0 R/Info 3 0 R>>\nstartxref\n{}\n%%EOF\n", bytes.len());
        [bytes, table.into()].concat()
    }

    pub fn extract(&self) -> Result<ozet::Extraction, ozet::Error> {
        ozet::extract_document(&self.to_bytes(), None, None)
    }

    pub fn read_blocks(&self) -> Vec<Block> {
        let Input::Blocks(blocks) = self.extract().unwrap().input else { panic!("expected blocks") };
        blocks
    }

    pub fn read_sentences(&self) -> Vec<String> {
        get_texts(&summarize(self.extract().unwrap().input, json!({}))).into_iter().map(String::from).collect()
    }
}

/// `font` is a resource name and a size, such as "B 14".
pub fn draw_text(font: &str, x: i32, y: i32, lines: &[&str]) -> String {
    let shown: String = lines.iter().map(|line| format!("({line}) Tj T* ")).collect();
    format!("BT /{font} Tf 12 TL {x} {y} Td {shown}ET\n")
}

pub fn draw_body(y: i32) -> String {
    draw_text("R 10", 72, y, &BODY)
}

pub fn create_two_page_fixture() -> Fixture {
    let first =
        draw_text("R 10", 72, 130, &[BODY[0], "they keep it for many centuries. The cores show a clear and long-"])
            + &draw_text("R 8", 72, 80, &["* The cores were taken by hand."]);
    Fixture::new(&[first, draw_text("R 10", 72, 700, &["term trend. Grazing made no difference."])])
}

/// Returns the truncated `QuadPoints` of each annotation on a page, and checks that a highlight has an appearance.
pub fn read_quad_points(bytes: &[u8], page_index: usize) -> Vec<Vec<i32>> {
    let document = Document::load(bytes.to_vec()).unwrap();
    let page = document.page(page_index).unwrap();
    let read_annotation = |reference: &Object| {
        let annotation = document.resolve(reference).unwrap();
        let annotation = annotation.as_dict().unwrap();
        let points = annotation.get_array("QuadPoints").unwrap_or_default();
        assert_eq!(annotation.get_dict("AP").is_some(), !points.is_empty());
        points.iter().map(|number| (number.as_f64().unwrap() + 0.1) as i32).collect()
    };
    page.dict().get_array("Annots").unwrap().iter().map(read_annotation).collect()
}
