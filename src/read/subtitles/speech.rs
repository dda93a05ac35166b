//! Converts cues to timed fragments of speech: finds the speakers, and removes the repeats of rolling captions.

use rustc_hash::FxHashMap;

use super::cues::Cue;
use super::markup::{Line, parse_lines};
use crate::lang::{WordList, get_profile};
use crate::read::structure::has_end_mark;
use crate::unicode::chars::{is_all_uppercase, truncate_chars};

/// The number of lines that rolling captions keep on screen.
const MAX_ROLLING_LINES: usize = 4;
const MAX_NAME_WORDS: usize = 4;
const MAX_NAME_CHARS: usize = 40;
/// A mixed-case label that occurs this often is a name, not the start of a sentence.
const MIN_LABEL_COUNT: usize = 3;

pub struct Fragment {
    pub text: String,
    /// In seconds.
    pub time: f64,
    /// The seconds without a cue on screen before this fragment.
    pub gap: f64,
    pub speaker: Option<String>,
    pub starts_paragraph: bool,
}

pub fn extract_fragments(cues: Vec<Cue>) -> Vec<Fragment> {
    let mut cue_lines: Vec<Vec<Line>> = cues.iter().map(|cue| parse_lines(&cue.lines)).collect();
    remove_rolling_repeats(&mut cue_lines);
    let mut turns = TurnTracker::new(&cue_lines);
    let (mut fragments, mut previous_end, mut starts_paragraph) = (Vec::new(), 0.0, true);
    for (cue, lines) in cues.iter().zip(&cue_lines) {
        let mut time = cue.start;
        for line in lines {
            let (text, is_new_turn) = turns.strip_speaker(line);
            starts_paragraph |= is_new_turn;
            let words: Vec<&str> = text.split_whitespace().collect();
            let label_word_count = line.text.split_whitespace().count() - words.len();
            let mut start = 0;
            for &(end, next_time) in line.word_times.iter().chain(&[(usize::MAX, f64::NAN)]) {
                let end = end.saturating_sub(label_word_count).clamp(start, words.len());
                if end > start {
                    let (text, gap, speaker) =
                        (words[start..end].join(" "), time - previous_end, turns.speaker.clone());
                    fragments.push(Fragment { text, time, gap, speaker, starts_paragraph });
                    (start, previous_end, starts_paragraph) = (end, cue.end, false);
                }
                time = time.max(next_time);
            }
        }
    }
    fragments
}

/// Automatic captions scroll, so each cue starts with the last lines of the previous one. In other files a repeated
/// line was spoken twice.
fn remove_rolling_repeats(cue_lines: &mut [Vec<Line>]) {
    let overlaps: Vec<_> = cue_lines.windows(2).map(|pair| find_overlap(&pair[0], &pair[1])).collect();
    let overlap_count = overlaps.iter().flatten().count();
    if overlap_count < 2 || overlap_count * 3 < overlaps.len() {
        return;
    }
    for (lines, overlap) in cue_lines[1..].iter_mut().zip(overlaps) {
        let Some((line_count, byte_count)) = overlap else { continue };
        lines.drain(..line_count - 1);
        let word_count = lines[0].text.drain(..byte_count).as_str().split_whitespace().count();
        lines[0].word_times.iter_mut().for_each(|(index, _)| *index = index.saturating_sub(word_count));
    }
}

/// Returns the number of lines that `next` repeats, and the repeated length of the last one, which may have grown.
fn find_overlap(previous: &[Line], next: &[Line]) -> Option<(usize, usize)> {
    let (last, earlier) = previous.split_last().filter(|(last, _)| !last.text.is_empty())?;
    let is_repeated = |&count: &usize| {
        next[count - 1].text.strip_prefix(&last.text).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
            && earlier.iter().rev().zip(next[..count - 1].iter().rev()).all(|(old, new)| old.text == new.text)
    };
    let line_count = (1..=previous.len().min(next.len()).min(MAX_ROLLING_LINES)).rfind(is_repeated)?;
    Some((line_count, last.text.len()))
}

struct TurnTracker<'a> {
    label_counts: FxHashMap<&'a str, usize>,
    /// Whether the first line has a label, which shows that the file names its speakers this way.
    is_labelled: bool,
    follows_sentence: bool,
    speaker: Option<String>,
}

impl<'a> TurnTracker<'a> {
    fn new(cue_lines: &'a [Vec<Line>]) -> Self {
        let mut labels = cue_lines
            .iter()
            .flatten()
            .map(|line| split_label(strip_turn_marker(&line.text).unwrap_or(&line.text)))
            .peekable();
        let is_labelled = labels.peek().is_some_and(Option::is_some);
        let mut label_counts = FxHashMap::default();
        labels.flatten().for_each(|(name, _)| *label_counts.entry(name).or_default() += 1);
        Self { label_counts, is_labelled, follows_sentence: true, speaker: None }
    }

    /// Returns the spoken text of `line`, and whether it starts a turn.
    fn strip_speaker(&mut self, line: &'a Line) -> (&'a str, bool) {
        let unmarked = strip_turn_marker(&line.text);
        let mut text = unmarked.unwrap_or(&line.text);
        // Some captions use a dash to continue a sentence.
        let has_marker = unmarked.is_some()
            && (self.follows_sentence || !text.starts_with(char::is_lowercase) || line.text.starts_with('>'));
        let mut name = line.voice.as_deref().map(|name| truncate_chars(name, 2 * MAX_NAME_CHARS));
        if let Some((label, rest)) = split_label(text)
            .filter(|(label, _)| name.is_none_or(|name| name == *label) && self.is_name(label, has_marker))
        {
            (name, text) = (Some(label), rest);
        }
        let is_new_turn = if name.is_some() { name != self.speaker.as_deref() } else { has_marker };
        if is_new_turn {
            self.speaker = name.map(str::to_owned);
        }
        if !text.is_empty() {
            self.follows_sentence = has_end_mark(text);
        }
        (text, is_new_turn)
    }

    fn is_name(&self, label: &str, has_marker: bool) -> bool {
        let is_capitalized = label.split(' ').all(|word| !word.starts_with(char::is_lowercase));
        self.label_counts.get(label).is_some_and(|&count| count >= MIN_LABEL_COUNT)
            && (is_capitalized || self.is_labelled)
            || is_capitalized && (has_marker || self.follows_sentence && (self.is_labelled || is_all_uppercase(label)))
    }
}

/// Strips the ">>" or dash that marks a change of speaker. "-5" is a number.
fn strip_turn_marker(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let after_dash = || {
        text.strip_prefix(['-', '–', '—', '‐'])
            .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
    };
    Some(text.strip_prefix(">>").or_else(after_dash)?.trim_start_matches(['>', ' ']))
}

/// Splits "Name: text". A field name such as "NOTE" is not a label.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = text.split_once(':')?;
    let is_label = label.starts_with(char::is_alphabetic)
        && (rest.is_empty() || rest.starts_with(' '))
        && !label.contains(['?', '!', '"'])
        && label.chars().count() <= MAX_NAME_CHARS
        && label.split(' ').count() <= MAX_NAME_WORDS;
    let is_field_name = || get_profile("und").get_lists(label).has(WordList::FieldName);
    (is_label && !is_field_name()).then(|| (label.trim_end(), rest.trim_start()))
}
