//! Loads a document. pdfboss unpacks the cross-reference table while it loads, so that is measured first.

use pdfboss_core::filters::decode_stream;
use pdfboss_core::parser::{NoResolve, Parser};
use pdfboss_core::xref::{parse_section_at, startxref};
use pdfboss_core::{Document, Object, Stream};
use rustc_hash::FxHashSet;

use super::limits::count_decoded_bytes;
use crate::error::{DataFormat, Error, ErrorDetails, Quantity, check_limit};
use crate::read::signature::find_pdf_header;

/// pdfboss needs about 100 bytes for each entry.
const MAX_OBJECTS: usize = 2_000_000;

pub fn load_document(bytes: &[u8]) -> Result<Document, Error> {
    // Offsets count from the header, even if a server has added bytes before it.
    let bytes = &bytes[find_pdf_header(bytes).unwrap_or(0)..];
    check_cross_references(bytes)?;
    Ok(Document::load(bytes.to_vec()).map_err(|error| match error {
        pdfboss_core::Error::Encrypted => ErrorDetails::EncryptedFile { format: DataFormat::Pdf },
        _ => ErrorDetails::DamagedFile { format: DataFormat::Pdf },
    })?)
}

/// Follows the same chain of sections as pdfboss, and counts their entries.
fn check_cross_references(bytes: &[u8]) -> Result<(), Error> {
    let (mut offsets, mut visited) = (Vec::from_iter(startxref(bytes)), FxHashSet::default());
    let mut object_count = 0;
    while let Some(offset) = offsets.pop() {
        if offset >= bytes.len() || !visited.insert(offset) {
            continue;
        }
        let (entry_count, links) = match Parser::at(bytes, offset).parse_indirect(&NoResolve) {
            Ok((_, Object::Stream(stream))) => (count_entries(&stream), [stream.dict.get_int("Prev"), None]),
            // A table is not compressed, so the size of the file bounds it.
            _ => match parse_section_at(bytes, offset) {
                Ok(table) => (table.xref.len(), [table.prev, table.xrefstm]),
                Err(_) => continue,
            },
        };
        object_count += entry_count;
        check_limit(Quantity::PdfObjects, object_count, MAX_OBJECTS)?;
        offsets.extend(links.into_iter().flatten().filter_map(|link| usize::try_from(link).ok()));
    }
    Ok(())
}

fn count_entries(stream: &Stream) -> usize {
    let widths = stream.dict.get_array("W").unwrap_or_default().iter().take(3);
    let entry_bytes: i64 = widths.filter_map(Object::as_int).map(|width| width.clamp(0, 8)).sum();
    count_decoded_bytes(&decode_stream(stream, &NoResolve)) / entry_bytes.max(1) as usize
}
