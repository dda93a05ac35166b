//! Attaches a large initial letter to the first line of its paragraph.

use crate::read::pdf::line::{Line, count_letters};

const MIN_SIZE_RATIO: f32 = 1.8;
/// Each candidate costs a pass over the page.
const MAX_CANDIDATES: usize = 32;

pub fn attach_drop_caps(lines: &mut Vec<Line>) {
    let is_initial = |text: &str| text.len() <= 6 && count_letters(text) == 1 && text.ends_with(char::is_uppercase);
    let mut candidates: Vec<usize> = (0..lines.len()).filter(|&index| is_initial(&lines[index].text)).collect();
    candidates.sort_by(|&a, &b| lines[b].style.size.total_cmp(&lines[a].style.size));
    for index in candidates.into_iter().take(MAX_CANDIDATES) {
        let initial = lines[index].clone();
        let mut beside: Vec<usize> = (0..lines.len()).filter(|&other| is_beside(&lines[other], &initial)).collect();
        beside.sort_by(|&a, &b| lines[a].y.total_cmp(&lines[b].y));
        let Some(&first) = beside.first() else { continue };
        beside.iter().for_each(|&other| lines[other].left = initial.left);
        let has_space = is_separate_word(&initial.text, &lines[first].text, lines);
        let line = std::mem::take(&mut lines[first]);
        lines[first] = Line { text: initial.text, extents: initial.extents, lead_length: 0, ..line };
        lines[first].append(line, has_space);
        lines[index].text.clear();
    }
    lines.retain(|line| !line.text.is_empty());
}

fn is_beside(line: &Line, initial: &Line) -> bool {
    let size = line.style.size;
    initial.style.size > MIN_SIZE_RATIO * size
        && line.text.len() > 6
        && (initial.y - 0.8 * initial.style.size..initial.y + 0.5 * size).contains(&line.y)
        && (initial.right - size..initial.right + 1.5 * size).contains(&line.left)
}

/// "A" and "I" can be words. They are if the next word also occurs alone on the page, and the joined word does not.
fn is_separate_word(initial: &str, text: &str, lines: &[Line]) -> bool {
    let next_word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    let count_word = |word: &str| {
        let words = lines.iter().flat_map(|line| line.text.split(|c: char| !c.is_alphabetic()));
        words.filter(|other| other.eq_ignore_ascii_case(word)).count()
    };
    matches!(initial, "A" | "I")
        && next_word.len() > 1
        && count_word(next_word) > 1
        && count_word(&[initial, next_word].concat()) == 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::pdf::fixtures::{create_line, get_texts};

    fn attach_drop_cap(initial: &str, first: &str, second: &str) -> Vec<Line> {
        let mut initial = Line { right: 115.0, ..create_line(initial, 90.0, 112.0) };
        initial.style.size = 30.0;
        let mut lines = vec![create_line(first, 117.0, 100.0), create_line(second, 117.0, 112.0), initial];
        attach_drop_caps(&mut lines);
        lines
    }

    #[test]
    fn the_initial_joins_the_first_word() {
        let lines = attach_drop_cap("S", "alt marshes store", "more carbon.");
        assert_eq!(get_texts(&lines), ["Salt marshes store", "more carbon."]);
        assert_eq!([lines[0].left, lines[1].left], [90.0; 2]);
    }

    #[test]
    fn a_one_letter_word_stays_separate() {
        assert_eq!(attach_drop_cap("A", "marsh is wet, and", "this marsh is old.")[0].text, "A marsh is wet, and");
    }
}
