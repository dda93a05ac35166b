//! Stems a Turkish word to the longest known root whose remainder is a valid suffix sequence.
//!
//! Suffix rules alone cannot distinguish "koyun" (sheep) from "koy-un" (of the bay), so `examples/turkish_roots.rs`
//! learns a root dictionary from plain text. For an unknown root, the longest suffix sequence that leaves four
//! letters is stripped.

use std::borrow::Cow;
use std::ops::ControlFlow;

use super::suffixes::{PhoneticContext, State, accepts_suffixes, get_letter_index, is_vowel};
use crate::unicode::word_map::{WordKey, WordMap};

/// In bytes. Longer words are not stemmed, because the cost is quadratic in the length.
const MAX_WORD_LENGTH: usize = 64;
const MIN_UNKNOWN_ROOT_CHARS: usize = 4;

/// Determines which suffixes a root accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WordClass {
    /// Includes adjectives and names.
    Noun,
    /// Written with a trailing hyphen in the list of roots.
    Verb,
}

/// Maps a root without its last letter to two bitmasks of last letters, for nouns and for verbs. Suffixes mostly
/// alter that letter, so one lookup covers every candidate at a split offset.
pub(super) struct RootDictionary {
    /// Indexes into `masks`.
    prefixes: WordMap,
    masks: Vec<[u64; 2]>,
}

impl RootDictionary {
    pub fn parse(data: &'static str) -> Self {
        let (mut prefixes, mut masks) = (WordMap::default(), Vec::<[u64; 2]>::new());
        for entry in data.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_ascii_whitespace) {
            let (root, class) =
                entry.strip_suffix('-').map_or((entry, WordClass::Noun), |verb| (verb, WordClass::Verb));
            let (prefix, last) = split_last(root).expect("a root has letters");
            let index = *prefixes.get_or_insert(WordKey::new(prefix), masks.len() as u32) as usize;
            masks.resize(masks.len().max(index + 1), [0; 2]);
            masks[index][class as usize] |= 1 << get_letter_index(last).expect("a Turkish letter");
        }
        Self { prefixes, masks }
    }

    fn get_masks(&self, prefix: WordKey) -> Option<[u64; 2]> {
        self.prefixes.get(prefix).map(|index| self.masks[index as usize])
    }

    pub fn stem<'a>(&self, word: &'a str) -> Cow<'a, str> {
        // What follows an apostrophe is always a suffix.
        let word = &word[..word.bytes().position(|byte| byte == b'\'').unwrap_or(word.len())];
        if word.len() > MAX_WORD_LENGTH || word.bytes().any(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()) {
            return word.into();
        }
        let key = WordKey::new(word);
        let get_root_filter = |prefix: &str| {
            self.get_masks(key.derive(prefix))
                .map(|masks| move |last, class| mask_contains(masks[class as usize], last))
        };
        // Many verb roots are also nouns that the dictionary lacks: koy.
        let get_verb_as_noun_filter = |prefix: &str| {
            let ([_, verbs], length) =
                (self.get_masks(key.derive(prefix)).filter(|[_, verbs]| *verbs != 0)?, prefix.len());
            Some(move |last: char, class| {
                class == WordClass::Noun && length + last.len_utf8() > 2 && mask_contains(verbs, last)
            })
        };
        let take_first = |root, _| ControlFlow::Break(root);
        let known_root = visit_roots(word, get_root_filter, take_first).break_value();
        known_root
            .or_else(|| visit_roots(word, get_verb_as_noun_filter, take_first).break_value())
            .unwrap_or_else(|| self.stem_unknown_word(word))
    }

    fn contains_root(&self, root: &str) -> bool {
        split_last(root).is_some_and(|(prefix, last)| {
            self.get_masks(WordKey::new(prefix)).is_some_and(|[nouns, verbs]| mask_contains(nouns | verbs, last))
        })
    }

    fn stem_unknown_word<'a>(&self, word: &'a str) -> Cow<'a, str> {
        let is_root = |&(head, rest): &(&str, &str)| {
            // Few verbs are unknown, so a verb reading requires a suffix sequence of over four letters.
            PhoneticContext::from_root(head).is_some_and(|context| {
                is_valid_inflection(WordClass::Noun, context, rest)
                    || (rest.chars().count() > 4 && is_valid_inflection(WordClass::Verb, context, rest))
            })
        };
        let root = iter_splits(word).skip(MIN_UNKNOWN_ROOT_CHARS - 1).find(is_root).map_or(word, |(head, _)| head);
        // Some forms parse the root's final vowel as a suffix, so it is stripped from all forms, unless the result
        // is another root.
        let root = root
            .strip_suffix(is_vowel)
            .filter(|rest| rest.chars().count() >= MIN_UNKNOWN_ROOT_CHARS && !self.contains_root(rest))
            .unwrap_or(root);
        let devoiced =
            split_last(root).and_then(|(prefix, last)| Some(append_letter(prefix, devoice_consonant(last)?)));
        devoiced.map_or(root.into(), Cow::Owned)
    }
}

fn mask_contains(letters: u64, letter: char) -> bool {
    get_letter_index(letter).is_some_and(|index| letters >> index & 1 == 1)
}

