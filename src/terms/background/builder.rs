//! Builds a collection's statistics in one streaming pass.

use rustc_hash::FxHashMap;
use strum::{EnumCount, VariantArray};

use super::accumulator::TermAccumulator;
use super::format;
use super::format::{BackgroundFile, MAX_TERM_BYTES, MAX_TERMS};
use crate::error::{Error, ErrorDetails};
use crate::lang::{detect_profile, parse_language_tag};
use crate::terms::token_type::TokenType;
use crate::text::{Document, Input};

/// Builds a [`Background`](crate::Background) file in bounded memory.
///
/// ```
/// use ozet::{Background, BackgroundBuilder};
///
/// let mut builder = BackgroundBuilder::new("en")?;
/// for text in ["Bees dance.", "Bees sting, and so do wasps."] {
///     builder.add(builder.count(text, None)?);
/// }
/// let background = Background::from_bytes(builder.finish(1)?)?;
/// # Ok::<(), ozet::Error>(())
/// ```
pub struct BackgroundBuilder {
    language: String,
    document_count: u64,
    word_count: u64,
    tables: [FxHashMap<Box<str>, TermAccumulator>; TokenType::COUNT],
    max_terms: usize,
    overflowed: bool,
}

/// One document's terms, from [`BackgroundBuilder::count`].
pub struct TermCounts {
    word_count: u64,
    tables: [FxHashMap<Box<str>, u64>; TokenType::COUNT],
}

impl BackgroundBuilder {
    /// Creates a builder for a collection in the language `lang`.
    pub fn new(lang: &str) -> Result<Self, Error> {
        let (language, tables) = (parse_language_tag(lang)?, Default::default());
        Ok(Self { language, document_count: 0, word_count: 0, tables, max_terms: MAX_TERMS, overflowed: false })
    }

    /// The collection's language.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Counts a document's terms; this is the expensive step, and can run in parallel. Fails if `lang`, or else the
    /// detected language, is known and differs from the collection's.
    pub fn count(&self, input: impl Into<Input>, lang: Option<&str>) -> Result<TermCounts, Error> {
        let document = Document::new(input.into(), Some(self.language.clone()))?;
        let actual = lang.map_or_else(|| Ok(detect_profile(&document.text).code.into()), parse_language_tag)?;
        if actual != self.language && actual != "und" && self.language != "und" {
            return Err(ErrorDetails::BackgroundLanguage { expected: self.language.clone(), actual }.into());
        }
        let mut occurrences = vec![0; document.words.len()];
        document.tokens.iter().for_each(|token| occurrences[token.word as usize] += 1);
        let tables = std::array::from_fn(|index| {
            let mut table = FxHashMap::default();
            if let Ok(normalizer) = TokenType::VARIANTS[index].get_normalizer(document.profile) {
                for (word, count) in document.words.iter_keys().zip(&occurrences) {
                    *table.entry(normalizer.normalize_word(word.word).into()).or_default() += count;
                }
            }
            table
        });
        Ok(TermCounts { word_count: document.tokens.len() as u64, tables })
    }

    /// Adds a counted document.
    pub fn add(&mut self, document: TermCounts) {
        self.document_count += 1;
        self.word_count += document.word_count;
        for (table, counts) in self.tables.iter_mut().zip(document.tables) {
            for (term, count) in counts.into_iter().filter(|(term, _)| (1..=MAX_TERM_BYTES).contains(&term.len())) {
                if table.len() == self.max_terms && !table.contains_key(&term) {
                    evict_rarest_half(table);
                    self.overflowed = true;
                }
                table.entry(term).or_default().add(count, document.word_count);
            }
        }
    }

    /// Whether a table reached its capacity, so that rare terms are undercounted.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// Encodes the file, with the terms that occur in at least `min_documents` documents.
    pub fn finish(self, min_documents: u64) -> Result<Vec<u8>, Error> {
        let is_frequent = |accumulator: &TermAccumulator| accumulator.documents >= min_documents;
        if !self.tables[TokenType::Word as usize].values().any(is_frequent) {
            return Err(ErrorDetails::NoFrequentTerms { min_documents, document_count: self.document_count }.into());
        }
        let tables = self.tables.each_ref().map(|table| {
            let mut entries: Vec<_> = table.iter().filter(|(_, accumulator)| is_frequent(accumulator)).collect();
            entries.sort_unstable_by_key(|&(term, _)| term);
            format::encode_table(
                entries
                    .into_iter()
                    .map(|(term, accumulator)| (&**term, accumulator.to_statistics(self.word_count as f64))),
            )
        });
        let tables = tables.iter().map(Vec::as_slice).collect();
        Ok(BackgroundFile {
            language: &self.language,
            document_count: self.document_count,
            word_count: self.word_count,
            tables,
        }
        .encode())
    }
}

fn evict_rarest_half(table: &mut FxHashMap<Box<str>, TermAccumulator>) {
    let mut frequencies: Vec<(u64, u64)> =
        table.values().map(|accumulator| (accumulator.documents, accumulator.occurrences)).collect();
    let median = *frequencies.select_nth_unstable(table.len() / 2).1;
    table.retain(|_, accumulator| (accumulator.documents, accumulator.occurrences) > median);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_table_evicts_rare_terms_and_keeps_frequent_counts_exact() {
        let mut builder = BackgroundBuilder { max_terms: 20, ..BackgroundBuilder::new("en").unwrap() };
        for number in 0..200 {
            builder.add(builder.count(format!("Barge {number} sank."), None).unwrap());
            assert!(builder.tables.iter().all(|table| table.len() <= 20));
        }
        assert!(builder.overflowed());
        assert_eq!(builder.tables[0]["barge"].documents, 200);
    }
}
