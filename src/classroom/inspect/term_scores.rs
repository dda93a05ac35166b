//! Term specificity: each term's score and the inputs of its formula.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::term_example::TermExample;
use crate::classroom::normalize::normalize_scores;
use crate::error::Error;
use crate::methods::{Analysis, Specificity, get_formula};
use crate::options::Settings;
use crate::sort::sort_descending;
use crate::terms::Background;
use crate::unicode::offsets::{OffsetConverter, OffsetUnit};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TermScores {
    /// D, the number of documents in the background; 0 for `tf`, which uses none.
    pub document_count: f64,
    /// In descending order of score.
    pub terms: Vec<ScoredTerm>,
    /// For each sentence, its non-stop words: start and end in UTF-16 units, and an index into `terms`.
    pub sentences: Vec<Vec<(usize, usize, usize)>>,
    pub example: Option<TermExample>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ScoredTerm {
    pub name: String,
    /// The term frequency in the text, f.
    pub count: f64,
    /// The document frequency, df.
    pub document_frequency: f64,
    /// The collection frequency, cf.
    pub collection_frequency: f64,
    pub score: f64,
    pub normalized_score: f64,
}

impl TermScores {
    pub(super) fn new(analysis: &Analysis, settings: &Settings, visible_sentences: &[usize]) -> Result<Self, Error> {
        let (document, terms, formula) =
            (&analysis.document, analysis.get_terms(settings), get_formula(settings.method));
        let scores = Specificity::new(analysis, settings)?.term_scores;
        let background = formula
            .map(|_| Background::get_statistics(settings.background.as_ref(), settings.tokens, document, terms))
            .transpose()?;

        let mut visible_terms: Vec<usize> = visible_sentences
            .iter()
            .flat_map(|&sentence| terms.counts.column(sentence).map(|(term, _)| term))
            .collect();
        sort_descending(&mut visible_terms, |&term| scores[term]);
        let visible_terms: IndexSet<usize, FxBuildHasher> = visible_terms.into_iter().collect();
        let normalized_scores = normalize_scores(&visible_terms.iter().map(|&term| scores[term]).collect::<Vec<_>>());
        let scored_terms = visible_terms.iter().zip(normalized_scores).map(|(&term, normalized_score)| {
            let statistics = background.as_ref().map(|(_, get_statistics)| get_statistics(term));
            ScoredTerm {
                name: terms.get_name(term).to_owned(),
                count: terms.totals[term],
                document_frequency: statistics.map_or(0.0, |term| term.documents as f64),
                collection_frequency: statistics.map_or(0.0, |term| term.occurrences as f64),
                score: scores[term],
                normalized_score,
            }
        });

        let mut offsets = OffsetConverter::new(&document.text, OffsetUnit::Utf16);
        let sentences = visible_sentences.iter().map(|&sentence| {
            let words = document.get_sentence_tokens(sentence).iter().filter_map(|&token| {
                let term = visible_terms.get_index_of(&terms.get_content_term(token)?)?;
                Some((offsets.convert(token.range().start), offsets.convert(token.range().end), term))
            });
            words.collect()
        });
        let document_count = background.as_ref().map_or(0.0, |(documents, _)| *documents);
        let example = TermExample::new(document, terms, settings.method);
        Ok(Self { document_count, example, terms: scored_terms.collect(), sentences: sentences.collect() })
    }
}
