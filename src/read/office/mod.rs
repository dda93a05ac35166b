//! DOCX, ODT, RTF and EPUB.
//!
//! anydoc parses all four. It ignores hidden text and most paragraph styles, and its limits allow several gigabytes,
//! so each file first passes through a streaming filter. The filter enforces our limits, removes hidden text and
//! images, and encodes each paragraph's style as marker characters, which `paragraphs` decodes.

mod blocks;
mod docx;
mod epub;
mod format;
mod limits;
mod odt;
mod package;
mod paragraphs;
mod rtf;
mod styles;
mod xml;

use anydoc::model::Document;
use anydoc::{ConvertError, Format};

pub use package::{detect_package_syntax, reject_ole_file};

use super::reader::{Extraction, ReadWarning, Reader};
use crate::error::{DataFormat, Error, ErrorDetails};
use package::filter_package;

pub enum OfficeReader {
    Docx,
    Odt,
    Rtf,
    Epub,
}

impl Reader for OfficeReader {
    fn extract(&self, bytes: &[u8]) -> Result<Extraction, Error> {
        let mut warnings = Vec::new();
        let document = match self {
            Self::Docx => {
                let package = filter_package(bytes, DataFormat::Docx, &mut docx::DocxRules::default(), &mut warnings)?;
                parse_document(&package, Format::Docx, DataFormat::Docx)?
            }
            Self::Odt => {
                let package = filter_package(bytes, DataFormat::Odt, &mut odt::OdtRules::default(), &mut warnings)?;
                parse_document(&package, Format::Odt, DataFormat::Odt)?
            }
            Self::Rtf => parse_document(&rtf::filter_rtf(bytes)?, Format::Rtf, DataFormat::Rtf)?,
            Self::Epub => {
                let mut rules = epub::EpubRules::default();
                let package = filter_package(bytes, DataFormat::Epub, &mut rules, &mut warnings)?;
                let document = parse_document(&package, Format::Epub, DataFormat::Epub)?;
                let count = rules.count_unread_chapters(&document);
                warnings.extend((count > 0).then_some(ReadWarning::UnreadChapters { count }));
                document
            }
        };
        let blocks = blocks::build_blocks(paragraphs::collect_paragraphs(document));
        Ok(Extraction { warnings, ..blocks.into() })
    }
}

fn parse_document(bytes: &[u8], parser: Format, format: DataFormat) -> Result<Document, Error> {
    // The filter's limits are below anydoc's, so `ResourceLimit` is not a case of its own.
    anydoc::to_document(bytes, parser).map_err(|error| match error {
        ConvertError::Encrypted => ErrorDetails::EncryptedFile { format }.into(),
        _ => ErrorDetails::DamagedFile { format }.into(),
    })
}
