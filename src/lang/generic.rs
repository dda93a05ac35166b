//! The profile for other languages: no stop words, and a six-character prefix as the stem.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::lexicon::Lexicon;
use super::profile::{Ordinals, Profile};
use crate::unicode::chars::truncate_chars;

pub static PROFILE: Profile = Profile {
    code: "und",
    lexicon: LazyLock::new(|| Lexicon::parse(include_str!("../../data/generic.txt"))),
    dotless_i: false,
    ordinals: Ordinals::Unknown,
    stem,
    uninflect: |word| word.into(),
    background: None,
};

/// Stems the longest apostrophe-separated part: "l'école", "Anna's".
fn stem(word: &str) -> Cow<'_, str> {
    if word.starts_with(char::is_numeric) {
        return word.into();
    }
    let core = word.rsplit('\'').max_by_key(|part| part.len());
    truncate_chars(core.unwrap_or(word), 6).into()
}
