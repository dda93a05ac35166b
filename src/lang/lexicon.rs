//! The word lists of one language, read from `data/`.

use strum::EnumString;

use crate::unicode::word_map::{WordKey, WordMap};

/// A section of a file in `data/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum WordList {
    /// Stop words. A capitalised one also indicates a sentence start.
    Stop,
    /// Stop words that are also common in another European language.
    AmbiguousStop,
    /// Stop words that, capitalised after an abbreviation, are more likely a name: "George F. Will".
    Name,
    PositiveCue,
    NegativeCue,
    Adverb,
    /// Weekdays and months.
    Calendar,
    /// Weekdays and months that are also ordinary words: "may", "pazar".
    AmbiguousCalendar,
    /// Words that disambiguate the preceding word as a date: "pazar günü".
    CalendarContext,
    /// Abbreviations that, when capitalised, precede a name and never end a sentence: "Dr."
    Title,
    /// Abbreviations that never end a sentence: "e.g."
    Connector,
    /// Words that are abbreviations when a number follows: "No. 5".
    BeforeNumber,
    /// Abbreviations that end a sentence only before a capitalised stop word: "Inc."
    Abbreviation,
    /// Abbreviations that end a sentence before any capital: "etc."
    Closing,
    /// Words that are abbreviations when capitalised and followed by a number or another abbreviation: "Fed. R."
    Citation,
    /// Words after which a number with a full stop is an ordinal: "ihren 8. Lauf".
    BeforeOrdinal,
    /// Words before which a number with a full stop is an ordinal: "3. Oktober".
    AfterOrdinal,
    /// Words that indicate a sentence start when capitalised, in languages without `Stop`.
    Opener,
    /// Words that start a label other than a speaker's: "Note:".
    FieldName,
    /// Words after which a letter or number is a label, not an initial or ordinal: "vitamin C."
    Label,
    /// Reporting verbs and particles, which continue a sentence after a quotation: "diye", "asked".
    Reporting,
    /// Sentence-initial words that link to the previous sentence: "But".
    Connective,
    /// Sentence-initial words whose referent is in a previous sentence: "He".
    Anaphor,
    /// Exceptions to `Anaphor`: "This year".
    NonAnaphor,
    /// Attributions to a pronoun: "she said".
    UnnamedSpeaker,
    /// The label of a caption or credit: "Photo", "Figure".
    Caption,
    /// Phrases of site notices: "uses cookies".
    Notice,
    /// Headings that start back matter: "References".
    BackMatter,
}

/// A bitset of `WordList`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WordListSet(u32);

impl WordListSet {
    /// Flags for the first and second word of a listed phrase.
    const STARTS_PHRASE: u32 = 1 << 31;
    const SECOND_IN_PHRASE: u32 = 1 << 30;
    /// The flag for the first three bytes of a weekday or month.
    const CALENDAR_PREFIX: u32 = 1 << 29;

    pub fn has(self, list: WordList) -> bool {
        self.0 & (1 << list as u32) != 0
    }

    pub fn has_any(self, lists: &[WordList]) -> bool {
        lists.iter().any(|&list| self.has(list))
    }

    pub fn starts_phrase(self) -> bool {
        self.0 & Self::STARTS_PHRASE != 0
    }

    pub fn is_second_in_phrase(self) -> bool {
        self.0 & Self::SECOND_IN_PHRASE != 0
    }
}

/// A multi-word entry.
struct Phrase {
    list: WordList,
    words: Vec<&'static str>,
}

#[derive(Default)]
pub struct Lexicon {
    /// The bits of each word's `WordListSet`.
    words: WordMap,
    /// Maps a first word to its index in `phrases`.
    phrase_indexes: WordMap,
    phrases: Vec<Vec<Phrase>>,
}

impl Lexicon {
    /// Parses the shared lists and those in `data`.
    pub fn parse(data: &'static str) -> Self {
        let mut lexicon = Self::default();
        for (list, entry) in parse_word_lists(&[include_str!("../../data/common.txt"), data]) {
            if matches!(list, WordList::Calendar | WordList::AmbiguousCalendar) {
                lexicon.add_flag(&entry[..3], WordListSet::CALENDAR_PREFIX);
            }
            if let Some((first, _)) = entry.split_once(' ') {
                let words: Vec<_> = entry.split(' ').collect();
                lexicon.add_flag(words[1], WordListSet::SECOND_IN_PHRASE);
                lexicon.add_flag(first, WordListSet::STARTS_PHRASE);
                let index =
                    *lexicon.phrase_indexes.get_or_insert(WordKey::new(first), lexicon.phrases.len() as u32) as usize;
                lexicon.phrases.resize_with(lexicon.phrases.len().max(index + 1), Vec::new);
                lexicon.phrases[index].push(Phrase { list, words });
            } else {
                lexicon.add_flag(entry, 1 << list as u32);
            }
        }
        lexicon
    }

