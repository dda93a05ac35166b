//! Removes running heads, running feet and page numbers.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::read::pdf::line::{Line, find_body_style, is_terminated};

/// The number of rows at the top, and at the bottom, that are candidates.
const MAX_EDGE_ROWS: usize = 4;
/// The smallest distance between the baselines of a running head and the body, in ems.
const MIN_SEPARATION: f32 = 1.6;

struct Row {
    page_index: usize,
    line_indexes: Vec<usize>,
    text: String,
    /// The baseline in units of 2 points.
    position: i32,
    size: f32,
    /// Whether the row is one of the two outermost.
    is_outer: bool,
    /// Whether a gap separates it from other rows, as opposed to there being no other rows.
    has_body: bool,
}

impl Row {
    /// The text with each number replaced by `#`.
    fn get_pattern(&self) -> String {
        self.text.split(|c: char| c.is_numeric()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("#")
    }

    fn is_sentence(&self) -> bool {
        self.text.len() > 150 || (is_terminated(&self.text) && self.text.contains(char::is_lowercase))
    }

    /// The differences between the page index and the numbers at either end of the row.
    fn get_page_offsets(&self) -> impl Iterator<Item = i64> {
        let words = [self.text.split(' ').next(), self.text.rsplit_once(' ').map(|(_, last)| last)];
        let numbers = words.into_iter().flatten().filter_map(|word| word.parse::<u16>().ok());
        numbers
            .filter(|_| self.is_outer && !self.is_sentence())
            .map(|number| i64::from(number) - self.page_index as i64)
    }
}

pub fn remove_running_heads(pages: &mut [Vec<Line>]) {
    let page_count = pages.len();
    let max_size = 1.15 * find_body_style(&pages.iter().flatten().collect::<Vec<_>>()).size;
    let rows: Vec<Row> = (pages.iter().enumerate())
        .flat_map(|(index, lines)| {
            [1.0, -1.0].into_iter().flat_map(move |direction| find_edge_rows(lines, index, direction))
        })
        .collect();
    // Both edges of a short page yield the same rows, so pages are counted.
    let patterns = count_pages(rows.iter().map(|row| ((row.position, row.get_pattern()), row.page_index)));
    let offsets =
        count_pages(rows.iter().flat_map(|row| row.get_page_offsets().map(|offset| (offset, row.page_index))));
    let is_certain = |row: &Row| {
        let repeat_count: usize = (-1..=1)
            .filter_map(|shift| patterns.get(&(row.position.saturating_add(shift), row.get_pattern())))
            .map(|entry| entry.0)
            .sum();
        if row.size > max_size {
            // On the first page, large type is the title.
            return row.page_index > 0 && repeat_count >= (page_count / 2).max(3);
        }
        repeat_count >= (page_count / 2).clamp(2, 3)
            // The text of a numbered head changes with the chapter.
            || row.get_page_offsets().any(|offset| offsets[&offset].0 >= (page_count / 3).max(2))
            || (row.is_outer && is_page_number(&row.text))
    };
    let certain_flags: Vec<bool> = rows.iter().map(is_certain).collect();
    let certain_rows = rows.iter().zip(&certain_flags).filter(|&(_, &is_certain)| is_certain);
    let positions = count_pages(certain_rows.map(|(row, _)| (row.position, row.page_index)));
    for (row, is_certain) in rows.iter().zip(certain_flags) {
        // Where most pages have a running head, a row in the same position is one too.
        let is_at_usual_position = positions.get(&row.position).is_some_and(|entry| entry.0 >= (page_count / 2).max(3));
        if is_certain || (is_at_usual_position && row.has_body && row.size <= max_size && !row.is_sentence()) {
            row.line_indexes.iter().for_each(|&index| pages[row.page_index][index].text.clear());
        }
    }
    pages.iter_mut().for_each(|lines| lines.retain(|line| !line.text.is_empty()));
}

/// Maps each key to the number of distinct pages that have it, and the last of those pages.
fn count_pages<K: Eq + Hash>(keys: impl Iterator<Item = (K, usize)>) -> FxHashMap<K, (usize, usize)> {
    let mut counts = FxHashMap::default();
    for (key, page_index) in keys {
        let (count, last_page_index) = counts.entry(key).or_insert((0, usize::MAX));
        *count += usize::from(*last_page_index != page_index);
        *last_page_index = page_index;
    }
    counts
}

/// Returns the rows nearest the top (`direction` 1) or the bottom (-1), up to the last one that precedes a gap.
fn find_edge_rows(lines: &[Line], page_index: usize, direction: f32) -> Vec<Row> {
    let mut indexes: Vec<usize> = (0..lines.len()).collect();
    indexes.sort_by(|&a, &b| (direction * lines[a].y).total_cmp(&(direction * lines[b].y)));
    let groups: Vec<&mut [usize]> =
        indexes.chunk_by_mut(|&a, &b| lines[a].is_on_row_of(&lines[b])).take(MAX_EDGE_ROWS + 1).collect();
    let is_gap = |pair: &[&mut [usize]]| {
        let (outer, inner) = (&lines[pair[0][0]], &lines[pair[1][0]]);
        (inner.y - outer.y).abs() > MIN_SEPARATION * outer.style.size
    };
    let separated_count = groups.windows(2).rposition(is_gap).map_or(0, |index| index + 1);
    let row_count = if groups.len() <= 2 { groups.len() } else { separated_count };
    let create_row = |(index, group): (usize, &mut [usize])| {
        group.sort_by(|&a, &b| lines[a].left.total_cmp(&lines[b].left));
        Row {
            page_index,
            text: group.iter().map(|&index| lines[index].text.as_str()).collect::<Vec<_>>().join(" "),
            position: (lines[group[0]].y / 2.0).round() as i32,
            size: group.iter().map(|&index| lines[index].style.size).fold(f32::MAX, f32::min),
            is_outer: index < 2,
            has_body: index < separated_count,
            line_indexes: group.to_vec(),
        }
    };
    groups.into_iter().take(row_count).enumerate().map(create_row).collect()
}

/// Matches "7", "- 7 -", "vii", "Page 7 of 9" and "7/9".
fn is_page_number(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|c| " -–—[]()/|".contains(c)).filter(|word| !["", "page", "sayfa", "of"].contains(word));
    let is_number = |word: &str| word.len() <= 4 && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_roman = |word: &str| word.len() <= 6 && word.bytes().all(|byte| b"ivx".contains(&byte));
    words.next().is_some_and(|word| is_number(word) || is_roman(word))
        && words.next().is_none_or(is_number)
        && words.next().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::pdf::fixtures::{create_line, get_texts};

