//! The supported file formats.

use std::path::Path;

use crate::error::DataFormat;

/// The format of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Syntax {
    /// Plain text
    Text,
    /// Markdown or MDX
    Markdown,
    /// A saved web page, from which the article is extracted
    Html,
    /// SubRip subtitles
    Srt,
    /// WebVTT subtitles
    Vtt,
    /// One e-mail message
    Eml,
    /// A mailbox of e-mail messages
    Mbox,
    /// PDF with a text layer
    Pdf,
    /// Word
    Docx,
    /// OpenDocument text
    Odt,
    /// Rich Text Format
    Rtf,
    /// EPUB
    Epub,
}

impl Syntax {
    /// Returns the format that the extension of `path` indicates.
    pub fn of_file(path: impl AsRef<Path>) -> Option<Self> {
        Some(match path.as_ref().extension()?.to_ascii_lowercase().to_str()? {
            "txt" | "text" => Self::Text,
            "md" | "markdown" | "mdown" | "mkd" | "mdx" | "rmd" | "qmd" => Self::Markdown,
            "html" | "htm" | "xhtml" => Self::Html,
            "srt" => Self::Srt,
            "vtt" => Self::Vtt,
            "eml" => Self::Eml,
            "mbox" => Self::Mbox,
            "pdf" => Self::Pdf,
            "docx" | "docm" | "dotx" => Self::Docx,
            "odt" => Self::Odt,
            "rtf" => Self::Rtf,
            "epub" => Self::Epub,
            _ => return None,
        })
    }
}

impl From<Syntax> for DataFormat {
    fn from(syntax: Syntax) -> Self {
        match syntax {
            Syntax::Text => Self::Text,
            Syntax::Markdown => Self::Markdown,
            Syntax::Html => Self::Html,
            Syntax::Srt | Syntax::Vtt => Self::Subtitles,
            Syntax::Eml | Syntax::Mbox => Self::Mail,
            Syntax::Pdf => Self::Pdf,
            Syntax::Docx => Self::Docx,
            Syntax::Odt => Self::Odt,
            Syntax::Rtf => Self::Rtf,
            Syntax::Epub => Self::Epub,
        }
    }
}
