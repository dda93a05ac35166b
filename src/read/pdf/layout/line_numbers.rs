//! Removes the line numbers in the margin of a bill, a transcript or a manuscript.

use std::collections::BTreeSet;

use crate::read::pdf::line::Line;

const MIN_SEQUENCE_LENGTH: usize = 4;
/// Numbers of different lengths start up to this far apart, in points.
const MAX_OFFSET: f32 = 12.0;

pub fn remove_line_numbers(pages: &mut [Vec<Line>]) {
    // A margin that is numbered on one page is also numbered on pages that are too short to show a sequence.
    let margins: BTreeSet<i32> = pages.iter().flat_map(|lines| find_numbered_margins(lines)).collect();
    for lines in pages {
        lines.retain(|line| parse_number(line).is_none() || !margins.contains(&(line.left.round() as i32)));
    }
}

fn parse_number(line: &Line) -> Option<u16> {
    line.text.parse().ok()
}

/// Returns the rounded left edges of the page's line numbers.
fn find_numbered_margins(lines: &[Line]) -> Vec<i32> {
    let mut numbers: Vec<(&Line, u16)> = lines.iter().filter_map(|line| Some((line, parse_number(line)?))).collect();
    numbers.sort_by(|a, b| a.0.left.total_cmp(&b.0.left));
    let text_lines = || lines.iter().filter(|line| parse_number(line).is_none());
    let mut margins = Vec::new();
    let columns = numbers.chunk_by_mut(|a, b| b.0.left - a.0.left < MAX_OFFSET);
    for column in columns.filter(|column| column.len() >= MIN_SEQUENCE_LENGTH).take(16) {
        column.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        let count_steps = |step| column.windows(2).filter(|pair| pair[1].1.wrapping_sub(pair[0].1) == step).count();
        let (step_count, step) = (count_steps(1), 1).max((count_steps(5), 5));
        let (first, last) = (column[0].0, column[column.len() - 1].0);
        let beside =
            || text_lines().filter(|line| (first.y - first.style.size..last.y + first.style.size).contains(&line.y));
        let (beside_count, left_count) = (beside().count(), beside().filter(|line| line.left < last.right).count());
        let right_count = beside().filter(|line| line.right > last.left).count();
        let is_sequence = step_count + 1 >= MIN_SEQUENCE_LENGTH && 4 * (step_count + 1) >= 3 * column.len();
        // The numbers of a list or a table are fewer than its lines or cells, or span only a part of the page.
        let numbers_every_line =
            2 * beside_count <= 3 * step * column.len() && 2 * beside_count >= text_lines().count();
        let is_dense = column.len() >= 20 && beside_count <= 3 * step * column.len();
        let is_in_margin = 10 * left_count.min(right_count) <= beside_count;
        if is_sequence && is_in_margin && (numbers_every_line || is_dense) {
            margins.extend(column.iter().map(|(line, _)| line.left.round() as i32));
        }
    }
    margins
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::pdf::fixtures::{create_line, get_texts};

    fn create_page(numbers: &[&str]) -> Vec<Line> {
        let create_row = |(index, number): (usize, &&str)| {
            let y = 100.0 + 12.0 * index as f32;
            [create_line("the Act of 1977", 90.0, y), create_line(number, 60.0, y)]
        };
        numbers.iter().enumerate().flat_map(create_row).collect()
    }

    #[test]
    fn a_sequence_is_removed_also_from_a_short_page() {
        let mut pages = [create_page(&["1", "2", "3", "4", "5"]), create_page(&["1"])];
        remove_line_numbers(&mut pages);
        assert_eq!(get_texts(&pages.concat()), ["the Act of 1977"; 6]);
    }

    #[test]
    fn a_column_of_values_is_kept() {
        let mut pages = [create_page(&["12", "7", "30", "31", "5"])];
        remove_line_numbers(&mut pages);
        assert_eq!(pages[0].len(), 10);
    }
}
