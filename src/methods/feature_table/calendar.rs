//! Matches weekday and month names, some of which are also ordinary words.

use crate::lang::{WordList, WordListSet};
use crate::text::{Document, Token};

/// For each word ID, the word lists that contain its uninflected form.
pub struct CalendarMatcher(Vec<WordListSet>);

impl CalendarMatcher {
    pub fn new(document: &Document) -> Self {
        let profile = document.profile;
        let lists = document.words.iter_keys().zip(&document.lists).map(|(word, &lists)| {
            let is_listed = lists.has_any(&[WordList::Calendar, WordList::AmbiguousCalendar]);
            if is_listed || !profile.lexicon.has_calendar_prefix(word) {
                lists
            } else {
                profile.lexicon.get_lists(word.derive(&(profile.uninflect)(word.word)))
            }
        });
        Self(lists.collect())
    }

    pub fn is_date_name(&self, document: &Document, words: &[Token], index: usize, is_uppercase_text: bool) -> bool {
        let lists = self.0[words[index].word as usize];
        if !lists.has(WordList::AmbiguousCalendar) {
            return lists.has(WordList::Calendar);
        }
        let starts_with_char = |index: usize, predicate: fn(char) -> bool| {
            words.get(index).is_some_and(|token| document.text[token.range()].starts_with(predicate))
        };
        // The next word is in `WordList::CalendarContext`, as in "pazar günü".
        let has_date_context =
            words.get(index + 1).is_some_and(|&next| document.get_lists(next).has(WordList::CalendarContext));
        // "May 5", "3 Ocak"
        let is_adjacent_to_number = starts_with_char(index + 1, char::is_numeric)
            || (index > 0 && starts_with_char(index - 1, char::is_numeric));
        // "in May", but neither "May I" nor "Theresa May"
        let is_capitalised_alone = index > 0 && !is_uppercase_text && {
            let follows_stop_word = document.get_lists(words[index - 1]).has(WordList::Stop);
            follows_stop_word || !starts_with_char(index - 1, char::is_uppercase)
        };
        has_date_context
            || (starts_with_char(index, char::is_uppercase) && (is_adjacent_to_number || is_capitalised_alone))
    }
}
