//! Decides whether an end mark ends its sentence.

use super::context::{Terminator, get_first_word, get_last_word, take_suffix_while};
use crate::lang::{Ordinals, Profile, WordList, WordListSet};
use crate::unicode::chars::{
    count_visible_chars, is_all_uppercase, is_closer, is_space, is_unambiguous_end_mark, is_unspaced, starts_lowercase,
    starts_uppercase, trim_leading_spaces, truncate_chars,
};

const ABBREVIATIONS: &[WordList] =
    &[WordList::Title, WordList::Connector, WordList::BeforeNumber, WordList::Abbreviation, WordList::Closing];

/// `before` is the text from the sentence start to the end marks.
pub fn is_sentence_boundary(before: &str, terminator: &Terminator, profile: &Profile) -> bool {
    if terminator.marks.ends_with(is_unambiguous_end_mark) {
        // In Japanese, a quotative particle continues the sentence after a quotation.
        return terminator.closers.is_empty() || !terminator.after.starts_with(['と', 'っ']);
    }
    let after = trim_leading_spaces(terminator.after);
    if after.is_empty() {
        return true;
    }
    if terminator.marks == "．" {
        // The full stop of Japanese technical writing is also a decimal point: "３．５".
        return before.ends_with(|c| is_unspaced(c) || is_closer(c));
    }
    // "(!)" and "[...]" are sentence-internal.
    if after.starts_with([',', ';', ':', ')']) || terminator.after.starts_with('.') || before.ends_with(['(', '[']) {
        return false;
    }
    let word = get_last_word(before);
    let next_words = terminator.get_next_words();
    let context = BoundaryContext {
        before,
        word,
        lists: profile.get_lists(word),
        terminator,
        next_words,
        next: get_first_word(next_words),
        profile,
    };
    if after.len() == terminator.after.len() {
        context.is_boundary_without_space()
    } else if starts_lowercase(context.next) && !context.next.contains(char::is_uppercase) {
        context.is_boundary_before_lowercase()
    } else if terminator.marks.contains(['?', '!']) {
        !context.is_reported_speech()
    } else if terminator.marks == "." {
        context.is_boundary_at_full_stop()
    } else {
        context.is_boundary_at_ellipsis()
    }
}

/// An end mark and its adjacent words.
struct BoundaryContext<'a> {
    before: &'a str,
    word: &'a str,
    lists: WordListSet,
    terminator: &'a Terminator<'a>,
    next_words: &'a str,
    next: &'a str,
    profile: &'a Profile,
}

