//! Every cause of an error, with its fields, its English message and its code.

use serde::Serialize;

use super::fields::{DataFormat, Quantity, ValueType};
use crate::value::{Value, format_number};

/// The category of an [`Error`](crate::Error).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// An option is unknown, out of range, or not used by the method.
    InvalidOption,
    /// The input is malformed.
    InvalidInput,
    /// The file's format is not supported.
    UnsupportedFormat,
    /// The input has no text.
    EmptyText,
    /// The input exceeds a size limit.
    TooLarge,
    /// LSA would need more singular vectors than its limit for this sentence count.
    TooManyTopics,
    /// The language of the lemmas or the background differs from the text's.
    UnsupportedLanguage,
    /// In JavaScript, an asset that the call needs could not be loaded.
    MissingAsset,
    /// A preset or an exercise has a later format version.
    UnknownVersion,
}

#[cfg_attr(target_arch = "wasm32", tsify::declare)]
type Names = &'static [&'static str];

/// The values behind an error's message. `option` and `field` are paths such as `weights.title` or `blocks[2].kind`;
/// an empty `field` is the root value.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ErrorDetails {
    #[error("unknown option `{option}`; the options are {}", quote_names(allowed))]
    UnknownOption { option: String, allowed: Names },
    #[error("option `{option}` is given twice")]
    DuplicateOption { option: &'static str },
    #[error("option `{option}` must be {expected}, not {value}")]
    OptionType { option: String, value: Value, expected: ValueType },
    #[error("option `{option}` takes one of {}, not {value}", quote_names(allowed))]
    OptionChoice { option: String, value: Value, allowed: Names },
    #[error("option `{option}` must be {}, not {}", describe_range(*min, *max, *is_min_exclusive), format_number(*value))]
    OptionRange { option: String, value: f64, min: f64, max: Option<f64>, is_min_exclusive: bool },
    #[error("option `{option}` is not used by the method {}", quote_names(methods))]
    UnusedOption { option: String, methods: Vec<String> },
    #[error("the options {} each set the budget; give at most one", quote_names(options))]
    ConflictingBudgets { options: Vec<&'static str> },
    #[error("sentence {sentence} is in both `pin` and `exclude`")]
    PinnedAndExcluded { sentence: usize },
    #[error("option `{option}` must be a language code such as en or tr, not \"{value}\"")]
    InvalidLanguageTag { option: &'static str, value: String },
    #[error("option `{option}` is {value}, but the article was analysed as {expected}")]
    LanguageChanged { option: &'static str, value: String, expected: String },
    #[error("option `{option}`: {cause}")]
    InvalidBackground { option: &'static str, cause: Box<ErrorDetails> },
    #[error("the evaluation has no rows; give at least one `method`")]
    NoMethods,

    #[error("the {format} is not valid JSON {}", describe_position(*line, *column))]
    InvalidJson { format: DataFormat, line: usize, column: usize },
    #[error("invalid UTF-8 at byte offset {offset}; save the corpus as UTF-8")]
    CorpusEncoding { offset: usize },
    #[error("the row has {actual} cells, but the header has {limit}; quote each cell that contains the delimiter")]
    ExtraCells { actual: usize, limit: usize },
    #[error("the row has a quotation mark that is not closed")]
    UnclosedQuote,
    #[error("{} must be {expected}, not {value}", describe_field(*format, field))]
    FieldType { format: DataFormat, field: String, value: Value, expected: ValueType },
    #[error("{} takes one of {}, not {value}", describe_field(*format, field), quote_names(allowed))]
    FieldChoice { format: DataFormat, field: String, value: Value, allowed: Names },
    #[error("{} must be a whole number {}, not {}", describe_field(*format, field), describe_range(*min, *max, false), format_number(*value))]
    FieldRange { format: DataFormat, field: String, value: f64, min: f64, max: Option<f64> },
    #[error("{} has {actual} items, but the count must be {}", describe_field(*format, field), describe_range(*min, *max, false))]
    FieldLength { format: DataFormat, field: String, actual: usize, min: f64, max: Option<f64> },
    #[error("the {format} has no `{field}`")]
    MissingField { format: DataFormat, field: String },
    #[error("the {format} has `{field}` twice")]
    DuplicateField { format: DataFormat, field: String },
    #[error("the record has neither `extracts` nor `abstracts` to evaluate against")]
    MissingReferences,
    #[error("`examples` is empty; fitting needs at least 1 document")]
    NoExamples,
    #[error("the {format} file is damaged or truncated")]
    DamagedFile { format: DataFormat },
    #[error("the file is not a background file; `ozet background` creates one")]
    NotBackground,
    #[error("the background file has version {actual}, but this ozet reads version {limit}")]
    BackgroundVersion { actual: u32, limit: u32 },
    #[error("{cause}")]
    Io { cause: String },

    #[error("the format of the file, {format}, is not supported; save it as DOCX, PDF, HTML or UTF-8 text")]
    UnsupportedFormat { format: DataFormat },
    #[error(
        "the file is {format}, not an article; `ozet batch` summarizes each record, and `--from text` reads it as text"
    )]
    RecordsAsArticle { format: DataFormat },

    #[error("the {format} file is encrypted; save a copy without a password or DRM")]
    EncryptedFile { format: DataFormat },
    #[error("the PDF has no text layer, so it is probably a scan; run OCR on it first")]
    ScannedPdf,
    #[error("the fonts of the PDF have no Unicode mapping, so its text cannot be read; run OCR on it first")]
    UndecodablePdf,
    #[error("the file is not a PDF, so highlight annotations cannot be added to it")]
    NotPdf,
    #[error("block {block} of the PDF does not contain the sentence \"{text}\"")]
    SentenceNotFound { block: usize, text: String },

    #[error("there is no text to summarize")]
    EmptyText,
    #[error("there is no text outside tables, code and menus; `--from text` reads all of it")]
    NoProse,
    #[error("no word occurs in {min_documents} or more of the {document_count} documents")]
    NoFrequentTerms { min_documents: u64, document_count: u64 },

    /// `actual` is a lower bound where reading stops at the limit.
    #[error("the input is over the limit of {limit} {quantity}{}: it has at least {actual}", describe_megabytes(*limit))]
    LimitExceeded { quantity: Quantity, limit: usize, actual: usize },

    /// `option` is `dimensions`, or `sentences` for `gong-liu`, which needs one topic per selected sentence.
    #[error(
        "`{option}` needs {actual} LSA topics, but a text of over {sentence_threshold} sentences gets at most {limit}; \
         lower it, or use `steinberger` without `dimensions`"
    )]
    TooManyTopics { option: &'static str, actual: usize, limit: usize, sentence_threshold: usize },

    #[error("`tokens` is `lemma`, which is for English only, but the text's language is `{actual}`; use `stem`")]
    LemmaLanguage { actual: &'static str },
    #[error("the background's language is `{expected}`, but the text's is `{actual}`; see `lang`")]
    BackgroundLanguage { expected: String, actual: String },

    #[error("the asset `{asset}` is not loaded")]
    MissingAsset { asset: &'static str },

    #[error("the {format} has version {actual}, but this ozet reads version {limit}")]
    UnknownVersion { format: DataFormat, actual: u32, limit: u32 },
}

impl ErrorDetails {
    pub(super) fn code(&self) -> ErrorCode {
        use ErrorDetails::*;
        match self {
            UnknownOption { .. }
            | DuplicateOption { .. }
            | OptionType { .. }
            | OptionChoice { .. }
            | OptionRange { .. }
            | UnusedOption { .. }
            | ConflictingBudgets { .. }
            | PinnedAndExcluded { .. }
            | InvalidLanguageTag { .. }
            | LanguageChanged { .. }
            | InvalidBackground { .. }
            | NoMethods => ErrorCode::InvalidOption,
            InvalidJson { .. }
            | CorpusEncoding { .. }
            | ExtraCells { .. }
            | UnclosedQuote
            | FieldType { .. }
            | FieldChoice { .. }
            | FieldRange { .. }
            | FieldLength { .. }
            | MissingField { .. }
            | DuplicateField { .. }
            | MissingReferences
            | NoExamples
            | DamagedFile { .. }
            | SentenceNotFound { .. }
            | NotBackground
            | BackgroundVersion { .. }
            | Io { .. } => ErrorCode::InvalidInput,
            UnsupportedFormat { .. }
            | RecordsAsArticle { .. }
            | EncryptedFile { .. }
            | ScannedPdf
            | UndecodablePdf
            | NotPdf => ErrorCode::UnsupportedFormat,
            EmptyText | NoProse | NoFrequentTerms { .. } => ErrorCode::EmptyText,
            LimitExceeded { .. } => ErrorCode::TooLarge,
            TooManyTopics { .. } => ErrorCode::TooManyTopics,
            LemmaLanguage { .. } | BackgroundLanguage { .. } => ErrorCode::UnsupportedLanguage,
            MissingAsset { .. } => ErrorCode::MissingAsset,
            UnknownVersion { .. } => ErrorCode::UnknownVersion,
        }
    }
}

fn quote_names(names: &[impl AsRef<str>]) -> String {
    names.iter().map(|name| format!("`{}`", name.as_ref())).collect::<Vec<_>>().join(", ")
}

fn describe_range(min: f64, max: Option<f64>, is_min_exclusive: bool) -> String {
    let min = format_number(min);
    match max.map(format_number) {
        Some(max) if is_min_exclusive => format!("above {min} and at most {max}"),
        Some(max) => format!("from {min} to {max}"),
        None => format!("at least {min}"),
    }
}

fn describe_field(format: DataFormat, field: &str) -> String {
    if field.is_empty() { format!("the {format}") } else { format!("`{field}` in the {format}") }
}

/// A record is one line of its corpus, so line 1 is omitted.
fn describe_position(line: usize, column: usize) -> String {
    if line > 1 { format!("at line {line}, column {column}") } else { format!("at column {column}") }
}

fn describe_megabytes(limit: usize) -> String {
    if limit.is_multiple_of(1 << 20) { format!(" ({} MB)", limit >> 20) } else { String::new() }
}
