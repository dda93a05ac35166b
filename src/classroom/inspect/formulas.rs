//! The addends of the methods that score each sentence by a closed formula, with the formula's operands.

use super::contributions::{Contribution, list_contributions};
use crate::error::Error;
use crate::methods::{Analysis, find_score_range, run_method};
use crate::options::{Method, Options, Settings};
use crate::summary::Ranking;
use crate::unicode::offsets::{OffsetConverter, OffsetUnit};

pub fn explain_features(ranking: &Ranking, settings: &Settings, sentence: usize) -> Vec<Contribution> {
    let add_expression = |(contribution, weight): (Contribution, f64)| {
        let expression = format!("{weight} × {}", contribution.value / weight);
        contribution.with_expression(expression)
    };
    list_contributions(ranking, sentence).into_iter().zip(settings.weights).map(add_expression).collect()
}

/// Returns each sentence's two addends, named `method:features` and `method:steinberger`.
pub fn explain_hybrid(
    analysis: &Analysis,
    options: &Options,
    sentences: &[usize],
) -> Result<Vec<Vec<Contribution>>, Error> {
    let mut settings = Settings::new(options)?;
    let mut rows: Vec<Vec<Contribution>> = sentences.iter().map(|_| Vec::new()).collect();
    for (method, weight) in [(Method::Features, 1.0 - settings.mix), (Method::Steinberger, settings.mix)] {
        settings.method = method;
        let scoring = run_method(analysis, &settings, 0)?;
        let Some((min, max)) = find_score_range(scoring.scores()) else { continue };
        for (row, &sentence) in rows.iter_mut().zip(sentences) {
            let score = scoring.scores()[sentence];
            let contribution = Contribution::new(format!("method:{method}"), weight * (score - min) / (max - min));
            row.push(contribution.with_expression(format!("{weight} × ({score} − {min}) / ({max} − {min})")));
        }
    }
    Ok(rows)
}

/// The spans are the significant words of the best cluster.
pub fn explain_luhn(ranking: &Ranking, sentences: &[usize]) -> Vec<Vec<Contribution>> {
    let document = ranking.document;
    let mut offsets = OffsetConverter::new(&document.text, OffsetUnit::Utf16);
    let explain_sentence = |&sentence: &usize| {
        let clusters = ranking.scoring.explain_score(sentence).into_iter().filter_map(|cluster| {
            let range = cluster.spans.first()?.start..cluster.spans.last()?.end;
            let tokens = document.get_sentence_tokens(sentence).iter();
            let length = tokens.filter(|token| range.contains(&token.range().start)).count();
            Some(Contribution {
                expression: Some(format!("{}^2 / {length}", cluster.spans.len())),
                spans: cluster
                    .spans
                    .iter()
                    .map(|span| (offsets.convert(span.start), offsets.convert(span.end)))
                    .collect(),
                ..Contribution::new(cluster.name, cluster.contribution)
            })
        });
        clusters.collect()
    };
    sentences.iter().map(explain_sentence).collect()
}

pub fn explain_lead(ranking: &Ranking, sentence: usize) -> Vec<Contribution> {
    let expression = format!("{} + 1 − {}", ranking.document.sentences.len(), sentence + 1);
    list_contributions(ranking, sentence).into_iter().map(|item| item.with_expression(expression.clone())).collect()
}
