//! An extractive summarizer for Turkish and English.
//!
//! ```
//! let text = "Harbour reopens\n\nThe harbour reopens on Monday. Gulls kept watch. It had rained.";
//! let summary = ozet::summarize(text, &ozet::Options::default())?;
//! let chosen: Vec<&str> = summary.chosen().map(|sentence| sentence.text.as_str()).collect();
//! assert_eq!(chosen, ["The harbour reopens on Monday."]);
//! # Ok::<(), ozet::Error>(())
//! ```
//!
//! To try several options on one text, make an [`Article`] of it.

// A module imports only from the groups above it; see docs/architecture.md.
mod checksum;
mod random;
mod sort;
#[cfg(feature = "lab")]
mod timer;
mod value;

mod error;

mod assets;
mod deserialize;
#[cfg(feature = "lab")]
mod stored;
mod unicode;

mod lang;

mod text;
#[cfg(all(feature = "tracking-bindings", any(target_arch = "wasm32", test)))]
mod tracking;

#[cfg(feature = "read-core")]
mod read;
mod terms;

mod options;

mod methods;

mod keyphrases;
mod sections;

mod select;

mod summary;

mod render;

mod article;

#[cfg(feature = "lab")]
pub mod eval;
#[cfg(feature = "lab")]
mod training;

// Public only for the integration tests.
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod classroom;

mod catalogue;

#[cfg(target_arch = "wasm32")]
mod wasm;

pub use article::{Article, summarize};
pub use catalogue::Catalogue;
pub use error::{DataFormat, Error, ErrorCode, ErrorDetails, Quantity, ValueType};
pub use options::{Feature, Method, Options, Weighting};
#[cfg(feature = "read-pdf")]
pub use read::{BlockSentence, highlight_pdf};
#[cfg(feature = "read-core")]
pub use read::{
    Extraction, MAX_FILE_BYTES, ReadWarning, ReaderGroup, Syntax, detect_reader_group, extract_document, read,
    read_bytes,
};
#[cfg(feature = "read-text")]
pub use read::{decode_text, read_html_fragment};
pub use render::Format;
pub use summary::{Reason, Section, Sentence, Summary};
pub use terms::{Background, BackgroundBuilder, TermCounts, TokenType};
pub use text::{Anchor, Block, BlockKind, Input, OutlineEntry};
pub use value::Value;

/// For the programs in `examples/` that build `data/`. Not a stable interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::lang::turkish::stem::{WordClass, visit_roots};
    #[cfg(feature = "lab")]
    pub use crate::training::build_training_document;
}
