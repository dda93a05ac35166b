//! The addends of `sumbasic` and `kl`, whose operands depend on the sentences that were taken earlier.

use super::contributions::{Contribution, list_contributions};
use crate::methods::KL_SMOOTHING;
use crate::summary::Ranking;
use crate::terms::TermIndex;

/// Iterates over the sentences taken before `sentence`. There are none for a sentence that was never taken, which
/// keeps its initial score.
fn iter_earlier_sentences(ranking: &Ranking, sentence: usize) -> impl Iterator<Item = usize> {
    let ranks = &ranking.selection.ranks;
    (0..ranks.len()).filter(move |&other| ranks[other].is_some() && ranks[other] < ranks[sentence])
}

/// Pairs `expressions` with the addends of `sentence`, which start with one per term in the order of its column.
fn attach_expressions(
    ranking: &Ranking,
    sentence: usize,
    expressions: impl Iterator<Item = String>,
) -> Vec<Contribution> {
    let contributions = list_contributions(ranking, sentence).into_iter();
    contributions.zip(expressions).map(|(contribution, expression)| contribution.with_expression(expression)).collect()
}

pub fn explain_sumbasic(ranking: &Ranking, terms: &TermIndex, sentence: usize) -> Vec<Contribution> {
    let mut exponents = vec![1.0; terms.len()];
    for earlier in iter_earlier_sentences(ranking, sentence) {
        terms.counts.column(earlier).for_each(|(term, _)| exponents[term] *= 2.0);
    }
    let word_count: f64 = terms.totals.iter().sum();
    let length: f64 = terms.counts.column(sentence).map(|(_, count)| count).sum();
    let format_term = |(term, count): (usize, f64)| {
        let power = if exponents[term] > 1.0 { format!("^{}", exponents[term]) } else { String::new() };
        format!("{count} × ({} / {word_count}){power} / {length}", terms.totals[term])
    };
    attach_expressions(ranking, sentence, terms.counts.column(sentence).map(format_term))
}

pub fn explain_kl(ranking: &Ranking, terms: &TermIndex, sentence: usize) -> Vec<Contribution> {
    let mut summary_counts = vec![0.0; terms.len()];
    for earlier in iter_earlier_sentences(ranking, sentence) {
        terms.counts.add_column(earlier, 1.0, &mut summary_counts);
    }
    let (word_count, summary_length): (f64, f64) = (terms.totals.iter().sum(), summary_counts.iter().sum());
    let length: f64 = terms.counts.column(sentence).map(|(_, count)| count).sum();
    let term_count = terms.totals.iter().filter(|&&total| total > 0.0).count();
    let format_term = |(term, count): (usize, f64)| {
        let (total, summary_count) = (terms.totals[term], summary_counts[term]);
        format!("{total} / {word_count} × ln(1 + {count} / ({summary_count} + {KL_SMOOTHING}))")
    };
    let length_cost = format!("−ln(1 + {length} / ({summary_length} + {KL_SMOOTHING} × {term_count}))");
    attach_expressions(ranking, sentence, terms.counts.column(sentence).map(format_term).chain([length_cost]))
}
