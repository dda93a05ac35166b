//! Joins wrapped lines, and decides from the document's other words whether a line-end hyphen belongs to its word.

use rustc_hash::FxHashSet;

use crate::unicode::chars::{is_unspaced, is_word_character, is_zero_width};

const SOFT_HYPHEN: char = '\u{ad}';
const HYPHENS: [char; 3] = ['-', '‐', SOFT_HYPHEN];
/// A document is hyphenated if more than one line in this many ends in a hyphen.
const MAX_LINES_PER_BREAK: usize = 20;
/// A shorter fragment may be a syllable even if it also occurs as a word: "in-come".
const MIN_COMPOUND_PART_CHARS: usize = 4;
/// Parts of English compounds that are rarely syllables of another word.
const COMPOUND_HEADS: &[&str] = &["self", "well"];
const NUMBER_HEADS: &[&str] = &["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const COMPOUND_TAILS: &[&str] =
    &["based", "driven", "friendly", "known", "level", "oriented", "owned", "related", "scale", "specific", "term"];
/// Words that follow a suspended hyphen: "pre- and post-war".
const CONJUNCTIONS: &[&str] = &["and", "or", "und", "oder", "ve", "veya"];

pub struct LineJoiner {
    /// The folded words of the document, excluding the fragments around line-end hyphens.
    words: FxHashSet<String>,
    /// Word processors do not hyphenate by default, and then every line-end hyphen belongs to its word.
    is_hyphenated: bool,
}

impl LineJoiner {
    /// `lines` are all lines of the document, in reading order.
    pub fn new(lines: &[&str]) -> Self {
        let (mut spellings, mut broken_words) = (FxHashSet::default(), Vec::new());
        let mut tail_length = 0;
        for (index, line) in lines.iter().enumerate() {
            let mut rest = &line.trim()[tail_length..];
            let fragments = lines.get(index + 1).and_then(|next| find_broken_word(line, next));
            tail_length = fragments.map_or(0, |(_, tail)| tail.len());
            if let Some((head, tail)) = fragments {
                rest = rest.trim_end_matches(is_in_compound);
                broken_words.push(fold_word(&[head, tail].concat()));
            }
            spellings.extend(rest.split(|c| !is_in_compound(c)));
        }
        let words: FxHashSet<String> = spellings.into_iter().map(fold_word).collect();
        let is_hyphenated = broken_words.len() * MAX_LINES_PER_BREAK > lines.len()
            || broken_words.iter().any(|word| words.contains(word));
        Self { words, is_hyphenated }
    }

    /// Appends `line` to `text`. It first removes a hyphen that breaks a word, or adds a space between words.
    pub fn append_line(&self, text: &mut String, line: &str) {
        let line = line.trim();
        text.truncate(text.trim_end().len());
        match find_broken_word(text, line) {
            Some(_) if text.ends_with(SOFT_HYPHEN) => _ = text.pop(),
            Some((head, tail)) if CONJUNCTIONS.contains(&tail) && !self.has_word(&[head, tail]) => text.push(' '),
            Some((head, tail)) if self.is_compound(head, tail) => {}
            Some(_) => _ = text.pop(),
            None if needs_space(text, line) => text.push(' '),
            None => {}
        }
        text.push_str(line);
    }

    fn has_word(&self, parts: &[&str]) -> bool {
        self.words.contains(&fold_word(&parts.concat()))
    }

    fn is_compound(&self, head: &str, tail: &str) -> bool {
        if self.has_word(&[head, "-", tail]) || head.ends_with(char::is_numeric) || tail.starts_with(char::is_numeric) {
            return true;
        }
        if self.has_word(&[head, tail]) {
            return false;
        }
        let are_parts_words = [head, tail].iter().all(|part| part.chars().count() >= MIN_COMPOUND_PART_CHARS)
            && ((self.has_word(&[head]) && self.has_word(&[tail]))
                || COMPOUND_HEADS.contains(&fold_word(head).as_str())
                || COMPOUND_TAILS.contains(&tail));
        let has_case_change = head.ends_with(char::is_lowercase) && tail.starts_with(char::is_uppercase);
        let is_number_word = NUMBER_HEADS.contains(&fold_word(head).as_str());
        !self.is_hyphenated || is_number_word || are_parts_words || has_case_change || head.contains(HYPHENS)
    }
}

/// Returns the fragments before and after the hyphen, if `line` ends in one and `next` continues the word.
pub fn find_broken_word<'a>(line: &'a str, next: &'a str) -> Option<(&'a str, &'a str)> {
    /// Bounds the lookbehind, so that joining is linear in a paragraph without spaces.
    const MAX_HEAD_CHARS: usize = 40;
    let (line, next) = (line.trim_end().strip_suffix(HYPHENS)?, next.trim_start());
    let head_chars = line.char_indices().rev().take(MAX_HEAD_CHARS).take_while(|&(_, c)| is_in_compound(c));
    let head = &line[head_chars.last()?.0..];
    let tail = next.split(|c| !is_in_word(c)).next()?;
    (head.ends_with(is_in_word) && !tail.is_empty()).then_some((head, tail))
}

fn needs_space(text: &str, line: &str) -> bool {
    let ends_in_joining_mark =
        text.strip_suffix(['—', '–', '/']).is_some_and(|rest| !rest.ends_with(char::is_whitespace));
    !(text.is_empty() || line.is_empty() || ends_in_joining_mark || line.starts_with(is_unspaced))
}

fn is_in_word(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_alphanumeric() } else { is_word_character(c) || is_zero_width(c) }
}

fn is_in_compound(c: char) -> bool {
    is_in_word(c) || HYPHENS.contains(&c)
}

/// Lowercases `word` without knowing its language, so the Turkish I and İ both become i.
fn fold_word(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let normalize_char = |c| match c {
        'İ' | 'ı' => 'i',
        '‐' => '-',
        _ => c,
    };
    word.chars().map(normalize_char).flat_map(char::to_lowercase).collect()
}
