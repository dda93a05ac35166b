//! Exposes a method's intermediate values for one text.

mod contributions;
mod formulas;
mod graph;
mod greedy;
mod lsa;
mod matrix;
mod network;
mod pair_example;
mod term_example;
mod term_scores;

use serde::Serialize;

use super::normalize::normalize_scores;
use crate::article::Article;
use crate::error::Error;
use crate::methods::{CosineGraph, OverlapGraph};
use crate::options::{Method, Options, Settings};
use crate::sort::{sort_descending, sort_indexes};
use contributions::{Contribution, list_contributions, sort_contributions};
use graph::{Similarities, inspect_graph};
use lsa::LsaDecomposition;
use term_scores::TermScores;

/// For a longer text, the selected sentences are shown first, then the highest-scoring ones.
const MAX_VISIBLE_SENTENCES: usize = 30;

/// All per-sentence arrays are parallel to `sentences`.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub method: Method,
    /// The indexes of the displayed sentences, in ascending order.
    pub sentences: Vec<usize>,
    pub scores: Vec<f64>,
    pub selected: Vec<usize>,
    /// The 1-based step at which a greedy method took each sentence; `None` for other methods.
    pub steps: Option<Vec<Option<usize>>>,
    pub contributions: Option<Vec<Vec<Contribution>>>,
    pub lsa: Option<LsaDecomposition>,
    pub term_scores: Option<TermScores>,
    pub similarities: Option<Similarities>,
}

pub fn inspect_method(article: &Article, options: &Options) -> Result<Inspection, Error> {
    let (settings, analysis) = (Settings::new(options)?, &article.analysis);
    let mut ranking = article.rank_sentences(&settings)?;
    let is_greedy = ranking.scoring.as_greedy().is_some();
    let (scores, selected) = (ranking.scoring.scores(), &ranking.selection.selected);
    let sentence_count = scores.len();

    let mut priorities = normalize_scores(scores);
    selected.iter().for_each(|&sentence| priorities[sentence] += 2.0);
    let mut sentences: Vec<usize> = (0..sentence_count).collect();
    sort_descending(&mut sentences, |&sentence| priorities[sentence]);
    sentences.truncate(MAX_VISIBLE_SENTENCES);
    sort_indexes(&mut sentences);

    let mut inspection = Inspection {
        method: settings.method,
        scores: sentences.iter().map(|&sentence| scores[sentence]).collect(),
        selected: selected.clone(),
        steps: is_greedy.then(|| sentences.iter().map(|&sentence| ranking.selection.ranks[sentence]).collect()),
        sentences,
        contributions: None,
        lsa: None,
        term_scores: None,
        similarities: None,
    };
    let visible_sentences = &inspection.sentences;
    let get_terms = || analysis.get_terms(&settings);
    let explain_each = |explain: &dyn Fn(usize) -> Vec<Contribution>| {
        Some(visible_sentences.iter().map(|&sentence| explain(sentence)).collect())
    };
    let contributions: Option<Vec<Vec<Contribution>>> = match settings.method {
        Method::GongLiu | Method::Steinberger => {
            inspection.lsa = Some(LsaDecomposition::new(article, options, visible_sentences)?);
            None
        }
        Method::Tf | Method::TfIdf | Method::TfRidf | Method::Mi | Method::Ig => {
            inspection.term_scores = Some(TermScores::new(analysis, &settings, visible_sentences)?);
            None
        }
        Method::Lexrank | Method::Textrank => {
            let (similarities, contributions) = if settings.method == Method::Lexrank {
                inspect_graph(&CosineGraph::new(get_terms()), get_terms(), scores, 1, visible_sentences)
            } else {
                inspect_graph(&OverlapGraph::new(get_terms()), get_terms(), scores, sentence_count, visible_sentences)
            };
            inspection.similarities = Some(similarities);
            Some(contributions)
        }
        Method::Auto => explain_each(&|sentence| network::explain_auto(analysis, &ranking, &settings, sentence)),
        Method::Hybrid => Some(formulas::explain_hybrid(analysis, options, visible_sentences)?),
        Method::Features => explain_each(&|sentence| formulas::explain_features(&ranking, &settings, sentence)),
        Method::Luhn => Some(formulas::explain_luhn(&ranking, visible_sentences)),
        Method::Sumbasic => explain_each(&|sentence| greedy::explain_sumbasic(&ranking, get_terms(), sentence)),
        Method::Kl => explain_each(&|sentence| greedy::explain_kl(&ranking, get_terms(), sentence)),
        Method::Lead => explain_each(&|sentence| formulas::explain_lead(&ranking, sentence)),
        Method::Longest | Method::Random => explain_each(&|sentence| list_contributions(&ranking, sentence)),
    };
    inspection.contributions = contributions.map(|rows| rows.into_iter().map(sort_contributions).collect());
    Ok(inspection)
}
