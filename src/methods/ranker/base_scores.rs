//! Each sentence's score before selection: the model's prediction, rule penalties and keyword bonuses.

use std::sync::OnceLock;

use strum::{EnumCount, VariantArray};

use super::cues::Cue;
use super::inputs::RankerInputs;
use super::network::{Explainer, predict_scores};
use super::signals::{FeatureGroup, Signals};
use crate::methods::contribution::ScoreContribution;
use crate::methods::feature_table::FeatureTable;
use crate::methods::keywords::KeywordScores;
use crate::terms::TermIndex;
use crate::text::Document;

// The unit is the model's: the log odds that a sentence states a key fact.
const PARTIAL_QUOTATION_PENALTY: f64 = -0.4;
const FRAGMENT_PENALTY: f64 = -0.4;
const TOO_SHORT_PENALTY: f64 = -2.0;
/// Multiplied by x + x², where x is the excess over `LONG_SENTENCE_WORDS` in multiples of it, at most 2.
const TOO_LONG_PENALTY: f64 = -1.0;
const LONG_SENTENCE_WORDS: f64 = 60.0;
const ASIDE_PENALTY: f64 = -1.0;
const OUTSIDE_BODY_PENALTY: f64 = -2.5;
const BOILERPLATE_PENALTY: f64 = -12.0;

/// The minimum n-gram weight for a word to be reported as a span.
const MIN_REPORTED_WEIGHT: f64 = 0.1;

pub struct BaseScores {
    pub scores: Vec<f64>,
    pub inputs: RankerInputs,
    signals: Signals,
    keyword_scores: KeywordScores,
    explainer: OnceLock<Explainer>,
}

impl BaseScores {
    pub fn new(document: &Document, terms: &TermIndex, table: &FeatureTable, keywords: &[String]) -> Self {
        let inputs = RankerInputs::new(document, terms, table);
        let signals = inputs.compute_signals(document, table);
        let mut base = Self {
            scores: predict_scores(&signals)
                .expect("the signals equal those in ranker-network.txt; run `npm run train`"),
            keyword_scores: KeywordScores::new(document, terms, table, keywords),
            explainer: OnceLock::new(),
            inputs,
            signals,
        };
        for sentence in 0..base.scores.len() {
            let rule_scores: f64 = base.get_rule_scores(document, sentence).iter().map(|(_, amount)| amount).sum();
            base.scores[sentence] +=
                base.inputs.wordings[sentence].score + rule_scores + base.keyword_scores.get_score(sentence);
        }
        base
    }

    fn get_rule_scores(&self, document: &Document, sentence: usize) -> [(&'static str, f64); 7] {
        let flags = self.inputs.flags[sentence];
        let excess_length =
            (document.sentences[sentence].tokens.len() as f64 / LONG_SENTENCE_WORDS - 1.0).clamp(0.0, 2.0);
        [
            ("half-quotation", PARTIAL_QUOTATION_PENALTY * f64::from(flags.is_partial_quotation)),
            ("fragment", FRAGMENT_PENALTY * f64::from(flags.is_fragment)),
            ("too-short", TOO_SHORT_PENALTY * f64::from(flags.is_too_short)),
            ("too-long", TOO_LONG_PENALTY * (excess_length + excess_length * excess_length)),
            ("outside-body", OUTSIDE_BODY_PENALTY * f64::from(!self.inputs.structure.is_body[sentence])),
            ("aside", ASIDE_PENALTY * f64::from(self.inputs.wordings[sentence].cue_counts[Cue::Aside as usize] > 0)),
            ("furniture", BOILERPLATE_PENALTY * f64::from(flags.is_boilerplate)),
        ]
    }

    fn compute_group_scores(&self, sentence: usize) -> [f64; FeatureGroup::COUNT] {
        use FeatureGroup::{Base, Title, Wording};
        let explainer = self.explainer.get_or_init(|| Explainer::new(&self.signals));
        let mut scores = [0.0; FeatureGroup::COUNT];
        scores[Base as usize] = explainer.compute_baseline();
        scores[Wording as usize] = self.inputs.wordings[sentence].score;
        for (&group, contribution) in
            self.signals.groups.iter().zip(explainer.iter_contributions(&self.signals, sentence))
        {
            scores[group as usize] += contribution;
        }
        // A positive `title` states that the sentence has words of the title.
        if scores[Title as usize] > 0.0 && self.inputs.relevance.rows[sentence].title_term_count == 0.0 {
            scores[Base as usize] += std::mem::take(&mut scores[Title as usize]);
        }
        scores
    }

    pub fn explain_score(&self, document: &Document, terms: &TermIndex, sentence: usize) -> Vec<ScoreContribution> {
        let (words, relevance) = (document.get_sentence_tokens(sentence), &self.inputs.relevance);
        let find_spans = |is_included: &dyn Fn(usize) -> bool| terms.find_spans(document, sentence, is_included);
        let is_frequent = |term: usize| terms.totals[term] >= 3.0;
        let to_contribution = |(&group, contribution): (&FeatureGroup, f64)| {
            let spans = match group {
                FeatureGroup::Wording => {
                    // Stop words have weights too, but are not informative as spans.
                    let is_significant = |&(&word, (weight, _)): &(_, (f64, _))| {
                        terms.get_content_term(word).is_some() && weight * contribution.signum() >= MIN_REPORTED_WEIGHT
                    };
                    let matches = words.iter().zip(self.inputs.ngrams.iter_matches(document, words));
                    matches.filter(is_significant).map(|(word, _)| word.range()).collect()
                }
                // A negative contribution has no spans.
                _ if contribution < 0.0 => Vec::new(),
                FeatureGroup::NewTerms => {
                    find_spans(&|term| is_frequent(term) && relevance.first_occurrences[term] == sentence)
                }
                FeatureGroup::MainTerms => find_spans(&is_frequent),
                FeatureGroup::Title => find_spans(&|term| relevance.is_title_term[term]),
                _ => Vec::new(),
            };
            ScoreContribution { name: group.to_string(), contribution, spans }
        };
        let mut contributions: Vec<ScoreContribution> =
            FeatureGroup::VARIANTS.iter().zip(self.compute_group_scores(sentence)).map(to_contribution).collect();
        contributions.extend(self.keyword_scores.explain_score(sentence));
        let rule_scores = self.get_rule_scores(document, sentence);
        contributions.extend(rule_scores.map(|(name, amount)| ScoreContribution::new(name, amount)));
        contributions
    }
}
