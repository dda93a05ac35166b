//! The enumerated fields of `ErrorDetails`. `Display` gives the wording of English messages.
#![allow(missing_docs)]

use serde::Serialize;

/// The format of a file or of a data structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum DataFormat {
    /// An argument of a JavaScript call.
    Input,
    /// One document of a corpus.
    Record,
    Preset,
    Exercise,
    Background,
    Text,
    #[strum(to_string = "Markdown")]
    Markdown,
    #[strum(to_string = "HTML")]
    Html,
    #[strum(to_string = "subtitle")]
    Subtitles,
    #[strum(to_string = "e-mail")]
    Mail,
    #[strum(to_string = "DOCX")]
    Docx,
    #[strum(to_string = "ODT")]
    Odt,
    #[strum(to_string = "EPUB")]
    Epub,
    #[strum(to_string = "PDF")]
    Pdf,
    #[strum(to_string = "zip")]
    Zip,
    /// The container of Word 97 files and of other binary Office formats.
    #[strum(to_string = "old Word or other binary Office")]
    Ole,
    #[strum(to_string = "RTF")]
    Rtf,
    #[strum(to_string = "MHTML")]
    Mhtml,
    #[strum(to_string = "CSV")]
    Csv,
    #[strum(to_string = "CSV header")]
    CsvHeader,
    #[strum(to_string = "JSON")]
    Json,
    #[strum(to_string = "JSON Lines")]
    JsonLines,
    #[strum(to_string = "binary (or UTF-16 without a byte order mark)")]
    Binary,
}

/// The type that an option or a field must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ValueType {
    #[strum(to_string = "true or false")]
    Boolean,
    #[strum(to_string = "a whole number from 0 to 4294967295")]
    Integer,
    #[strum(to_string = "a number")]
    Number,
    #[strum(to_string = "a string")]
    String,
    #[strum(to_string = "a Uint8Array or an ArrayBuffer")]
    Bytes,
    #[strum(to_string = "an array")]
    Array,
    #[strum(to_string = "an object")]
    Object,
    #[strum(to_string = "a string or {{ blocks: [{{ kind, text }}] }}")]
    StringOrBlocks,
    #[strum(to_string = "an array of {{ block, text }}")]
    BlockSentences,
}

/// What a size limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Quantity {
    #[strum(to_string = "bytes of text")]
    TextBytes,
    #[strum(to_string = "bytes in a file")]
    FileBytes,
    #[strum(to_string = "bytes after decompression")]
    DecompressedBytes,
    #[strum(to_string = "bytes on one PDF page after decompression")]
    PageBytes,
    #[strum(to_string = "bytes of memory for one PDF page")]
    PageMemory,
    #[strum(to_string = "bytes of text on one PDF page")]
    PageTextBytes,
    #[strum(to_string = "objects in a PDF")]
    PdfObjects,
    #[strum(to_string = "bytes in a background file")]
    BackgroundBytes,
    #[strum(to_string = "bytes in an item of `sentences`")]
    SentenceBytes,
    Sentences,
    Lines,
    Blocks,
    #[strum(to_string = "different words")]
    DistinctWords,
    #[strum(to_string = "sentences for the method `kl`")]
    KlSentences,
    #[strum(to_string = "sentences in an exercise")]
    ExerciseSentences,
    #[strum(to_string = "words in an item of `abstracts`")]
    AbstractWords,
    Students,
    Tags,
    #[strum(to_string = "markup nodes")]
    MarkupNodes,
    #[strum(to_string = "entries in an archive")]
    ArchiveEntries,
    Messages,
    #[strum(to_string = "bytes in a record")]
    RecordBytes,
    #[strum(to_string = "levels of nested elements")]
    NestingDepth,
}
