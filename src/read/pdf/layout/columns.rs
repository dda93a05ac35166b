//! Puts a page's lines in reading order. Most files draw them in that order; some draw row by row across columns.

use std::collections::BTreeMap;

use crate::read::pdf::line::{Line, MIN_GUTTER, count_letters};
use crate::unicode::chars::starts_lowercase;

/// The cells of a table tend to be shorter than the lines of a column.
const MIN_COLUMN_BYTES: usize = 24;
const MIN_ROWS: usize = 3;
/// An edge closer than this to the previous one is that column's indent, in points.
const MIN_COLUMN_WIDTH: f32 = 50.0;
const MAX_COLUMNS: usize = 16;

pub fn order_lines(lines: Vec<Line>) -> Vec<Line> {
    let mut rows: Vec<Vec<Line>> = Vec::new();
    for line in lines {
        match rows.last_mut() {
            Some(row) if continues_row(row, &line) => row.push(line),
            _ => rows.push(vec![line]),
        }
    }
    let edges = find_column_edges(&rows);
    let get_column = |x: f32| edges.partition_point(|&edge| edge <= x);
    let mut columns = vec![Vec::new(); edges.len() + 1];
    let mut ordered = Vec::with_capacity(rows.len());
    for mut row in rows {
        if row.iter().any(|line| get_column(line.left) != get_column(line.right)) {
            // A line across the columns, such as a title, follows everything above it.
            columns.iter_mut().for_each(|column| ordered.append(column));
            ordered.extend(join_row(row));
            continue;
        }
        for (index, column) in columns.iter_mut().enumerate() {
            column.extend(join_row(row.extract_if(.., |line| get_column(line.left) == index).collect()));
        }
    }
    ordered.extend(columns.into_iter().flatten());
    ordered
}

fn continues_row(row: &[Line], line: &Line) -> bool {
    let (a, b) = (row[0].style.size, line.style.size);
    (row[0].y - line.y).abs() < 0.6 * a.max(b).min(1.5 * a.min(b))
}

/// Returns the positions where, in several rows, one long line starts beside another.
fn find_column_edges(rows: &[Vec<Line>]) -> Vec<f32> {
    let mut counts = BTreeMap::new();
    for line in rows.iter().flat_map(|row| row.iter().filter(|line| line.text.len() >= MIN_COLUMN_BYTES).skip(1)) {
        *counts.entry(line.left.round() as i32).or_insert(0) += 1;
    }
    let mut edges: Vec<f32> =
        counts.into_iter().filter(|&(_, count)| count >= MIN_ROWS).map(|(left, _)| left as f32 - 2.0).collect();
    edges.dedup_by(|edge, previous| *edge - *previous < MIN_COLUMN_WIDTH);
    edges.truncate(MAX_COLUMNS);
    edges
}

fn join_row(mut row: Vec<Line>) -> Option<Line> {
    if row.len() <= 1 {
        return row.pop();
    }
    row.sort_by(|a, b| a.left.total_cmp(&b.left));
    let longest_line = row.iter().max_by_key(|line| count_letters(&line.text))?;
    let is_uniform = row
        .iter()
        .all(|line| count_letters(&line.text) < 3 || (line.is_uniform && line.style.has_same_font(longest_line.style)));
    let (style, y, tag, is_tabular) = (longest_line.style, longest_line.y, longest_line.tag, is_table_row(&row));
    let joined = row.into_iter().reduce(|mut joined, line| {
        joined.append(line, true);
        joined
    });
    joined.map(|line| Line { style, y, tag, is_uniform, is_tabular, ..line })
}

/// Gaps also follow a list marker, and occur between the words of a loosely justified line.
fn is_table_row(row: &[Line]) -> bool {
    let has_marker = row[0].text.chars().count() <= 6 && row.len() == 2 && count_letters(&row[1].text) > 2;
    let cells = row.windows(2).filter(|pair| pair[1].left - pair[0].right > MIN_GUTTER * pair[1].style.size);
    let cells: Vec<&str> = cells.map(|pair| pair[1].text.as_str()).collect();
    let is_numeric = |cell: &&str| cell.contains(char::is_numeric) && 2 * count_letters(cell) < cell.len();
    let lowercase_count = cells.iter().filter(|cell| starts_lowercase(cell)).count();
    let has_prose = row.iter().any(|line| line.text.len() > 60);
    match cells.len() {
        0 => false,
        1 => !has_marker && !has_prose && cells.iter().all(is_numeric),
        count => 3 * lowercase_count < count && (!has_prose || cells.iter().all(is_numeric)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::pdf::fixtures::{create_line, get_texts};

    #[test]
    fn rows_drawn_across_columns_are_read_by_column() {
        let create_text = |side: &str, row: usize| format!("line {row} of the column on the {side}");
        let lines = (0..3).flat_map(|row| {
            [("left", 50.0), ("right", 300.0)]
                .map(|(side, left)| create_line(&create_text(side, row), left, 12.0 * row as f32))
        });
        let expected: Vec<_> =
            ["left", "right"].iter().flat_map(|side| (0..3).map(|row| create_text(side, row))).collect();
        assert_eq!(get_texts(&order_lines(lines.collect())), expected);
    }

    #[test]
    fn only_cells_make_a_table_row() {
        let is_tabular = |cells: &[&str]| {
            let row = cells.iter().enumerate().map(|(index, cell)| create_line(cell, 100.0 * index as f32, 0.0));
            order_lines(row.collect())[0].is_tabular
        };
        assert!(is_tabular(&["North marsh", "41.2"]) && is_tabular(&["Site", "Age", "Carbon"]));
        assert!(!is_tabular(&["2.1", "Methods"]) && !is_tabular(&["widely", "spaced", "words"]));
    }
}
