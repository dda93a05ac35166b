//! Automatic captions saved as text. They scroll, so each cue repeats the last lines of the previous one.

use super::quoting::Line;

/// The maximum number of lines that a cue repeats.
const MAX_OVERLAP_LINES: usize = 2;
/// A text with fewer repeated or fewer distinct lines is not treated as captions.
const MIN_LINE_COUNT: usize = 3;

/// If at least a third of `lines` are repeats, removes them and the blank lines between cues, and returns true.
pub fn remove_repeated_lines(lines: &mut Vec<Line>) -> bool {
    let mut distinct: Vec<Line> = Vec::new();
    let mut repeat_count = 0;
    for line in lines.iter().filter(|line| !line.is_blank()) {
        let is_repeat =
            distinct.iter().rev().take(MAX_OVERLAP_LINES).any(|other| other.text.trim() == line.text.trim());
        // The rules of a table also repeat.
        if is_repeat && line.text.contains(char::is_alphabetic) {
            repeat_count += 1;
        } else {
            distinct.push(*line);
        }
    }
    let is_captions = repeat_count.min(distinct.len()) >= MIN_LINE_COUNT && repeat_count * 2 >= distinct.len();
    if is_captions {
        *lines = distinct;
    }
    is_captions
}