    fn create_page(head: &str, topic: &str) -> Vec<Line> {
        let body = (0..6).map(|row| create_line(&format!("a line about {topic}"), 90.0, 100.0 + 12.0 * row as f32));
        [create_line(head, 90.0, 50.0)].into_iter().chain(body).collect()
    }

    #[test]
    fn numbered_heads_are_removed_although_their_text_changes() {
        let mut pages = [("Tides 11", "salt"), ("12 Mud", "mud"), ("Sheep 13", "grass"), ("Index", "birds")]
            .map(|(head, topic)| create_page(head, topic));
        remove_running_heads(&mut pages);
        assert!(pages.iter().all(|lines| lines.len() == 6 && lines[0].y == 100.0));
    }

    #[test]
    fn a_short_page_is_kept_even_at_the_position_of_the_heads() {
        let mut pages = ["salt", "mud", "grass"].map(|topic| create_page("Marsh Report", topic)).to_vec();
        pages.push(vec![create_line("Protect old marshes", 90.0, 50.0), create_line("first.", 90.0, 62.0)]);
        remove_running_heads(&mut pages);
        assert_eq!((pages[0].len(), get_texts(&pages[3])), (6, vec!["Protect old marshes", "first."]));
    }

    #[test]
    fn recognizes_page_numbers() {
        assert!(["7", "- 7 -", "vii", "Page 7 of 9", "Sayfa 7/9"].into_iter().all(is_page_number));
        assert!(!["7 days", "Page", "1 2 3"].into_iter().any(is_page_number));
    }
}
