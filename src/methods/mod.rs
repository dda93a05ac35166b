//! The methods: an analysed text in, scores and their contributions out.

mod analysis;
mod auto;
mod baselines;
mod contribution;
mod feature_table;
mod features;
mod gong_liu;
mod hybrid;
mod keywords;
mod kl;
mod lexrank;
mod lsa;
mod luhn;
mod pagerank;
pub mod ranker;
mod scoring;
mod specificity;
mod steering;
mod steinberger;
mod sumbasic;
mod textrank;
mod ties;

pub use analysis::Analysis;
pub use kl::MAX_KL_SENTENCES;
pub use lsa::TOPIC_LIMITS;
pub use scoring::Scoring;
pub use specificity::Specificity;
pub use ties::rank_by_score;
#[cfg(feature = "lab")]
pub use {
    hybrid::find_score_range,
    kl::SMOOTHING as KL_SMOOTHING,
    lexrank::CosineGraph,
    lsa::Topic,
    pagerank::{DAMPING, SimilarityGraph},
    specificity::get_formula,
    textrank::OverlapGraph,
};

use crate::error::Error;
use crate::options::{Method, Settings};

/// Runs `settings.method`. `expected_count` estimates the number of selected sentences; it never changes a score.
pub fn run_method<'a>(
    analysis: &'a Analysis,
    settings: &Settings,
    expected_count: usize,
) -> Result<Box<dyn Scoring + 'a>, Error> {
    if settings.method.uses_terms() {
        analysis.index_terms(settings.tokens, settings.stoplist)?;
    }
    Ok(match settings.method {
        Method::Auto => Box::new(auto::Auto::new(analysis, settings)?),
        Method::Hybrid => Box::new(hybrid::Hybrid::new(analysis, settings)?),
        Method::Features => Box::new(features::Features::new(analysis, settings)),
        Method::GongLiu => Box::new(gong_liu::GongLiu::new(analysis, settings, expected_count)?),
        Method::Steinberger => Box::new(steinberger::Steinberger::new(analysis, settings)?),
        Method::Tf | Method::TfIdf | Method::TfRidf | Method::Mi | Method::Ig => {
            Box::new(Specificity::new(analysis, settings)?)
        }
        Method::Lexrank => Box::new(lexrank::run_lexrank(analysis, settings)),
        Method::Textrank => Box::new(textrank::run_textrank(analysis, settings)),
        Method::Luhn => Box::new(luhn::Luhn::new(analysis, settings)),
        Method::Sumbasic => Box::new(sumbasic::SumBasic::new(analysis, settings)),
        Method::Kl => Box::new(kl::Kl::new(analysis, settings)?),
        Method::Lead => Box::new(baselines::score_by_position(&analysis.document)),
        Method::Longest => Box::new(baselines::score_by_length(&analysis.document)),
        Method::Random => Box::new(baselines::score_randomly(&analysis.document, settings.seed)),
    })
}
