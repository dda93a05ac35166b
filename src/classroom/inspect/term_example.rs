//! The sum of `mi` or `ig` for one term, with the text's sentences as the documents. A background file stores only
//! the finished sums, so its addends cannot be shown.

use libm::log;
use serde::Serialize;

use super::contributions::Contribution;
use crate::options::Method;
use crate::terms::TermIndex;
use crate::text::Document;

/// The example's term is the one in the most sentences, up to this many.
const MAX_SENTENCE_FREQUENCY: usize = 4;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TermExample {
    pub term: String,
    /// The term's count in the text, cf.
    pub count: f64,
    /// The number of words in the text, W.
    pub word_count: f64,
    /// `sentence:INDEX` for each sentence with the term, and for `ig`, `other-sentences`.
    pub contributions: Vec<Contribution>,
    pub score: f64,
}

impl TermExample {
    /// Returns `None` for other methods, and if no term is rare enough.
    pub(super) fn new(document: &Document, terms: &TermIndex, method: Method) -> Option<Self> {
        if !matches!(method, Method::Mi | Method::Ig) {
            return None;
        }
        let frequencies = terms.counts.count_row_entries();
        let candidates = (0..terms.len()).filter(|&term| (1..=MAX_SENTENCE_FREQUENCY).contains(&frequencies[term]));
        let term = candidates.rev().max_by_key(|&term| frequencies[term])?;
        let get_length = |sentence: usize| document.sentences[sentence].tokens.len() as f64;
        let (count, word_count) = (terms.totals[term], (0..document.sentences.len()).map(get_length).sum::<f64>());
        // One addend: `weight` / W × ln(the share of `part` in `length` words / the share of `total` in W).
        let compute_addend = |weight: f64, part: f64, length: f64, total: f64| {
            let value = weight / word_count * log(part / length / (total / word_count));
            (value, format!("{weight} / {word_count} × ln(({part} / {length}) / ({total} / {word_count}))"))
        };
        let explain_document = |name: String, occurrences: f64, length: f64| {
            let outcomes = [(occurrences, count), (length - occurrences, word_count - count)];
            let (values, expressions): (Vec<f64>, Vec<String>) = outcomes
                .into_iter()
                .take(if method == Method::Mi { 1 } else { 2 })
                .filter(|&(part, _)| part > 0.0)
                .map(|(part, total)| {
                    compute_addend(if method == Method::Mi { length } else { part }, part, length, total)
                })
                .unzip();
            (!values.is_empty())
                .then(|| Contribution::new(name, values.iter().sum()).with_expression(expressions.join("\n+ ")))
        };
        let (mut contributions, mut other_length) = (Vec::new(), word_count);
        for (sentence, occurrences) in terms.counts.transpose().column(term) {
            other_length -= get_length(sentence);
            contributions.extend(explain_document(format!("sentence:{sentence}"), occurrences, get_length(sentence)));
        }
        contributions.extend(explain_document("other-sentences".into(), 0.0, other_length));
        let score = contributions.iter().map(|contribution| contribution.value).sum();
        Some(Self { term: terms.get_name(term).to_owned(), count, word_count, contributions, score })
    }
}
