//! The language-specific rules, and case folding.

use std::borrow::Cow;
use std::sync::LazyLock;

use unicode_normalization::char::compose;

use super::lexicon::{Lexicon, WordListSet};
use crate::assets::Asset;
use crate::unicode::chars::{is_apostrophe, is_invisible};
use crate::unicode::word_map::WordKey;

/// The rules of one language.
pub struct Profile {
    /// The language's code, or `und` for the generic profile.
    pub code: &'static str,
    pub lexicon: LazyLock<Lexicon>,
    /// Whether I and İ lower-case to ı and i.
    pub(super) dotless_i: bool,
    pub ordinals: Ordinals,
    /// The stem of a folded word.
    pub stem: fn(&str) -> Cow<'_, str>,
    /// Strips plural, possessive and case endings from a folded word, for word list lookup.
    pub uninflect: fn(&str) -> Cow<'_, str>,
    /// The bundled background statistics.
    pub background: Option<Asset>,
}

/// Whether a full stop after a number can make it an ordinal, as in "2. Dünya Savaşı".
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ordinals {
    Dotted,
    NotDotted,
    Unknown,
}

impl Profile {
    /// Returns the canonical form of a word: lowercase, composed accents, expanded ligatures, an ASCII apostrophe
    /// and no invisible characters. `folded` is the buffer used when that differs from the word.
    #[inline]
    #[must_use]
    pub fn fold<'a>(&self, key: WordKey<'a>, folded: &'a mut String) -> WordKey<'a> {
        if is_folded(key) {
            return key;
        }
        self.write_folded(key.word, folded);
        WordKey::new(folded)
    }

    pub fn write_folded(&self, word: &str, folded: &mut String) {
        folded.clear();
        if word.is_ascii() && !(self.dotless_i && word.contains('I')) {
            folded.push_str(word);
            folded.make_ascii_lowercase();
            return;
        }
        let mut chars = word.chars().filter(|&c| !is_invisible(c)).peekable();
        while let Some(mut c) = chars.next() {
            while let Some(&mark) = chars.peek().filter(|&&next| next >= '\u{300}') {
                let Some(composed) = compose(c, mark) else { break };
                c = composed;
                chars.next();
            }
            match c {
                'I' if self.dotless_i => folded.push('ı'),
                _ if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
                'ç' | 'ğ' | 'ı' | 'ö' | 'ş' | 'ü' => folded.push(c),
                'İ' => folded.push('i'),
                // The combining dot that locale-independent lowercasing of İ produces.
                '\u{307}' => {}
                'ς' => folded.push('σ'),
                'ﬀ'..='ﬄ' => folded.push_str(["ff", "fi", "fl", "ffi", "ffl"][c as usize - 'ﬀ' as usize]),
                _ if is_apostrophe(c) => folded.push('\''),
                _ => folded.extend(c.to_lowercase()),
            }
        }
    }

    /// Returns the word lists that contain `word`, which need not be folded.
    pub fn get_lists(&self, word: &str) -> WordListSet {
        self.lexicon.get_lists(self.fold(WordKey::new(word), &mut String::new()))
    }
}

/// Fast path: whether `word` has only digits and lowercase English and Turkish letters.
#[inline(always)]
fn is_folded(WordKey { word, window }: WordKey) -> bool {
    let match_two_bytes = |first: u8, second: u32| (window.is(first) & second >> 1) * 0b11;
    let letters = window.is_between(b'a', b'z')
        | window.is_between(b'0', b'9')
        | match_two_bytes(0xc3, window.is(0xa7) | window.is(0xb6) | window.is(0xbc))
        | match_two_bytes(0xc4, window.is(0x9f) | window.is(0xb1))
        | match_two_bytes(0xc5, window.is(0x9f));
    letters.trailing_ones() as usize == word.len()
}

#[cfg(test)]
mod tests {
    use crate::lang::get_profile;

    fn fold_word(code: &str, word: &str) -> String {
        let mut folded = String::new();
        get_profile(code).write_folded(word, &mut folded);
        folded
    }

    #[test]
    fn casing_follows_the_language() {
        assert_eq!(fold_word("tr", "İLAÇ"), "ilaç");
        assert_eq!(fold_word("tr", "ILIK"), "ılık");
        assert_eq!(fold_word("en", "ILIK"), "ilik");
        assert_eq!(fold_word("en", "İzmir"), "izmir");
    }

    #[test]
    fn equivalent_encodings_fold_to_the_same_string() {
        assert_eq!(fold_word("tr", "I\u{307}LAC\u{327}"), "ilaç");
        assert_eq!(fold_word("tr", "i\u{307}laç"), "ilaç");
        assert_eq!(fold_word("tr", "Edirne’nin"), "edirne'nin");
        assert_eq!(fold_word("en", "ofﬁ\u{ad}cer"), "officer");
    }
}
