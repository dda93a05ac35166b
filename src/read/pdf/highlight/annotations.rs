//! Writes `/Highlight` annotations as an incremental update.

use std::collections::BTreeMap;

use pdfboss_core::{Dict, Document, Name, ObjRef, Object, Rect, Stream};
use pdfboss_write::{Update, WriteOptions, rewrite_document};

use super::locate::{Highlight, Quad};

const COLOR: [f32; 3] = [1.0, 0.9, 0.3];
const PRINT_FLAG: i64 = 4;

/// Returns `None` if the document's structure is too damaged to update.
pub fn append_annotations(document: &Document, highlights: &BTreeMap<usize, Vec<Highlight>>) -> Option<Vec<u8>> {
    if document.xref().newest_section().is_some() {
        return write_update(document, highlights);
    }
    // The cross-reference table was recovered by a scan, so an update would have no valid table to extend.
    let repaired = Document::load(rewrite_document(document, WriteOptions::default()).ok()?).ok()?;
    write_update(&repaired, highlights)
}

fn write_update(document: &Document, highlights: &BTreeMap<usize, Vec<Highlight>>) -> Option<Vec<u8>> {
    let mut update = Update::new(document).ok()?;
    for (&page_index, page_highlights) in highlights {
        let page = document.page(page_index).ok()?;
        let (page_reference, mut page_dictionary) = (page.object_ref()?, page.dict().clone());
        let mut annotations = match page_dictionary.get("Annots").map(|existing| document.resolve(existing)) {
            Some(Ok(Object::Array(existing))) => existing,
            _ => Vec::new(),
        };
        annotations
            .extend(page_highlights.iter().map(|highlight| add_annotation(&mut update, highlight, page_reference)));
        page_dictionary.insert(Name("Annots".into()), Object::Array(annotations));
        update.set(page_reference, Object::Dict(page_dictionary));
    }
    update.bytes().ok()
}

fn add_annotation(update: &mut Update, highlight: &Highlight, page: ObjRef) -> Object {
    let points = || highlight.quads.iter().flatten();
    let bounds = points().map(|point| Rect::new(point.x, point.y, point.x, point.y)).reduce(Rect::union);
    let bounds = create_number_array(bounds.into_iter().flat_map(|rect| [rect.x0, rect.y0, rect.x1, rect.y1]));
    let appearance = add_object(update, create_appearance(&highlight.quads, bounds.clone()));
    let utf16_text = [0xfeff].into_iter().chain(highlight.text.encode_utf16()).flat_map(u16::to_be_bytes);
    let annotation = create_dictionary([
        ("Type", create_name("Annot")),
        ("Subtype", create_name("Highlight")),
        ("P", Object::Ref(page)),
        ("F", Object::Int(PRINT_FLAG)),
        ("T", Object::String(b"ozet".to_vec())),
        ("Contents", Object::String(utf16_text.collect())),
        ("C", create_number_array(COLOR)),
        ("Rect", bounds),
        ("QuadPoints", create_number_array(points().flat_map(|point| [point.x, point.y]))),
        ("AP", Object::Dict(create_dictionary([("N", appearance)]))),
    ]);
    add_object(update, Object::Dict(annotation))
}

/// Some viewers draw an annotation only from its appearance stream. The multiply blend mode keeps the text legible.
fn create_appearance(quads: &[Quad], bounds: Object) -> Object {
    let [red, green, blue] = COLOR;
    let mut content = format!("/Multiply gs {red} {green} {blue} rg\n");
    for [top_left, top_right, bottom_left, bottom_right] in quads {
        for (point, operator) in [(top_left, "m"), (top_right, "l"), (bottom_right, "l"), (bottom_left, "l h")] {
            content += &format!("{:.2} {:.2} {operator}\n", point.x, point.y);
        }
    }
    content += "f\n";
    let create_single_entry_dictionary = |key, value| Object::Dict(create_dictionary([(key, value)]));
    let dict = create_dictionary([
        ("Type", create_name("XObject")),
        ("Subtype", create_name("Form")),
        ("BBox", bounds),
        (
            "Resources",
            create_single_entry_dictionary(
                "ExtGState",
                create_single_entry_dictionary(
                    "Multiply",
                    create_single_entry_dictionary("BM", create_name("Multiply")),
                ),
            ),
        ),
    ]);
    Object::Stream(Stream { dict, data: content.into_bytes() })
}

fn add_object(update: &mut Update, object: Object) -> Object {
    let reference = update.reserve();
    update.set(reference, object);
    Object::Ref(reference)
}

fn create_dictionary<const N: usize>(entries: [(&str, Object); N]) -> Dict {
    let mut dictionary = Dict::new();
    for (key, value) in entries {
        dictionary.insert(Name(key.into()), value);
    }
    dictionary
}

fn create_name(name: &str) -> Object {
    Object::Name(Name(name.into()))
}

fn create_number_array(numbers: impl IntoIterator<Item = f32>) -> Object {
    Object::Array(numbers.into_iter().map(|number| Object::Real((100.0 * f64::from(number)).round() / 100.0)).collect())
}
