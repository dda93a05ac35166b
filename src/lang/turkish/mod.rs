//! Turkish: dotted and dotless I, dotted ordinals, and a stemmer that parses suffixes.

pub mod stem;
mod suffixes;

use std::borrow::Cow;
use std::sync::LazyLock;

use super::lexicon::Lexicon;
use super::profile::{Ordinals, Profile};
use crate::assets::Asset;
use stem::RootDictionary;

pub(super) static PROFILE: Profile = Profile {
    code: "tr",
    lexicon: LazyLock::new(|| Lexicon::parse(include_str!("../../../data/turkish.txt"))),
    dotless_i: true,
    ordinals: Ordinals::Dotted,
    stem,
    uninflect: stem,
    background: Some(Asset::BackgroundTr),
};

static ROOTS: LazyLock<RootDictionary> =
    LazyLock::new(|| RootDictionary::parse(include_str!("../../../data/turkish-roots.txt")));

fn stem(word: &str) -> Cow<'_, str> {
    ROOTS.stem(word)
}
