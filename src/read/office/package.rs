//! The containers: zip archives, and the OLE files that are refused.

use std::io::{Cursor, Read, Write};

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::limits::{MAX_ARCHIVE_ENTRIES, MAX_MARKUP_BYTES, MAX_NODES};
use super::xml::{XmlRules, count_selectors, filter_xml};
use crate::error::{DataFormat, Error, ErrorDetails, Quantity, check_limit};
use crate::read::reader::ReadWarning;
use crate::read::syntax::Syntax;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Enough for a media type, and for the whitespace before a part's first tag.
const PREFIX_BYTES: u64 = 256;

/// Returns the error for an OLE file, which is an encrypted Office file or a binary format such as Word 97.
pub fn reject_ole_file(bytes: &[u8]) -> Error {
    let stream_name: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    // Each directory entry has 128 bytes and starts with the name of its stream.
    match bytes.chunks(128).any(|entry| entry.starts_with(&stream_name)) {
        true => ErrorDetails::EncryptedFile { format: DataFormat::Docx }.into(),
        false => ErrorDetails::UnsupportedFormat { format: DataFormat::Ole }.into(),
    }
}

/// Identifies a zip archive by its entries. An error for a damaged archive names `expected_format`.
pub fn detect_package_syntax(bytes: &[u8], expected_format: DataFormat) -> Result<Syntax, Error> {
    let mut archive = open_archive(bytes, expected_format)?;
    let mut media_type = Vec::new();
    if let Ok(entry) = archive.by_name("mimetype") {
        let result = entry.take(PREFIX_BYTES).read_to_end(&mut media_type);
        result.map_err(|_| ErrorDetails::DamagedFile { format: expected_format })?;
    }
    let names = list_entry_names(&archive);
    if media_type.starts_with(b"application/vnd.oasis.opendocument.text") {
        Ok(Syntax::Odt)
    } else if names.iter().any(|name| name == "META-INF/container.xml") {
        Ok(Syntax::Epub)
    } else if names.iter().any(|name| name.starts_with("word/") && name.ends_with(".xml")) {
        Ok(Syntax::Docx)
    } else {
        Err(ErrorDetails::UnsupportedFormat { format: DataFormat::Zip }.into())
    }
}

fn open_archive(bytes: &[u8], format: DataFormat) -> Result<Archive<'_>, Error> {
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ErrorDetails::DamagedFile { format })?;
    check_limit(Quantity::ArchiveEntries, archive.len(), MAX_ARCHIVE_ENTRIES).map(|()| archive)
}

fn list_entry_names(archive: &Archive) -> Vec<String> {
    archive.file_names().flatten().map(String::from).collect()
}

/// Returns an uncompressed archive of the filtered XML parts and the style sheets of `bytes`.
pub fn filter_package(
    bytes: &[u8],
    format: DataFormat,
    rules: &mut dyn XmlRules,
    warnings: &mut Vec<ReadWarning>,
) -> Result<Vec<u8>, Error> {
    let mut archive = open_archive(bytes, format)?;
    let mut names = list_entry_names(&archive);
    names.retain(|name| rules.is_part_needed(name));
    // Styles and encryption must be known before the content, and the content before the parts that it refers to.
    names.sort_by_key(|name| {
        let is_referenced = is_style_sheet(name) || name.ends_with("/content.xml");
        (is_style_sheet(name), is_referenced, !(name.contains("styles") || name.starts_with("META-INF/")))
    });
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let (mut byte_count, mut node_count, mut unread_names) = (0, 0, Vec::new());
    for name in names {
        let mut content = Vec::new();
        let result = read_markup(&mut archive, &name, MAX_MARKUP_BYTES - byte_count + 1, &mut content);
        let use_count = rules.start_part(&name).max(1);
        byte_count = content.len().saturating_mul(use_count).saturating_add(byte_count);
        check_limit(Quantity::DecompressedBytes, byte_count, MAX_MARKUP_BYTES)?;
        let filtered = match result {
            Err(ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED)) => {
                return Err(ErrorDetails::EncryptedFile { format }.into());
            }
            Err(_) => None,
            Ok(()) if content.is_empty() => continue,
            Ok(()) if is_style_sheet(&name) => {
                node_count += count_selectors(&content) * use_count;
                check_limit(Quantity::MarkupNodes, node_count, MAX_NODES).map(|()| Some(content))?
            }
            Ok(()) => filter_xml(&content, rules, &mut node_count)?.map(String::into_bytes),
        };
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        if !filtered.is_some_and(|part| writer.start_file(&name, options).is_ok() && writer.write_all(&part).is_ok()) {
            unread_names.push(name);
        }
    }
    unread_names.extend(rules.take_unread_parts());
    warnings.extend((!unread_names.is_empty()).then_some(ReadWarning::UnreadParts { names: unread_names }));
    Ok(writer.finish().map_err(|_| ErrorDetails::DamagedFile { format })?.into_inner())
}

pub fn is_style_sheet(name: &str) -> bool {
    name.ends_with(".css")
}

/// Reads up to `max_bytes` of the entry, regardless of its declared size. Reads nothing if it is not XML or CSS.
fn read_markup(archive: &mut Archive, name: &str, max_bytes: usize, content: &mut Vec<u8>) -> Result<(), ZipError> {
    let mut entry = archive.by_name(name)?;
    entry.by_ref().take(PREFIX_BYTES).read_to_end(content)?;
    // An EPUB chapter can have any extension.
    if is_style_sheet(name) || encoding_rs::UTF_8.decode(content).0.trim_start().starts_with('<') {
        entry.take(max_bytes as u64).read_to_end(content)?;
    } else {
        content.clear();
    }
    Ok(())
}
