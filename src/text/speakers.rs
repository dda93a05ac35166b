//! Finds the speaker turns of a transcript: "Ann: …", "[00:12] **Dr. Lee (Chair):** …".

use std::ops::Range;

use super::line_breaks::split_lines;
use super::sentences::get_end_marks;
use super::vocabulary::Vocabulary;
use crate::lang::{WordList, get_profile};
use crate::unicode::chars::{
    get_first_token, get_last_token, is_space, is_word_character, starts_lowercase, starts_uppercase, trim_range,
    trim_spaces,
};
use crate::unicode::scanner::find_char;
use crate::unicode::word_map::WordKey;

/// A label may have a time before the name and a role after it.
const MAX_LABEL_BYTES: usize = 160;
const MAX_NAME_BYTES: usize = 48;
const MAX_NAME_WORDS: usize = 4;
/// Text with fewer lowercase words and no end mark is probably the value of a field.
const MIN_UTTERANCE_WORDS: usize = 4;
/// Longer text is probably a section.
const MAX_UTTERANCE_BYTES: usize = 2000;

/// Returns the range of each turn's label, without its colon. It is empty unless two speakers have two turns each
/// and over 40% of the labels recur and precede an utterance, which excludes glossaries and forms.
pub fn find_turns(text: &str) -> Vec<Range<usize>> {
    // Fast path: most texts have too few colons for four turns.
    if (0..4).try_fold(0, |offset, _| Some(find_colon(text, offset)?.end)).is_none() {
        return Vec::new();
    }
    let (labels, names) = find_labels(text);
    let get_id = |label: &Range<usize>| {
        let name = parse_speaker(&text[label.clone()])?;
        Some(names.find(WordKey::new(name))? as usize)
    };
    let mut counts = vec![0_usize; names.len()];
    let ids: Vec<usize> =
        labels.iter().map(|label| get_id(label).inspect(|&id| counts[id] += 1).unwrap_or(usize::MAX)).collect();
    let get_count = |index: usize| ids.get(index).map_or(2, |&id| counts.get(id).copied().unwrap_or(0));
    let mut turns = Vec::new();
    let mut utterance_count = 0;
    for (index, label) in labels.iter().enumerate() {
        let count = get_count(index);
        let end = labels.get(index + 1).map_or(text.len(), |next| next.start);
        utterance_count += usize::from(count > 1 && is_utterance(&text[label.end..end]));
        // A name that occurs once is a speaker only between the turns of recurring speakers.
        if count > 1 || (count == 1 && get_count(index.wrapping_sub(1)) > 1 && get_count(index + 1) > 1) {
            turns.push(label.clone());
        }
    }
    if counts.iter().filter(|&&count| count > 1).count() < 2 || utterance_count * 5 <= labels.len() * 2 {
        turns.clear();
    }
    turns
}

fn is_utterance(text: &str) -> bool {
    text.len() <= MAX_UTTERANCE_BYTES
        && (!get_end_marks(text).is_empty() || count_tokens(text, starts_lowercase) >= MIN_UTTERANCE_WORDS)
}

#[inline(never)]
pub fn count_tokens(text: &str, predicate: fn(&str) -> bool) -> usize {
    text.split(is_space).filter(|token| predicate(token)).count()
}

/// Returns the candidate labels, and the names of those that start a sentence.
fn find_labels(text: &str) -> (Vec<Range<usize>>, Vocabulary) {
    let (mut labels, mut names) = (Vec::new(), Vocabulary::default());
    let (mut previous_line, mut follows_label) = ("", false);
    for range in split_lines(text) {
        let Range { start, end } = trim_range(text, range);
        let line = &text[start..end];
        let mut offset = 0;
        let label_count = labels.len();
        while let Some(colon) = find_colon(line, offset) {
            // Markdown joins consecutive lines, so a line that starts with a label may contain more of them.
            let label_start = if offset == 0 { 0 } else { find_name_start(line, offset, colon.start) };
            match parse_speaker(&line[label_start..colon.start]) {
                Some(name) => {
                    let before = if offset == 0 { previous_line } else { &line[offset..label_start] };
                    if before.is_empty() || (offset == 0 && follows_label) || !get_end_marks(before).is_empty() {
                        names.add(WordKey::new(name));
                    }
                    labels.push(start + label_start..start + colon.start);
                }
                None if offset == 0 => break,
                None => {}
            }
            offset = colon.end;
        }
        (previous_line, follows_label) = (line, labels.len() > label_count);
    }
    (labels, names)
}

/// Finds the next colon that can end a label, unlike those in "12:30" and "https://".
pub fn find_colon(line: &str, mut offset: usize) -> Option<Range<usize>> {
    loop {
        let (start, c) = find_char(line, offset, |window| window.is(b':') | window.is(0xef))?;
        offset = start + c.len_utf8();
        if c == '：' || (c == ':' && line[offset..].starts_with(|c| is_space(c) || c == '*')) {
            return Some(start..offset);
        }
    }
}

/// Returns the start of the capitalised words that end `line[min_start..end]`.
fn find_name_start(line: &str, min_start: usize, end: usize) -> usize {
    let mut start = end;
    while let before = trim_spaces(&line[min_start..start])
        && let word = get_last_token(before)
        && word.len() < before.len()
        && starts_uppercase(word)
        && (word.ends_with(is_word_character) || is_listed(word.trim_end_matches('.'), WordList::Title))
    {
        start = trim_range(line, min_start..start).end - word.len();
    }
    start
}

/// Returns the name in `label`, or `None` if it is not a plausible speaker.
pub fn parse_speaker(label: &str) -> Option<&str> {
    let start = label.find(char::is_alphabetic).filter(|_| label.len() <= MAX_LABEL_BYTES)?;
    let name = &label[start..];
    let name = name[..name.find(['(', '[']).unwrap_or(name.len())].trim_end_matches(|c| !is_word_character(c));
    let first_word = get_first_token(name);
    let is_name = name.len() <= MAX_NAME_BYTES
        && !label.starts_with('#')
        && !name.contains([',', ';', ':'])
        && count_tokens(name, |_| true) <= MAX_NAME_WORDS
        && !starts_lowercase(first_word)
        && !starts_lowercase(get_last_token(name))
        && !is_listed(first_word, WordList::FieldName);
    is_name.then_some(name)
}

/// Labels are often in another language than the text, so this uses the shared lists.
fn is_listed(word: &str, list: WordList) -> bool {
    get_profile("und").get_lists(word).has(list)
}

/// Returns the turns of `turns` that start in `range`.
pub fn get_turns_in<'a>(turns: &'a [Range<usize>], range: &Range<usize>) -> &'a [Range<usize>] {
    let count_before = |offset: usize| turns.partition_point(|turn| turn.start < offset);
    &turns[count_before(range.start)..count_before(range.end)]
}

/// Whether the line or paragraph at `range` starts with a turn.
pub fn starts_with_turn(turns: &[Range<usize>], range: &Range<usize>) -> bool {
    get_turns_in(turns, range).first().is_some_and(|turn| turn.start == range.start)
}
