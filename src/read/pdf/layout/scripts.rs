//! Moves superscripts and subscripts that are drawn before or after their row to their position in it.

use crate::read::pdf::span::Span;

/// The largest size of a script, relative to its row.
const MAX_SCRIPT_SIZE: f32 = 0.9;

pub fn order_scripts(row: &[Span]) -> Vec<&Span> {
    // A row also has the blank spans of adjacent rows.
    let is_visible = |span: &Span| !span.text.trim_start().is_empty();
    let size = row.iter().filter(|span| is_visible(span)).map(|span| span.style.size).fold(0.0, f32::max);
    let is_base = |span: &Span| is_visible(span) && span.style.size >= MAX_SCRIPT_SIZE * size;
    let start = row.iter().position(is_base).unwrap_or(0);
    let end = row.iter().rposition(is_base).map_or(row.len(), |index| index + 1);
    let find_base_index = |script: &Span| {
        let index = start + row[start..end].partition_point(|span| span.left < script.left).checked_sub(1)?;
        // A script can consist of several spans, so a later one starts at some distance from the base.
        let is_adjacent = (-0.2..2.0).contains(&((script.left - row[index].right) / size));
        (is_visible(script) && is_adjacent && (script.y - row[index].y).abs() > 0.1 * size).then_some(index)
    };
    let mut indexes: Vec<usize> = (0..row.len()).collect();
    indexes.sort_by_key(|&index| {
        let base_index = if (start..end).contains(&index) { None } else { find_base_index(&row[index]) };
        (base_index.unwrap_or(index), base_index.is_some())
    });
    indexes.into_iter().map(|index| &row[index]).collect()
}
