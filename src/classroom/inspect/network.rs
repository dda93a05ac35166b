//! The addends of `auto`, with the network's output as one of them.

use strum::VariantArray;

use super::contributions::{Contribution, list_contributions, sort_contributions};
use crate::methods::Analysis;
use crate::methods::ranker::FeatureGroup;
use crate::options::Settings;
use crate::summary::Ranking;

/// Returns `network`, whose parts attribute the output to the feature groups, then `word-weights` and the rules.
pub fn explain_auto(analysis: &Analysis, ranking: &Ranking, settings: &Settings, sentence: usize) -> Vec<Contribution> {
    let is_group = |item: &Contribution| FeatureGroup::VARIANTS.iter().any(|group| group.to_string() == item.name);
    let (mut parts, mut contributions): (Vec<_>, Vec<_>) =
        list_contributions(ranking, sentence).into_iter().partition(is_group);
    // The `wording` reason includes the linear n-gram score, which is added after the network.
    let ngram_score = analysis.get_base_scores(settings).inputs.wordings[sentence].score;
    parts[FeatureGroup::Wording as usize].value -= ngram_score;
    let output = parts.iter().map(|part| part.value).sum();
    contributions.push(Contribution { parts: sort_contributions(parts), ..Contribution::new("network", output) });
    contributions.push(Contribution::new("word-weights", ngram_score));
    contributions
}
