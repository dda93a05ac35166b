//! Extracts a sentence's features. Values and spans come from the same pass, so they are consistent.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::calendar::CalendarMatcher;
use crate::lang::WordList;
use crate::options::{Feature, Settings};
use crate::terms::TermIndex;
use crate::text::sentences::get_end_marks;
use crate::text::{BlockKind, Document, ListMarker, Token};
use crate::unicode::chars::{is_all_uppercase, is_double_quote};
use crate::unicode::scanner::find_chars;

const PHRASE_FEATURES: [(WordList, Feature); 3] = [
    (WordList::PositiveCue, Feature::PositiveCue),
    (WordList::NegativeCue, Feature::NegativeCue),
    (WordList::Adverb, Feature::Adverbs),
];

/// Receives a feature, an increment to its value, and the contributing byte range.
type Emit<'a> = &'a mut dyn FnMut(Feature, f64, Option<Range<usize>>);

/// The document-level data that feature extraction needs.
pub struct FeatureExtractor {
    /// Indexed by term ID.
    pub is_title_term: Vec<bool>,
    is_frequent_term: Vec<bool>,
    /// For each block, the index of the preceding heading block.
    heading_indexes: Vec<Option<usize>>,
    /// Pairs of a heading's block index and one of its term IDs.
    heading_terms: FxHashSet<(usize, usize)>,
    /// Each keyword's term IDs, keyed by the first one.
    keywords: FxHashMap<usize, Vec<Vec<usize>>>,
    calendar: CalendarMatcher,
    mean_length: f64,
    first_paragraph: Range<usize>,
    last_paragraph: Range<usize>,
}

impl FeatureExtractor {
    pub fn new(document: &Document, terms: &TermIndex, settings: &Settings) -> Self {
        let mut is_title_term = vec![false; terms.len()];
        if let Some(title) = settings.title.as_deref().or(document.get_title()) {
            let words = terms.look_up_words(title, document.profile).into_iter().filter(|word| !word.is_stop_word);
            words.filter_map(|word| word.term).for_each(|term| is_title_term[term] = true);
        }
        let (mut heading_indexes, mut heading_terms, mut heading) = (Vec::new(), FxHashSet::default(), None);
        for (index, block) in document.blocks.iter().enumerate() {
            if !block.kind.is_body() && !block.tokens.is_empty() {
                heading = Some(index);
                let tokens = document.tokens[block.tokens.clone()].iter();
                heading_terms.extend(tokens.filter_map(|&token| Some((index, terms.get_content_term(token)?))));
            }
            heading_indexes.push(heading);
        }
        let token_count: usize = document.sentences.iter().map(|sentence| sentence.tokens.len()).sum();
        let (first_paragraph, last_paragraph) = find_outer_paragraphs(document);
        Self {
            is_title_term,
            is_frequent_term: find_frequent_terms(terms),
            heading_indexes,
            heading_terms,
            keywords: index_keywords(document, terms, &settings.keywords),
            calendar: CalendarMatcher::new(document),
            mean_length: token_count as f64 / document.sentences.len() as f64,
            first_paragraph,
            last_paragraph,
        }
    }

    pub fn extract_features(&self, document: &Document, terms: &TermIndex, sentence: usize, emit: Emit) {
        let (text, span) = (document.get_sentence_text(sentence), &document.sentences[sentence]);
        // A list marker counts neither as a number nor as the first word.
        let is_item = document.blocks[span.block].kind == BlockKind::ListItem;
        let marker_end =
            span.range.start + ListMarker::parse(text).filter(|_| is_item).map_or(0, |marker| marker.length);
        let tokens = document.get_sentence_tokens(sentence);
        let words = &tokens[tokens.partition_point(|token| token.range().start < marker_end)..];

        self.find_terms(terms, words, self.heading_indexes[span.block], emit);
        self.find_keywords(terms, words, emit);
        find_phrases(document, words, emit);
        let is_uppercase_text = is_all_uppercase(text);
        for (index, token) in words.iter().enumerate() {
            let initial = document.get_initial(*token);
            if initial.is_numeric() {
                emit(Feature::Numbers, 1.0, Some(token.range()));
            } else if index > 0 && !is_uppercase_text && initial.is_uppercase() {
                emit(Feature::ProperNouns, 1.0, Some(token.range()));
            }
            if self.calendar.is_date_name(document, words, index, is_uppercase_text) {
                emit(Feature::DayMonth, 1.0, Some(token.range()));
            }
        }

        let mut emit_flag = |feature, is_present: bool| emit(feature, f64::from(is_present), None);
        emit_flag(Feature::FirstParagraph, self.first_paragraph.contains(&sentence));
        emit_flag(Feature::LastParagraph, self.last_paragraph.contains(&sentence));
        emit_flag(Feature::EndingMark, get_end_marks(text).contains(['?', '!', '？', '！', '؟']));
        emit_flag(Feature::Quotation, has_quotation(text));
        if self.mean_length > 0.0 {
            let distance = (tokens.len() as f64 - self.mean_length).abs() / self.mean_length;
            emit(Feature::AverageLength, (1.0 - distance).max(0.0), None);
        }
    }

