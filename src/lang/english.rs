//! English: the original Porter stemmer.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::lexicon::Lexicon;
use super::porter;
use super::profile::{Ordinals, Profile};
use crate::assets::Asset;

pub static PROFILE: Profile = Profile {
    code: "en",
    lexicon: LazyLock::new(|| Lexicon::parse(include_str!("../../data/english.txt"))),
    dotless_i: false,
    ordinals: Ordinals::NotDotted,
    stem,
    uninflect,
    background: Some(Asset::BackgroundEn),
};

pub fn strip_possessive(word: &str) -> &str {
    word.strip_suffix("'s").unwrap_or(word)
}

fn stem(word: &str) -> Cow<'_, str> {
    let word = strip_possessive(word);
    // Porter would stem "u.s" to "u.".
    if word.bytes().any(|byte| byte == b'.') { word.into() } else { porter::stem(word) }
}

fn uninflect(word: &str) -> Cow<'_, str> {
    let word = strip_possessive(word);
    word.strip_suffix('s').unwrap_or(word).into()
}
