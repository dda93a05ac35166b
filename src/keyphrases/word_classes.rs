//! Decides where in a phrase each word may occur, and groups the inflected forms of a word.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::lang::WordList;
use crate::text::Document;
use crate::unicode::chars::{is_unspaced, truncate_chars};
use crate::unicode::scanner::WINDOW_BYTES;
use crate::unicode::word_map::{WordKey, WordMap};

/// The endings of Turkish finite verbs, participles and converbs, in words of at least `MIN_VERB_BYTES`.
const TURKISH_VERB_ENDINGS: &str = "dır dir dur dür ştır ştir ştur ştür ktır ktir yor yorum yoruz yorlar yordu mış miş \
    muş müş arak erek acak ecek ılan ilen ulan ülen anan enen ınan unan ayan eyen ığı iği uğu ığını iğini uğunu cağı \
    ceği mak mek rken ilir ılır lması lmesi nması nmesi nız niz nuz cağım ceğim dık dik ayın eyin rsa rse ndı ndi ldı ldi";
const MIN_VERB_BYTES: usize = 7;
/// In a longer text, the words that occur once are excluded unexamined; they are about half of the vocabulary.
const MAX_SHORT_TEXT_TOKENS: usize = 200;
/// The frequent function characters of Chinese.
const FUNCTION_CHARACTERS: &str = "的了是在和与及或也都就而被把这那其我你他她它们有不为对从个之";

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum WordClass {
    /// Never in a phrase, except as part of a hyphenated compound.
    Excluded,
    /// Only between two other words: "of".
    Connector,
    /// Never last: "new".
    Modifier,
    /// Never alone: "data".
    Generic,
    Content,
}

/// Each entry is keyed by the code in its section header and a word.
static LISTED_CLASSES: LazyLock<FxHashMap<(&str, &str), WordClass>> = LazyLock::new(|| {
    let (mut classes, mut code, mut class) = (FxHashMap::default(), "", WordClass::Excluded);
    for line in include_str!("../../data/keyphrase-words.txt").lines().filter(|line| !line.starts_with('#')) {
        match line.strip_prefix('[').and_then(|header| header.strip_suffix(']')?.split_once(' ')) {
            Some(header) => (code, class) = (header.0, header.1.parse().expect("a section is named after a WordClass")),
            None => classes.extend(line.split_ascii_whitespace().map(|word| ((code, word), class))),
        }
    }
    classes
});

/// `TURKISH_VERB_ENDINGS`, indexed by last byte.
static VERB_ENDING_INDEX: LazyLock<[Vec<&str>; 256]> = LazyLock::new(|| {
    let mut index = [const { Vec::new() }; 256];
    TURKISH_VERB_ENDINGS.split(' ').for_each(|ending| index[get_last_byte(ending)].push(ending));
    index
});

fn get_last_byte(word: &str) -> usize {
    word.bytes().next_back().map_or(0, usize::from)
}

#[derive(Clone, Copy)]
pub struct WordInfo {
    pub class: WordClass,
    /// The ID of its approximate stem, below `WordTable::key_count`.
    pub key: u32,
}

pub struct WordTable {
    /// Indexed by word ID.
    pub words: Vec<WordInfo>,
    pub key_count: usize,
}

impl WordTable {
    pub fn new(document: &Document) -> Self {
        let code = document.profile.code;
        let (mut keys, mut key_count) = (WordMap::with_capacity(document.words.len()), 0);
        let to_info = |word| {
            let key = *keys.get_or_insert(get_key(code, word), key_count as u32);
            key_count += usize::from(key as usize == key_count);
            WordInfo { class: WordClass::Excluded, key }
        };
        let mut words: Vec<WordInfo> = document.words.iter_keys().map(to_info).collect();
        let mut key_counts = vec![0_u32; key_count];
        document.tokens.iter().for_each(|token| key_counts[words[token.word as usize].key as usize] += 1);
        let min_count = if document.tokens.len() > MAX_SHORT_TEXT_TOKENS { 2 } else { 1 };
        for (id, (info, lists)) in words.iter_mut().zip(&document.lists).enumerate() {
            if key_counts[info.key as usize] >= min_count {
                let word = document.words.get(id);
                if !lists.has_any(&[WordList::Stop, WordList::Adverb, WordList::Calendar]) || word == "of" {
                    info.class = classify_word(code, word);
                }
            }
        }
        Self { words, key_count }
    }
}

/// Removes an English possessive or a Turkish case ending that follows an apostrophe.
pub fn strip_apostrophe_suffix<'a>(code: &str, word: &'a str) -> &'a str {
    match word.rsplit_once(['\'', '’']) {
        Some((base, suffix)) if code == "tr" || suffix.eq_ignore_ascii_case("s") => base,
        _ => word,
    }
}

/// Returns the approximate stem of a folded word.
#[inline]
pub fn get_key<'a>(code: &str, mut key: WordKey<'a>) -> WordKey<'a> {
    if key.window.is(b'\'') != 0 || key.word.len() > WINDOW_BYTES {
        key = key.derive(strip_apostrophe_suffix(code, key.word));
    }
    let word = key.word;
    match code {
        "en" if word.len() > 3 => {
            key.derive(word.strip_suffix("ies").or_else(|| word.strip_suffix(['s', 'y'])).unwrap_or(word))
        }
        "tr" => key.truncate_chars(5),
        _ => key.truncate_chars(6),
    }
}

fn classify_word(code: &str, word: &str) -> WordClass {
    let find_class = |word: &str| LISTED_CLASSES.get(&(code, word)).copied();
    if let Some(class) = find_class(word) {
        return class;
    }
    let is_short = |char_count: usize| truncate_chars(word, char_count).len() == word.len();
    if !word.starts_with(char::is_alphabetic) || is_short(1) {
        return WordClass::Excluded;
    }
    match code {
        "en" => match word.strip_suffix('s').and_then(find_class) {
            Some(class) => class,
            None if word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed") => WordClass::Modifier,
            None if word.ends_with("ly") => WordClass::Excluded,
            None if word.len() > 6 && ["ful", "ous", "able", "ible", "ical"].iter().any(|end| word.ends_with(end)) => {
                WordClass::Modifier
            }
            None if is_short(2) => WordClass::Generic,
            None => WordClass::Content,
        },
        "tr" if word.len() >= MIN_VERB_BYTES
            && VERB_ENDING_INDEX[get_last_byte(word)].iter().any(|end| word.ends_with(end)) =>
        {
            // The possessive of a noun in -lık: "güvenliği".
            let is_noun = ["lığı", "liği", "luğu", "lığını", "liğini"].iter().any(|end| word.ends_with(end));
            if is_noun { WordClass::Content } else { WordClass::Excluded }
        }
        "tr" if word.len() >= MIN_VERB_BYTES && (word.ends_with("sal") || word.ends_with("sel")) => WordClass::Modifier,
        "tr" => LISTED_CLASSES.get(&("tr-prefix", truncate_chars(word, 5))).copied().unwrap_or(WordClass::Content),
        _ if word.starts_with(is_unspaced) => {
            let is_function_character = |c: char| ('ぁ'..='ゖ').contains(&c) || FUNCTION_CHARACTERS.contains(c);
            if word.contains(is_function_character) { WordClass::Excluded } else { WordClass::Content }
        }
        // Without a stop list, a short word of an alphabet is taken for a function word.
        _ if (is_short(3) && word < "\u{1100}") || word.contains('\'') => WordClass::Excluded,
        _ => WordClass::Content,
    }
}
