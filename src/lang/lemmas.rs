//! English lemmas by WordNet's exception lists and detachment rules.
//!
//! There is no part-of-speech tagger, so an ambiguous form such as "saw" gets the most probable lemma: its
//! frequency in WordNet's tagged corpus × the probability of that inflection.

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::english;
use super::lexicon::WordList;
use crate::assets::Asset;
use crate::error::Error;

/// Each rule is a WordNet part-of-speech code, a suffix and its replacement.
#[rustfmt::skip]
const DETACHMENTS: [(char, &str, &str); 20] = [
    ('n', "s", ""), ('n', "ses", "s"), ('n', "xes", "x"), ('n', "zes", "z"), ('n', "ches", "ch"),
    ('n', "shes", "sh"), ('n', "men", "man"), ('n', "ies", "y"),
    ('v', "s", ""), ('v', "ies", "y"), ('v', "es", "e"), ('v', "es", ""), ('v', "ed", "e"), ('v', "ed", ""),
    ('v', "ing", "e"), ('v', "ing", ""),
    ('a', "er", ""), ('a', "est", ""), ('a', "er", "e"), ('a', "est", "e"),
];

/// The approximate fraction of a lemma's occurrences that have one given inflected form.
fn get_inflection_probability(part_of_speech: char) -> f64 {
    if matches!(part_of_speech, 'n' | 'v') { 0.25 } else { 0.05 }
}

/// Maps each word to its unparsed entries in `data/lemmas-en.txt`.
pub struct Lemmas(FxHashMap<&'static str, &'static str>);

impl Lemmas {
    pub fn load() -> Result<&'static Self, Error> {
        static LEMMAS: OnceLock<Lemmas> = OnceLock::new();
        let bytes = Asset::LemmasEn.get_bytes()?;
        Ok(LEMMAS.get_or_init(|| {
            let lines = str::from_utf8(bytes).expect("the table is UTF-8").lines();
            Self(lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' ')).collect())
        }))
    }

    /// Pairs of a part of speech and either a count or, for an exception, a lemma.
    fn iter_entries(&self, word: &str) -> impl Iterator<Item = (char, &'static str)> + use<> {
        let entries = self.0.get(word).copied().unwrap_or_default().split_terminator(' ');
        entries.map(|entry| (entry.as_bytes()[0] as char, &entry[1..]))
    }

    /// The smoothed frequency of the lemma `word` over the parts of speech that pass `is_included`; 0 if unlisted.
    fn get_frequency(&self, word: &str, is_included: impl Fn(char) -> bool) -> f64 {
        let entries = self
            .iter_entries(word)
            .filter(|&(part_of_speech, rest)| is_included(part_of_speech) && !rest.starts_with('='));
        entries.map(|(_, count)| 1.0 + f64::from(count.parse::<u32>().unwrap_or(0))).sum()
    }

    /// `word` must be folded.
    pub fn lemmatize<'a>(&self, word: &'a str) -> Cow<'a, str> {
        let word = english::strip_possessive(word);
        let mut best = (self.get_frequency(word, |_| true), Cow::Borrowed(word));
        let mut update_best = |part_of_speech: char, lemma: Cow<'a, str>| {
            let weight = get_inflection_probability(part_of_speech)
                * self.get_frequency(&lemma, |other| other == part_of_speech);
            if weight > best.0 {
                best = (weight, lemma);
            }
        };
        let iter_exceptions = || {
            self.iter_entries(word).filter_map(|(part_of_speech, rest)| Some((part_of_speech, rest.strip_prefix('=')?)))
        };
        iter_exceptions().for_each(|(part_of_speech, lemma)| update_best(part_of_speech, lemma.into()));
        // WordNet has no pronouns, so "his" would be parsed as a plural.
        let is_never_plural = word.ends_with("ss") || english::PROFILE.get_lists(word).has(WordList::Stop);
        for (part_of_speech, ending, replacement) in DETACHMENTS {
            if let Some(base) =
                word.strip_suffix(ending).filter(|_| word.len() > 2 && !(is_never_plural && part_of_speech == 'n'))
                && iter_exceptions().all(|(other, _)| other != part_of_speech)
            {
                update_best(part_of_speech, [base, replacement].concat().into());
            }
        }
        best.1
    }
}
