//! Fuzzes the office readers. An input that is neither zip nor RTF is wrapped as the main XML part of a DOCX or ODT
//! file, since a mutated zip file fails its checksum.
#![no_main]

mod checks;

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

fn replace_part(template: &[u8], part_name: &str, content: &[u8]) -> zip::result::ZipResult<Vec<u8>> {
    let (mut archive, mut writer) = (ZipArchive::new(Cursor::new(template))?, ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        if entry.name() != part_name {
            writer.raw_copy_file(entry)?;
        }
    }
    writer.start_file(part_name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
    writer.write_all(content)?;
    Ok(writer.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = if bytes.starts_with(b"PK") || bytes.starts_with(b"{") {
        Ok(bytes.to_vec())
    } else if bytes.windows(7).any(|window| window == b"office:") {
        replace_part(include_bytes!("../tests/data/cases/article.odt"), "content.xml", bytes)
    } else {
        replace_part(include_bytes!("../tests/data/cases/fields.docx"), "word/document.xml", bytes)
    };
    checks::check_document(&file.expect("the templates are valid"), None);
});
