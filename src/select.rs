//! Selects the summary from scores and a budget. Pins, exclusions and duplicates are applied only here.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::Error;
use crate::lang::WordList;
use crate::methods::{Scoring, rank_by_score};
use crate::options::{Budget, DEFAULT_RATIO, MAX_DEFAULT_SENTENCES, check_range};
use crate::sections::SectionQuotas;
use crate::sort::{sort_ascending, sort_indexes};
use crate::text::Document;
use crate::unicode::chars::{collapse_whitespace, truncate_chars};
use crate::unicode::words::count_words;

/// After one in `SENTENCES_PER_SKIP` of the sentences, and at most `MAX_SKIP_COUNT`, have been skipped for their length,
/// the rest rank too low to replace them, so the remaining capacity stays unused.
const SENTENCES_PER_SKIP: usize = 5;
const MAX_SKIP_COUNT: usize = 8;
/// The number of content words that a low-ranked sentence must share with the best one, to replace it.
const MIN_SHARED_WORDS: usize = 2;
/// Words are compared by a prefix of this length, which ignores most inflection.
const WORD_PREFIX_CHARS: usize = 5;

pub struct Selection {
    /// 1-based; `None` for a sentence that a greedy method did not reach.
    pub ranks: Vec<Option<usize>>,
    /// Sentence indexes in ascending order.
    pub selected: Vec<usize>,
}

/// The state of a selection in progress.
pub struct Selector<'a> {
    document: &'a Document,
    duplicates: &'a DuplicateSentences,
    /// Each sentence's cost, in the unit of the budget.
    costs: Vec<usize>,
    remaining_capacity: usize,
    /// Set for `Budget::PerSection`.
    quotas: Option<SectionQuotas<'a>>,
    is_candidate: Vec<bool>,
    selected: Vec<usize>,
    /// The first sentence that was considered.
    best: Option<usize>,
    /// The content word prefixes of `best`.
    best_words: FxHashSet<&'a str>,
    /// The number of sentences that did not fit.
    skip_count: usize,
}

impl<'a> Selector<'a> {
    pub fn new(
        document: &'a Document,
        duplicates: &'a DuplicateSentences,
        budget: Budget,
        pin: &[usize],
        exclude: &[usize],
    ) -> Result<Self, Error> {
        let sentence_count = document.sentences.len();
        for (name, indexes) in [("pin", pin), ("exclude", exclude)] {
            for &index in indexes {
                check_range(name, index as f64, 0.0, Some((sentence_count - 1) as f64))?;
            }
        }
        // The epsilon makes 0.35 × 10, which is just under 3.5 in floating point, round up.
        let apply_ratio = |ratio: f64| ((ratio * sentence_count as f64 + 0.5 + 1e-9) as usize).max(1);
        let compute_costs = |get_cost: fn(&str) -> usize| {
            (0..sentence_count).map(|sentence| get_cost(document.get_sentence_text(sentence))).collect()
        };
        let (remaining_capacity, costs) = match budget {
            Budget::Default => (apply_ratio(DEFAULT_RATIO).min(MAX_DEFAULT_SENTENCES), vec![1; sentence_count]),
            Budget::Ratio(ratio) => (apply_ratio(ratio), vec![1; sentence_count]),
            Budget::Sentences(sentences) => (sentences, vec![1; sentence_count]),
            // `set_quotas` sets the limits.
            Budget::PerSection(_) => (sentence_count, vec![1; sentence_count]),
            Budget::Words(words) => (words, compute_costs(count_words)),
            // Each cost includes one separator, so the capacity includes one for the last sentence.
            Budget::Chars(chars) => {
                (chars.saturating_add(1), compute_costs(|text| collapse_whitespace(text).chars().count() + 1))
            }
        };
        let mut selector = Self {
            document,
            duplicates,
            costs,
            remaining_capacity,
            quotas: None,
            is_candidate: vec![true; sentence_count],
            selected: Vec::new(),
            best: None,
            best_words: FxHashSet::default(),
            skip_count: 0,
        };
        pin.iter().for_each(|&sentence| selector.add_sentence(sentence));
        pin.iter().chain(exclude).for_each(|&sentence| selector.remove_candidate(sentence));
        Ok(selector)
    }

    pub fn set_quotas(&mut self, mut quotas: SectionQuotas<'a>) {
        quotas.restrict_candidates(&self.selected, &mut self.is_candidate);
        self.remaining_capacity = quotas.get_remaining_capacity();
        self.quotas = Some(quotas);
    }

    /// Estimates how many more sentences fit, from the mean cost.
    pub fn estimate_remaining_count(&self) -> usize {
        let mean_cost = self.costs.iter().sum::<usize>() as f64 / self.costs.len() as f64;
        ((self.remaining_capacity as f64 / mean_cost) as usize)
            .min(self.is_candidate.iter().filter(|&&is_candidate| is_candidate).count())
    }

