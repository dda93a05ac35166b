//! Exports each sentence's signals and n-gram keys for `training/`.

use crate::article::Article;
use crate::error::Error;
use crate::methods::ranker::{RankerInputs, network, ngrams};
use crate::options::{Options, Settings};
use crate::unicode::words::count_words;

/// The training inputs of one document.
#[derive(serde::Serialize)]
pub struct TrainingDocument<'a> {
    signal_names: Vec<&'static str>,
    rows: Vec<TrainingRow<'a>>,
}

/// The training inputs of one sentence.
#[derive(serde::Serialize)]
struct TrainingRow<'a> {
    text: &'a str,
    signals: Vec<u8>,
    /// The n-gram keys of its words, after `START_KEY`.
    words: Vec<&'a str>,
    /// The bigram for the suffix of its last word.
    suffix: [&'a str; 2],
    length_factor: f64,
    word_count: usize,
    /// The embedded model's score, which training compares with the model that it exported.
    model_score: Option<f64>,
}

/// For `examples/ranker_signals.rs`.
pub fn build_training_document<'a>(article: &'a Article, options: &Options) -> Result<TrainingDocument<'a>, Error> {
    let (analysis, settings) = (&article.analysis, Settings::new(options)?);
    let (document, terms) = (&analysis.document, analysis.index_terms(settings.tokens, settings.stoplist)?);
    let table = analysis.get_feature_table(&settings);
    let inputs = RankerInputs::new(document, terms, &table);
    let signals = inputs.compute_signals(document, &table);
    let network_scores = network::predict_scores(&signals);
    let build_row = |sentence: usize| {
        let (text, tokens) = (document.get_sentence_text(sentence), document.get_sentence_tokens(sentence));
        let words = tokens.iter().map(|&token| document.get_word(token));
        TrainingRow {
            text,
            signals: (0..signals.names.len()).map(|signal| signals.column(signal)[sentence]).collect(),
            suffix: [ngrams::END_KEY, words.clone().next_back().map_or("", ngrams::to_suffix_key)],
            words: std::iter::once(ngrams::START_KEY).chain(words.map(ngrams::to_key)).collect(),
            length_factor: ngrams::compute_length_factor(tokens.len()),
            word_count: count_words(text),
            model_score: network_scores.as_ref().map(|scores| scores[sentence] + inputs.wordings[sentence].score),
        }
    };
    let rows = (0..document.sentences.len()).map(build_row).collect();
    Ok(TrainingDocument { signal_names: signals.names, rows })
}
