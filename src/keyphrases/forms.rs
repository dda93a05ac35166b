//! Examines a candidate's occurrences, to reject it or to choose its printed form.

use std::cmp::Reverse;
use std::ops::Range;

use super::candidates::{Gap, classify_gap};
use super::word_classes::{WordClass, WordTable, strip_apostrophe_suffix};
use crate::text::{Document, Token};
use crate::unicode::chars::collapse_whitespace;

/// The English words that are followed by a verb.
const VERB_MARKERS: &[&str] = &[
    "to", "will", "would", "can", "could", "may", "might", "must", "shall", "should", "not", "don't", "i", "we", "you",
    "they", "it", "is", "are", "be", "was", "were",
];
/// Turkish case endings that cannot be confused with the possessive of a compound.
const TURKISH_CASE_ENDINGS: &[&str] = &[
    "da", "de", "ta", "te", "dan", "den", "tan", "ten", "ın", "in", "un", "ün", "ına", "ine", "una", "üne", "ını",
    "ini", "unu", "ünü", "yla", "yle", "aki", "eki", "lara", "lere",
];

/// Returns `None` if the `occurrences`, which are token ranges, are not of a whole noun phrase.
pub fn choose_form(document: &Document, table: &WordTable, occurrences: &[Range<usize>]) -> Option<String> {
    if is_part_of_longer_phrase(document, table, occurrences) || is_english_predicate(document, occurrences) {
        return None;
    }
    let code = document.profile.code;
    let to_form = |range: &Range<usize>| {
        let (first, last) = (document.tokens[range.start], document.tokens[range.end - 1]);
        let end = last.range().start + strip_apostrophe_suffix(code, &document.text[last.range()]).len();
        (&document.text[first.range().start..end], document.get_word(last))
    };
    let forms: Vec<(&str, &str)> = occurrences.iter().map(to_form).collect();
    // A frequent form that is a prefix of the others has the fewest endings.
    let score_form = |&&(text, last_word): &&(&str, &str)| {
        let last_word = strip_apostrophe_suffix(code, last_word);
        let count_support =
            |&(_, other): &(_, &str)| 2 * usize::from(other.starts_with(last_word)) + usize::from(other == last_word);
        (forms.iter().map(count_support).sum::<usize>(), Reverse(text.matches(char::is_uppercase).count()))
    };
    let uninflected_forms = forms.iter().filter(|(_, last_word)| !has_turkish_case_ending(document, last_word));
    uninflected_forms.max_by_key(score_form).map(|(text, _)| collapse_whitespace(text))
}

/// Returns the token at `index`, and the next one, if only a space separates them.
fn get_adjacent_pair(document: &Document, index: usize) -> Option<[Token; 2]> {
    let pair @ [left, right] = *document.tokens.get(index..)?.first_chunk()?;
    (classify_gap(&document.text, left, right) == Gap::Space).then_some(pair)
}

/// Whether the same word precedes or follows most occurrences, as "open" precedes "source project".
fn is_part_of_longer_phrase(document: &Document, table: &WordTable, occurrences: &[Range<usize>]) -> bool {
    let has_dominant_neighbour = |side: usize| {
        let get_neighbour = |range: &Range<usize>| {
            let index = [range.start.checked_sub(1), Some(range.end - 1)][side]?;
            let word = table.words[get_adjacent_pair(document, index)?[side].word as usize];
            (!matches!(word.class, WordClass::Excluded | WordClass::Connector)).then_some(word.key)
        };
        let keys: Vec<u32> = occurrences.iter().filter_map(get_neighbour).collect();
        keys.iter().any(|key| 3 * keys.iter().filter(|&other| other == key).count() > 2 * occurrences.len())
    };
    occurrences.len() > 1 && (has_dominant_neighbour(0) || has_dominant_neighbour(1))
}

/// Whether at least half of the occurrences are where a verb or an adjective would be: "to reduce".
fn is_english_predicate(document: &Document, occurrences: &[Range<usize>]) -> bool {
    let follows_marker = |range: &&Range<usize>| {
        range.start.checked_sub(1).and_then(|index| get_adjacent_pair(document, index)).is_some_and(
            |[previous, first]| {
                VERB_MARKERS.contains(&document.get_word(previous))
                    && document.text[first.range()].starts_with(char::is_lowercase)
            },
        )
    };
    document.profile.code == "en" && 2 * occurrences.iter().filter(follows_marker).count() >= occurrences.len()
}

/// An ending after an apostrophe does not count, since it can be removed.
fn has_turkish_case_ending(document: &Document, word: &str) -> bool {
    document.profile.code == "tr"
        && !word.contains('\'')
        && TURKISH_CASE_ENDINGS.iter().any(|ending| word.ends_with(ending))
        && (document.profile.stem)(word) != word
}
