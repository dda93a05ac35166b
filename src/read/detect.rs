//! Determines the format of a file.

use super::signature::{OLE_SIGNATURE, RTF_SIGNATURE, ReaderGroup, detect_reader_group, skip_padding};
use super::syntax::Syntax;
use crate::error::{DataFormat, Error, ErrorDetails};

/// A binary signature takes precedence, then `requested`. Otherwise the content decides, and the extension of
/// `file_name` distinguishes plain text, Markdown and HTML.
pub fn detect_syntax(bytes: &[u8], file_name: Option<&str>, requested: Option<Syntax>) -> Result<Syntax, Error> {
    match detect_reader_group(bytes) {
        ReaderGroup::Pdf => Ok(Syntax::Pdf),
        ReaderGroup::Office => detect_office_syntax(bytes, requested.or_else(|| Syntax::of_file(file_name?))),
        ReaderGroup::Text => requested.map_or_else(|| detect_text_syntax(bytes, file_name.unwrap_or("")), Ok),
    }
}

fn detect_office_syntax(bytes: &[u8], extension_syntax: Option<Syntax>) -> Result<Syntax, Error> {
    let format = match extension_syntax {
        _ if skip_padding(bytes).starts_with(RTF_SIGNATURE) => return Ok(Syntax::Rtf),
        _ if bytes.starts_with(OLE_SIGNATURE) => DataFormat::Ole,
        Some(syntax @ (Syntax::Docx | Syntax::Odt | Syntax::Epub)) => syntax.into(),
        _ => DataFormat::Zip,
    };
    match format {
        #[cfg(feature = "read-office")]
        DataFormat::Ole => Err(super::office::reject_ole_file(bytes)),
        #[cfg(feature = "read-office")]
        _ => super::office::detect_package_syntax(bytes, format),
        #[cfg(not(feature = "read-office"))]
        _ => Err(ErrorDetails::UnsupportedFormat { format }.into()),
    }
}

#[cfg(feature = "read-text")]
fn detect_text_syntax(bytes: &[u8], file_name: &str) -> Result<Syntax, Error> {
    use super::{html, mail, markdown, records, subtitles};

    let extension_syntax = Syntax::of_file(file_name);
    if let Some(syntax @ (Syntax::Markdown | Syntax::Html)) = extension_syntax {
        return Ok(syntax);
    }
    // The syntax of every format is ASCII, so a lossy decoding is sufficient.
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if let Some(syntax @ (Syntax::Pdf | Syntax::Docx | Syntax::Odt | Syntax::Rtf | Syntax::Epub)) = extension_syntax
        && text.contains('\0')
    {
        return Err(ErrorDetails::DamagedFile { format: syntax.into() }.into());
    }
    if let Some(syntax) = mail::detect_mail_syntax(&text, extension_syntax)?
        .or_else(|| subtitles::detect_subtitle_syntax(&text, extension_syntax))
    {
        return Ok(syntax);
    }
    if let Some(format) = records::detect_record_format(&text, file_name) {
        return Err(ErrorDetails::RecordsAsArticle { format }.into());
    }
    Ok(match extension_syntax {
        Some(Syntax::Text) => Syntax::Text,
        _ if html::is_html(&text) => Syntax::Html,
        _ if markdown::has_block_syntax(&text) => Syntax::Markdown,
        _ => Syntax::Text,
    })
}

#[cfg(not(feature = "read-text"))]
fn detect_text_syntax(_: &[u8], _: &str) -> Result<Syntax, Error> {
    Err(ErrorDetails::UnsupportedFormat { format: DataFormat::Text }.into())
}
