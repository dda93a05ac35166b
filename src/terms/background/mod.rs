//! Background statistics: term frequencies in a reference collection.

mod accumulator;
mod builder;
mod format;

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::de::{Deserialize, Deserializer, Visitor};
use strum::EnumCount;

pub use builder::{BackgroundBuilder, TermCounts};
pub use format::TermStatistics;

use super::index::TermIndex;
use super::token_type::TokenType;
use crate::assets::Asset;
use crate::error::{Error, ErrorDetails, Quantity, check_limit};
use crate::lang::{Profile, get_profile};
use crate::text::Document;
use accumulator::TermAccumulator;
use format::StatisticsTable;

type StatisticsLookup<'a> = dyn Fn(usize) -> TermStatistics + 'a;

/// A collection's term statistics, as `ozet background` writes them. Cloning it is cheap.
#[derive(Clone)]
pub struct Background(Arc<BackgroundData>);

struct BackgroundData {
    bytes: Cow<'static, [u8]>,
    language: String,
    /// One per token type, decoded lazily.
    tables: [OnceLock<Result<StatisticsTable, Error>>; TokenType::COUNT],
}

impl Background {
    /// The maximum file size in bytes. It exceeds the size of full tables of maximum-length terms.
    pub const MAX_BYTES: usize = 200 << 20;

    /// Parses a background file.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, Error> {
        let bytes = bytes.into();
        check_limit(Quantity::BackgroundBytes, bytes.len(), Self::MAX_BYTES)?;
        format::verify_header(&bytes)?;
        let language = format::BackgroundFile::decode(&bytes)?.language.to_owned();
        Ok(Self(Arc::new(BackgroundData { bytes, language, tables: Default::default() })))
    }

    /// Reuses the previous result if `bytes` are equal, since JavaScript passes the same file with every call.
    pub(crate) fn from_bytes_cached(bytes: Vec<u8>) -> Result<Self, Error> {
        thread_local!(static PREVIOUS: std::cell::Cell<Option<Background>> = const { std::cell::Cell::new(None) });
        let cached = PREVIOUS.take().filter(|previous| *previous.0.bytes == *bytes);
        let background = cached.map_or_else(|| Self::from_bytes(bytes), Ok)?;
        PREVIOUS.set(Some(background.clone()));
        Ok(background)
    }

    /// Returns the document count and a lookup by term ID. The source is `background`, else the bundled background
    /// of the document's language, else the document's own sentences.
    pub(crate) fn get_statistics<'a>(
        background: Option<&'a Self>,
        tokens: TokenType,
        document: &Document,
        terms: &'a TermIndex,
    ) -> Result<(f64, Box<StatisticsLookup<'a>>), Error> {
        let background = match (background, document.profile.background) {
            (Some(custom), _) => custom,
            (None, Some(asset)) => Self::load_bundled(asset)?,
            (None, None) => return Ok(compute_document_statistics(document, terms)),
        };
        let table = background.get_table(tokens, document.profile)?;
        Ok((table.document_count as f64, Box::new(|term| table.get_statistics(terms.get_name(term)))))
    }

    fn load_bundled(asset: Asset) -> Result<&'static Self, Error> {
        static BUNDLED: [OnceLock<Result<Background, Error>>; Asset::COUNT] = [const { OnceLock::new() }; _];
        let bytes = asset.get_bytes()?;
        BUNDLED[asset as usize].get_or_init(|| Self::from_bytes(bytes)).as_ref().map_err(Clone::clone)
    }

    fn get_table(&self, tokens: TokenType, profile: &Profile) -> Result<&StatisticsTable, Error> {
        let (expected, actual) = (get_profile(&self.0.language).code, profile.code);
        // Detection can fail on a short text, and only stems and lemmas depend on the language.
        let is_language_independent =
            [expected, actual].contains(&"und") && matches!(tokens, TokenType::Word | TokenType::Truncate);
        if expected != actual && !is_language_independent {
            return Err(ErrorDetails::BackgroundLanguage { expected: expected.into(), actual: actual.into() }.into());
        }
        let decode = || format::BackgroundFile::decode(&self.0.bytes)?.decode_table(tokens);
        self.0.tables[tokens as usize].get_or_init(decode).as_ref().map_err(Clone::clone)
    }
}

fn compute_document_statistics(document: &Document, terms: &TermIndex) -> (f64, Box<StatisticsLookup<'static>>) {
    let (mut accumulators, mut word_count) = (vec![TermAccumulator::default(); terms.len()], 0.0);
    for (index, sentence) in document.sentences.iter().enumerate() {
        word_count += sentence.tokens.len() as f64;
        terms
            .counts
            .column(index)
            .for_each(|(term, count)| accumulators[term].add(count as u64, sentence.tokens.len() as u64));
    }
    (document.sentences.len() as f64, Box::new(move |term| accumulators[term].to_statistics(word_count)))
}

impl PartialEq for Background {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.bytes == other.0.bytes
    }
}

impl fmt::Debug for Background {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Background({})", self.0.language)
    }
}

impl<'de> Deserialize<'de> for Background {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct BytesVisitor;

        impl Visitor<'_> for BytesVisitor {
            type Value = Background;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("the bytes of a background file")
            }

            fn visit_bytes<E: serde::de::Error>(self, bytes: &[u8]) -> Result<Background, E> {
                Background::from_bytes(bytes.to_vec()).map_err(E::custom)
            }
        }

        deserializer.deserialize_byte_buf(BytesVisitor)
    }
}