impl BoundaryContext<'_> {
    /// True for "locked.Nobody"; false for "Jane.Doe@example.com", "System.Console" and "Dr.Who".
    fn is_boundary_without_space(&self) -> bool {
        if self.next.starts_with(is_unspaced) {
            return self.terminator.marks.contains(['?', '!']);
        }
        let mut letters = self.next.chars();
        let is_capitalised =
            letters.next().is_some_and(char::is_uppercase) && !letters.as_str().contains(char::is_uppercase);
        let rest = &self.next_words[self.next.len()..];
        let is_in_address = take_suffix_while(self.before, |c| !is_space(c)).contains(['@', '/', '\\', '=', '_'])
            || rest.starts_with(['@', '/', '(', '_'])
            || rest.strip_prefix('.').is_some_and(starts_lowercase)
            || ["Com", "Net", "Org"].contains(&self.next);
        if !is_capitalised || is_in_address || self.terminator.marks.contains("..") {
            return false;
        }
        if self.terminator.marks != "." || self.terminator.closers.ends_with(']') {
            return true;
        }
        let is_lowercase_word = starts_lowercase(self.word) && self.next.len() > 1;
        let after_bracket = self.word.is_empty() && self.next.len() > 1;
        !self.is_abbreviation()
            && !self.word.contains('.')
            && (is_lowercase_word || after_bracket || self.next_starts_sentence())
    }

    /// A following lowercase letter usually continues the sentence, except in all-lowercase text.
    fn is_boundary_before_lowercase(&self) -> bool {
        let has_closer = self.terminator.closers.contains(['"', '\'', '”', '’', '»', '“', ')']);
        let is_ellipsis = self.terminator.marks.len() > 1 && !self.terminator.marks.contains(['?', '!']);
        let starts_parenthetical = trim_leading_spaces(self.terminator.after).starts_with(['(', '-', '–', '—']);
        if has_closer
            || is_ellipsis
            || starts_parenthetical
            || self.profile.get_lists(self.next).has(WordList::Reporting)
        {
            return false;
        }
        if self.terminator.marks != "." {
            // Excludes "Yahoo! in", and an isolated "?" that replaced a character in an encoding conversion.
            let is_in_name = starts_uppercase(self.word) && !is_all_uppercase(self.word);
            return self.terminator.marks.len() > 1 || !(is_in_name || self.word.is_empty());
        }
        if self.is_abbreviation() || self.lists.has_any(ABBREVIATIONS) || self.is_number() || self.is_roman_numeral() {
            return false;
        }
        // An unlisted abbreviation is more probable than a missing capital, unless the word is long or a stop word.
        let known_language = self.profile.ordinals != Ordinals::Unknown;
        starts_lowercase(self.before)
            || (known_language
                && (self.lists.has(WordList::Stop) || self.word.is_empty() || count_visible_chars(self.word) >= 4))
    }

    /// `"Who is it?" Ann asked.` and `"DUR!" DİYE BAĞIRDI.`
    fn is_reported_speech(&self) -> bool {
        if !self.terminator.closers.contains(['"', '\'', '”', '’'])
            || trim_leading_spaces(self.terminator.after).len() != self.next_words.len()
        {
            return false;
        }
        let mut words = truncate_chars(self.next_words, 50).split(is_space).filter(|word| !word.is_empty()).take(3);
        self.profile.get_lists(self.next).has(WordList::Reporting)
            || words.any(|word| {
                word.strip_suffix(['.', ',']).is_some_and(|verb| self.profile.get_lists(verb).has(WordList::Reporting))
            })
    }

    /// Three dots between spaces mark an omission; a fourth dot is a full stop.
    fn is_boundary_at_ellipsis(&self) -> bool {
        let dot_count: usize =
            self.terminator.marks.chars().map(|c| usize::from(c == '.') + 3 * usize::from(c == '…')).sum();
        let is_omission = dot_count == 3 && self.before.ends_with(is_space) && self.terminator.closers.is_empty();
        !is_omission || (self.next != "I" && self.next_starts_sentence())
    }

    fn is_boundary_at_full_stop(&self) -> bool {
        if !self.terminator.closers.is_empty() {
            // "(apples, pears etc.) Monday"
            return !(self.terminator.closers == ")" && self.is_abbreviation()) || self.next_starts_sentence();
        }
        let title = self.lists.has(WordList::Title) && starts_uppercase(self.word);
        let before_number = self.lists.has(WordList::BeforeNumber) && self.next.starts_with(char::is_numeric);
        if self.lists.has(WordList::Closing) {
            starts_uppercase(self.next)
        } else if title || before_number || self.is_in_citation() || self.lists.has(WordList::Connector) {
            false
        } else if self.is_abbreviation() || self.is_ordinal() {
            self.next_starts_sentence()
        } else {
            // A number at the start of a sentence is a section number: "2.1. Methods", "IV. Results".
            !(self.before == self.word && (self.is_number() || self.is_roman_numeral()))
        }
    }

    /// True for "Fed. R. Civ. P." and "Stat. 119"; false for "the Fed. Powell spoke".
    fn is_in_citation(&self) -> bool {
        let is_next_abbreviated = || {
            let lists = self.profile.get_lists(self.next);
            self.next_words[self.next.len()..].starts_with('.')
                && (self.next.len() == 1 || lists.has_any(&[WordList::Citation, WordList::Abbreviation]))
        };
        self.lists.has(WordList::Citation)
            && starts_uppercase(self.word)
            && (self.next.starts_with(char::is_numeric)
                || is_next_abbreviated()
                || (self.before[..self.before.len() - self.word.len()].trim_end_matches(is_space).ends_with('.')
                    && !self.next_starts_sentence()))
    }

    /// A listed abbreviation, an initial, or short parts with dots between them: "U.S", "Ph.D".
    fn is_abbreviation(&self) -> bool {
        let has_case = self.word.starts_with(|c: char| c.is_lowercase() || c.is_uppercase());
        let is_capitalised = starts_uppercase(self.word);
        if self.lists.has_any(&[WordList::Abbreviation, WordList::Connector, WordList::Closing])
            || (is_capitalised && self.lists.has(WordList::Title))
        {
            true
        } else if let Some((_, last)) = self.word.rsplit_once('.') {
            let has_short_parts = self.word.split('.').all(|part| count_visible_chars(part) <= 2);
            has_case
                && (has_short_parts
                    || count_visible_chars(last) == 1
                    || self.profile.get_lists(last).has(WordList::Title))
        } else {
            has_case
                && count_visible_chars(self.word) == 1
                && (is_capitalised || !self.lists.has(WordList::Stop))
                && !self.is_label()
        }
    }

    fn is_number(&self) -> bool {
        !self.word.is_empty() && self.word.chars().all(|c| c.is_ascii_digit() || c == '.')
    }

    fn is_roman_numeral(&self) -> bool {
        !self.word.is_empty() && self.word.chars().all(|c| "IVX".contains(c))
    }

    fn is_ordinal(&self) -> bool {
        let prefix = &self.before[..self.before.len() - self.word.len()];
        // Not a year, a score ("2-1"), a time, a decimal or a percentage.
        let is_standalone = !prefix.ends_with(['-', ':', ',', '/', '%', '$', '€']);
        let is_short_number = self.is_number() && self.word.len() <= 3 && !self.word.contains('.') && is_standalone;
        match self.profile.ordinals {
            Ordinals::Dotted => (is_short_number || self.is_roman_numeral()) && !self.is_label(),
            // "am 3. Oktober", "im 19. Jahrhundert": a short article before, a long noun after.
            Ordinals::Unknown => {
                let previous = self.get_previous_word();
                let has_article = matches!(count_visible_chars(previous), 1..=4)
                    || self.profile.get_lists(previous).has(WordList::BeforeOrdinal);
                is_short_number
                    && ((has_article && count_visible_chars(self.next) > 2)
                        || self.profile.get_lists(self.next).has(WordList::AfterOrdinal))
            }
            Ordinals::NotDotted => false,
        }
    }

    fn get_previous_word(&self) -> &str {
        let prefix = &self.before[..self.before.len() - self.word.len()];
        get_last_word(prefix.strip_suffix(is_space).unwrap_or(""))
    }

    fn is_label(&self) -> bool {
        self.profile.get_lists(self.get_previous_word()).has(WordList::Label)
    }

    /// A capitalised stop word is not part of a name, so it starts a sentence.
    fn next_starts_sentence(&self) -> bool {
        let lists = self.profile.get_lists(self.next);
        // An initial, or "No." in "Pub. L. No. 111".
        let is_abbreviated = (count_visible_chars(self.next) == 1 || lists.has(WordList::BeforeNumber))
            && self.next_words[self.next.len()..].starts_with('.');
        starts_uppercase(self.next)
            && lists.has_any(&[WordList::Stop, WordList::Opener])
            && !lists.has(WordList::Name)
            && !is_abbreviated
    }
}