    fn find_terms(&self, terms: &TermIndex, words: &[Token], heading: Option<usize>, emit: Emit) {
        let mut seen_terms = Vec::new();
        for (term, token) in words.iter().filter_map(|&token| Some((terms.get_content_term(token)?, token))) {
            if self.is_frequent_term[term] {
                emit(Feature::TermFrequency, 1.0, Some(token.range()));
            }
            if self.is_title_term[term] || heading.is_some_and(|heading| self.heading_terms.contains(&(heading, term)))
            {
                emit(Feature::Title, count_first_occurrence(&mut seen_terms, term), Some(token.range()));
            }
        }
    }

    fn find_keywords(&self, terms: &TermIndex, words: &[Token], emit: Emit) {
        if self.keywords.is_empty() {
            return;
        }
        let mut seen_keywords = Vec::new();
        for (index, &token) in words.iter().enumerate() {
            for keyword in self.keywords.get(&terms.get_term(token)).into_iter().flatten() {
                let phrase = words.get(index..index + keyword.len());
                if let Some(phrase) = phrase
                    .filter(|phrase| phrase.iter().map(|&token| terms.get_term(token)).eq(keyword.iter().copied()))
                {
                    emit(
                        Feature::Keywords,
                        count_first_occurrence(&mut seen_keywords, keyword),
                        Some(get_byte_range(phrase)),
                    );
                }
            }
        }
    }
}

/// Returns 1 if `item` is not in `seen`, and adds it; otherwise 0.
fn count_first_occurrence<T: PartialEq>(seen: &mut Vec<T>, item: T) -> f64 {
    if seen.contains(&item) {
        return 0.0;
    }
    seen.push(item);
    1.0
}

fn get_byte_range(phrase: &[Token]) -> Range<usize> {
    phrase[0].range().start..phrase[phrase.len() - 1].range().end
}

/// Matches phrases greedily, longest first and without overlap.
fn find_phrases(document: &Document, mut words: &[Token], emit: Emit) {
    while let Some((lists, length)) = document.match_phrase(words) {
        let (phrase, rest) = words.split_at(length);
        for (list, feature) in PHRASE_FEATURES {
            if lists.has(list) {
                emit(feature, 1.0, Some(get_byte_range(phrase)));
            }
        }
        words = rest;
    }
}

/// Single quotes count only as an opening and closing pair, which excludes apostrophes.
fn has_quotation(text: &str) -> bool {
    let mut is_open = false;
    find_chars(text, |window| window.is(b'"') | window.is(b'\'') | window.is_non_latin_lead()).any(|(offset, mark)| {
        if !matches!(mark, '\'' | '‘' | '’') {
            return is_double_quote(mark);
        }
        let after = &text[offset + mark.len_utf8()..];
        let follows_word = text[..offset].ends_with(|c: char| !c.is_whitespace() && c != '(');
        is_open |= !follows_word && !after.starts_with(char::is_whitespace);
        is_open && follows_word && !after.starts_with(char::is_alphanumeric)
    })
}

/// Marks the top 10% of terms by count, including ties, that occur at least twice.
fn find_frequent_terms(terms: &TermIndex) -> Vec<bool> {
    let mut counts: Vec<f64> = terms.totals.iter().copied().filter(|&total| total > 0.0).collect();
    let threshold = match counts.len().div_ceil(10) {
        0 => 0.0,
        top_count => *counts.select_nth_unstable_by(top_count - 1, |a, b| b.total_cmp(a)).1,
    };
    terms.totals.iter().map(|&total| total >= threshold.max(2.0)).collect()
}

fn index_keywords(document: &Document, terms: &TermIndex, keywords: &[String]) -> FxHashMap<usize, Vec<Vec<usize>>> {
    let mut by_first_term = FxHashMap::<usize, Vec<Vec<usize>>>::default();
    for keyword in keywords {
        let term_ids: Option<Vec<usize>> =
            terms.look_up_words(keyword, document.profile).into_iter().map(|word| word.term).collect();
        if let Some(phrase) = term_ids.filter(|phrase| !phrase.is_empty()) {
            by_first_term.entry(phrase[0]).or_default().push(phrase);
        }
    }
    by_first_term
}

/// Returns the sentence ranges of the first and last paragraphs; for a single paragraph, its first and last
/// sentence.
fn find_outer_paragraphs(document: &Document) -> (Range<usize>, Range<usize>) {
    let count = document.sentences.len();
    let get_paragraph = |sentence: usize| document.blocks[document.sentences[sentence].block].sentences.clone();
    match get_paragraph(0) {
        first if first.end == count => (0..1, count - 1..count),
        first => (first, get_paragraph(count - 1)),
    }
}