    fn add_flag(&mut self, word: &'static str, flag: u32) {
        *self.words.get_or_insert(WordKey::new(word), 0) |= flag;
    }

    /// `word` must be folded.
    pub fn get_lists(&self, word: WordKey) -> WordListSet {
        WordListSet(self.words.get(word).unwrap_or(0))
    }

    /// A prefix check that lets most words skip suffix stripping.
    pub fn has_calendar_prefix(&self, key: WordKey) -> bool {
        key.word.get(..3).is_some_and(|prefix| self.get_lists(key.derive(prefix)).0 & WordListSet::CALENDAR_PREFIX != 0)
    }

    /// Returns the lists and the word count of the longest phrase that is a prefix of `words`.
    pub fn find_longest_phrase<'a>(
        &self,
        mut words: impl Iterator<Item = &'a str> + Clone,
    ) -> Option<(WordListSet, usize)> {
        let mut best_match = None;
        let index = self.phrase_indexes.get(WordKey::new(words.next()?))?;
        let second_word = words.next()?;
        for phrase in self.phrases[index as usize].iter().filter(|phrase| phrase.words[1] == second_word) {
            let length = phrase.words.len();
            if words.clone().take(length - 2).eq(phrase.words[2..].iter().copied()) {
                let (lists, max_length) = best_match.get_or_insert((WordListSet::default(), length));
                if length > *max_length {
                    (*lists, *max_length) = (WordListSet::default(), length);
                }
                lists.0 |= u32::from(length == *max_length) << phrase.list as u32;
            }
        }
        best_match
    }
}

/// Returns each comma-separated entry of `file` with the name of its `[section]`.
pub fn parse_entries(file: &'static str) -> Vec<(&'static str, &'static str)> {
    let (mut entries, mut section) = (Vec::new(), "");
    for line in file.split('\n').filter(|line| !line.starts_with('#')) {
        for entry in line.split(',').map(str::trim_ascii).filter(|entry| !entry.is_empty()) {
            match entry.strip_prefix('[') {
                Some(name) => section = &name[..name.len() - 1],
                None => entries.push((section, entry)),
            }
        }
    }
    entries
}

fn parse_word_lists(files: &[&'static str]) -> impl Iterator<Item = (WordList, &'static str)> {
    let entries = files.iter().flat_map(|file| parse_entries(file));
    entries.map(|(section, entry)| (section.parse().expect("a section is named after a WordList"), entry))
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;

    #[test]
    fn word_lists_have_minimum_sizes_and_lowercase_entries() {
        use WordList::*;
        let english = include_str!("../../data/english.txt");
        for data in [english, include_str!("../../data/turkish.txt")] {
            let count = |lists: &[WordList]| {
                let listed =
                    parse_word_lists(&[data]).collect::<Vec<_>>().into_iter().filter(|(list, _)| lists.contains(list));
                listed.map(|(_, entry)| entry).collect::<FxHashSet<_>>().len()
            };
            assert!(count(&[Stop]) >= 150);
            assert!(count(&[Title, Connector, BeforeNumber, Abbreviation, Closing]) >= 60);
            for list in [PositiveCue, NegativeCue, Adverb] {
                assert!(count(&[list]) >= 25, "{list:?}");
            }
        }
        let [turkish, common, generic] = [
            include_str!("../../data/turkish.txt"),
            include_str!("../../data/common.txt"),
            include_str!("../../data/generic.txt"),
        ];
        for data in [english, turkish, common, generic] {
            for (_, entry) in parse_word_lists(&[data]) {
                assert!(!entry.is_empty() && entry == entry.to_lowercase(), "{entry:?}");
                assert!(!entry.contains(['\n', 'ý', 'þ', 'ð', '\u{307}']), "{entry:?}");
            }
        }
    }
}