    pub fn select(mut self, scoring: &mut dyn Scoring) -> Selection {
        let sentence_count = self.is_candidate.len();
        let mut ranks = vec![None; sentence_count];
        if let Some(greedy_scorer) = scoring.as_greedy() {
            self.selected.iter().for_each(|&pinned| greedy_scorer.mark_selected(pinned));
            let mut by_cost: Vec<usize> = (0..sentence_count).collect();
            sort_ascending(&mut by_cost, |&sentence| self.costs[sentence] as i64);
            let mut cheapest = by_cost.into_iter().peekable();
            for rank in 1.. {
                while cheapest.next_if(|&sentence| !self.is_candidate[sentence]).is_some() {}
                let has_fitting_candidate =
                    cheapest.peek().is_some_and(|&sentence| self.costs[sentence] <= self.remaining_capacity);
                let should_continue =
                    (has_fitting_candidate && !self.is_finished()) || (self.best.is_none() && self.selected.is_empty());
                let Some(sentence) = should_continue.then(|| greedy_scorer.select_next(&self.is_candidate)).flatten()
                else {
                    break;
                };
                ranks[sentence] = Some(rank);
                if self.try_select(sentence) {
                    greedy_scorer.mark_selected(sentence);
                }
            }
        } else {
            for (rank, sentence) in rank_by_score(scoring.scores()).into_iter().enumerate() {
                ranks[sentence] = Some(rank + 1);
                if self.is_candidate[sentence] && !self.is_finished() {
                    self.try_select(sentence);
                }
            }
        }
        if self.selected.is_empty() {
            self.selected.extend(self.best);
        }
        sort_indexes(&mut self.selected);
        Selection { ranks, selected: self.selected }
    }

    /// Selects `sentence` if its cost fits the remaining capacity and it is not padding, and returns whether it did.
    fn try_select(&mut self, sentence: usize) -> bool {
        self.best.get_or_insert(sentence);
        let fits = self.costs[sentence] <= self.remaining_capacity;
        let is_selected = fits && !self.is_padding(sentence);
        self.skip_count += usize::from(!is_selected);
        self.remove_candidate(sentence);
        if is_selected {
            self.add_sentence(sentence);
        }
        is_selected
    }

    fn has_exceeded_skip_limit(&self) -> bool {
        self.skip_count > (self.costs.len() / SENTENCES_PER_SKIP).clamp(1, MAX_SKIP_COUNT)
    }

    fn is_finished(&self) -> bool {
        self.has_exceeded_skip_limit() && !self.selected.is_empty()
    }

    /// Whether `sentence` would be selected only because better sentences are too long.
    fn is_padding(&mut self, sentence: usize) -> bool {
        self.skip_count > 0
            && (self.document.is_too_short(sentence)
                || (self.has_exceeded_skip_limit() && !self.is_related_to_best(sentence)))
    }

    fn is_related_to_best(&mut self, sentence: usize) -> bool {
        let document = self.document;
        let collect_words = |sentence: usize| -> FxHashSet<&'a str> {
            let tokens = document.get_sentence_tokens(sentence).iter();
            let content_tokens = tokens.filter(|&&token| !document.get_lists(token).has(WordList::Stop));
            content_tokens.map(|&token| truncate_chars(document.get_word(token), WORD_PREFIX_CHARS)).collect()
        };
        if self.best_words.is_empty() {
            self.best_words = collect_words(self.best.unwrap_or(sentence));
        }
        collect_words(sentence).iter().filter(|word| self.best_words.contains(*word)).count() >= MIN_SHARED_WORDS
    }

    fn add_sentence(&mut self, sentence: usize) {
        self.remaining_capacity = self.remaining_capacity.saturating_sub(self.costs[sentence]);
        self.selected.push(sentence);
        if let Some(quotas) = &mut self.quotas {
            quotas.record_selection(sentence, &mut self.is_candidate);
        }
    }

    /// Removes `sentence` and its duplicates from the candidates.
    fn remove_candidate(&mut self, sentence: usize) {
        if std::mem::take(&mut self.is_candidate[sentence]) {
            let mut duplicate = self.duplicates.0[sentence];
            while duplicate != sentence {
                self.is_candidate[duplicate] = false;
                duplicate = self.duplicates.0[duplicate];
            }
        }
    }
}

/// For each sentence, the index of the next one with the same words: a circular linked list per duplicate group.
pub struct DuplicateSentences(Vec<usize>);

impl DuplicateSentences {
    pub fn new(document: &Document) -> Self {
        let sentence_count = document.sentences.len();
        let mut next: Vec<usize> = (0..sentence_count).collect();
        let words: Vec<u32> = document.tokens.iter().map(|token| token.word).collect();
        let mut first_indexes = FxHashMap::with_capacity_and_hasher(sentence_count, Default::default());
        for sentence in 0..sentence_count {
            let key = match &words[document.sentences[sentence].tokens.clone()] {
                [] => SentenceKey::Symbols(document.get_sentence_text(sentence)),
                words => SentenceKey::Words(words),
            };
            let first = *first_indexes.entry(key).or_insert(sentence);
            next.swap(first, sentence);
        }
        Self(next)
    }
}

/// The deduplication key. It ignores case and punctuation, so a pull quote matches its source.
#[derive(PartialEq, Eq, Hash)]
enum SentenceKey<'a> {
    Words(&'a [u32]),
    /// The raw text of a sentence that has no words.
    Symbols(&'a str),
}
