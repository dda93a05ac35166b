//! Classifies a text as English, Turkish or other.

use super::english;
use super::generic;
use super::lexicon::WordList;
use super::profile::Profile;
use super::turkish;
use crate::unicode::word_map::WordKey;
use crate::unicode::words::scan_words;

/// A long text is sampled at this many evenly spaced offsets, so that one quotation or foreign abstract does not
/// decide the language.
const SAMPLE_COUNT: usize = 6;
const SAMPLE_BYTES: usize = 300;

/// The minimum evidence per word for a language to be detected.
const MIN_EVIDENCE_RATIO: f64 = 0.1;

pub fn detect_profile(text: &str) -> &'static Profile {
    let (mut word_count, mut english_score, mut turkish_score) = (0.0, 0.0, 0.0);
    let mut folded = String::new();
    for sample in sample_text(text) {
        scan_words(sample, |range| {
            let key = WordKey::load(sample, range);
            if !key.word.starts_with(char::is_alphabetic) {
                return;
            }
            word_count += 1.0;
            english_score += score_english_evidence(english::PROFILE.fold(key, &mut folded));
            turkish_score += score_turkish_evidence(turkish::PROFILE.fold(key, &mut folded), key.word);
        });
    }
    if f64::max(english_score, turkish_score) <= MIN_EVIDENCE_RATIO * word_count {
        &generic::PROFILE
    } else if turkish_score > english_score {
        &turkish::PROFILE
    } else {
        &english::PROFILE
    }
}

fn score_english_evidence(folded: WordKey) -> f64 {
    let lists = english::PROFILE.lexicon.get_lists(folded);
    if lists.has(WordList::AmbiguousStop) { 0.25 } else { f64::from(lists.has(WordList::Stop)) }
}

fn score_turkish_evidence(folded_key: WordKey, word: &str) -> f64 {
    let folded = folded_key.word;
    if !word.is_ascii() {
        // Azerbaijani and Romanian share ş with Turkish, but also have letters that it lacks.
        if !folded.chars().all(|c| c.is_ascii() || matches!(c, 'ç' | 'ğ' | 'ı' | 'ö' | 'ş' | 'ü' | 'â' | 'î' | 'û'))
        {
            return -1.0;
        }
        // Uppercase I folds to ı in any language, so only a literal ı counts.
        if folded.contains(['ğ', 'ş']) || word.contains(['ı', 'İ', '\u{307}']) {
            return 1.0;
        }
    }
    let lists = turkish::PROFILE.lexicon.get_lists(folded_key);
    match lists.has(WordList::Stop) {
        true if lists.has(WordList::AmbiguousStop) => 0.25,
        true => 1.5,
        // These suffixes also match Turkish typed in ASCII.
        false if ["yor", "lari", "leri", "larin", "lerin", "inda"].iter().any(|end| folded.ends_with(end)) => 1.0,
        false => 0.0,
    }
}

fn sample_text(text: &str) -> impl Iterator<Item = &str> {
    let (count, size) = match text.len() > SAMPLE_COUNT * SAMPLE_BYTES {
        true => (SAMPLE_COUNT, SAMPLE_BYTES),
        false => (1, text.len()),
    };
    let find_char_boundary =
        |from| (from..text.len()).find(|&offset| text.is_char_boundary(offset)).unwrap_or(text.len());
    (0..count).map(move |sample| {
        let start = text.len() / count * sample;
        &text[find_char_boundary(start)..find_char_boundary(start + size)]
    })
}