/// Visits every candidate root of `word`, longest first. Given a root without its last letter, `get_filter` returns
/// a predicate on the last letter and class, or `None` if no root has that prefix.
pub fn visit_roots<'a, Filter: Fn(char, WordClass) -> bool, Output>(
    word: &'a str,
    get_filter: impl Fn(&str) -> Option<Filter>,
    mut visit: impl FnMut(Cow<'a, str>, WordClass) -> ControlFlow<Output>,
) -> ControlFlow<Output> {
    for (offset, last) in word.char_indices().rev() {
        let (prefix, (head, rest)) = (&word[..offset], word.split_at(offset + last.len_utf8()));
        let is_valid = |class| {
            PhoneticContext::from_root(head).is_some_and(|context| {
                is_valid_inflection(class, context, rest)
                    || (class == WordClass::Noun
                        && context
                            .as_loan_word()
                            .is_some_and(|loan_context| is_valid_inflection(class, loan_context, rest)))
            })
        };
        if let Some(filter) = get_filter(prefix) {
            for class in [WordClass::Noun, WordClass::Verb] {
                if filter(last, class) && is_valid(class) {
                    visit(head.into(), class)?;
                }
            }
            for class in [WordClass::Noun, WordClass::Verb] {
                if let Some(letter) = restore_last_letter(head, last, rest, class)
                    .filter(|&letter| filter(letter, class) && is_valid(class))
                {
                    visit(append_letter(prefix, letter).into(), class)?;
                }
            }
        }
        if let Some((prefix, last)) = restore_dropped_letter(prefix, last, rest)
            && get_filter(&prefix).is_some_and(|filter| filter(last, WordClass::Noun))
            && is_valid(WordClass::Noun)
        {
            visit(append_letter(&prefix, last).into(), WordClass::Noun)?;
        }
    }
    ControlFlow::Continue(())
}

fn iter_splits(word: &str) -> impl Iterator<Item = (&str, &str)> {
    word.char_indices().map(|(offset, c)| word.split_at(offset + c.len_utf8()))
}

fn is_valid_inflection(class: WordClass, context: PhoneticContext, rest: &str) -> bool {
    match class {
        WordClass::Noun => accepts_suffixes(State::Noun, context, rest),
        WordClass::Verb => accepts_suffixes(State::Verb, context, rest),
    }
}

/// Returns the root's original last letter, if the suffixes `rest` can have altered it to `last`.
fn restore_last_letter(head: &str, last: char, rest: &str, class: WordClass) -> Option<char> {
    // başlı(yor) is başla, di(yecek) is de.
    let progressive = rest.starts_with("yor") && matches!(last, 'ı' | 'i' | 'u' | 'ü');
    if progressive || (rest.starts_with('y') && matches!(head, "di" | "yi")) {
        return PhoneticContext::from_root(head)
            .filter(|_| class == WordClass::Verb)
            .map(PhoneticContext::get_low_vowel);
    }
    devoice_consonant(last).filter(|_| rest.starts_with(is_vowel) && (class == WordClass::Noun || last == 'd'))
}

fn split_last(text: &str) -> Option<(&str, char)> {
    let mut chars = text.chars();
    let last = chars.next_back()?;
    Some((chars.as_str(), last))
}

fn append_letter(prefix: &str, letter: char) -> String {
    let mut word = String::with_capacity(prefix.len() + 2);
    word.push_str(prefix);
    word.push(letter);
    word
}

/// kitab(ı) is kitap, gid(iyor) is git.
fn devoice_consonant(last: char) -> Option<char> {
    match last {
        'b' => Some('p'),
        'c' => Some('ç'),
        'd' => Some('t'),
        'ğ' | 'g' => Some('k'),
        _ => None,
    }
}

/// Reverses vowel elision and consonant doubling: şehr(i) is şehir, hakk(ı) is hak. Returns the root's prefix and
/// last letter.
fn restore_dropped_letter<'a>(prefix: &'a str, last: char, rest: &str) -> Option<(Cow<'a, str>, char)> {
    if is_vowel(last) || !rest.starts_with(is_vowel) || prefix.ends_with(is_vowel) || devoice_consonant(last).is_some()
    {
        return None;
    }
    match prefix.strip_suffix(last) {
        Some(single) => Some((single.into(), last)),
        None => Some((append_letter(prefix, PhoneticContext::from_root(prefix)?.get_high_vowel()).into(), last)),
    }
}

#[cfg(test)]
mod tests {
    use super::super::stem;

    #[test]
    fn forms_share_their_root() {
        for (root, forms) in [
            ("ekonomi", "ekonomi ekonomisi ekonominin ekonomilerde"),
            ("çalış", "çalışacağız çalışıyorsunuz çalıştılar çalışmadı"),
            ("kitap", "kitap kitabı kitaplarımızdan kitaptaki"),
            ("şehir", "şehir şehri şehirlerde"),
            ("başla", "başladı başlıyor başlayacak başlamıyor"),
            ("git", "gitti gidiyor gidebilir"),
            ("saat", "saat saati saatlerde"),
            ("koyun", "koyun koyunlar"),
            ("koy", "koyda"),
            ("ova", "ova ovada"),
        ] {
            for form in forms.split(' ') {
                assert_eq!(stem(form), root, "{form}");
            }
        }
    }

    #[test]
    fn words_with_a_common_prefix_have_distinct_stems() {
        assert_ne!(stem("karakol"), stem("karakter"));
        assert_ne!(stem("başkanlar"), stem("başkalarına"));
    }

    #[test]
    fn unknown_roots_have_their_suffixes_stripped() {
        for form in ["zımbırtısı", "zımbırtılardan", "zımbırtıyla", "zımbırtı'nın"] {
            assert_eq!(stem(form), stem("zımbırtı"), "{form}");
        }
    }
}
