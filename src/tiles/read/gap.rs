//! Where the blank is, in rows that have no sign for it. It must be seen, or come last: it is never guessed.

use std::ops::Range;

use super::cells::Row;
use crate::text::words::{line_before, offset};

/// The column of the blank in `rows[short]`, which lacks one cell. The cells are slices of `text`.
pub(super) fn column(rows: &[Row], short: usize, text: &str) -> Option<usize> {
    let span = |cell: &&str| {
        let column = line_before(text, cell).chars().count();
        column..column + cell.chars().count()
    };
    let spans: Vec<Vec<Range<usize>>> = rows.iter().map(|row| row.iter().map(span).collect()).collect();
    let between = |a: &str, b: &str| text.get(offset(text, a)..offset(text, b)).unwrap_or_default();
    let has_own_lines = rows.windows(2).all(|pair| between(pair[0][0], pair[1][0]).contains('\n'));
    let is_spaced = rows.iter().flat_map(|row| row.windows(2)).all(|pair| {
        let space = between(pair[0], pair[1]).get(pair[0].len()..).unwrap_or_default();
        !space.is_empty() && space.bytes().all(|c| c == b' ')
    });
    let last = (short + 1 == rows.len()).then_some(rows[short].len());
    if !is_spaced {
        return last;
    }
    let aligned = if has_own_lines { among_columns(&spans, short) } else { None };
    match (aligned, wide_spaces(&spans, short, has_own_lines).as_slice()) {
        (Some(column), _) | (None, &[column]) => Some(column),
        (None, []) => last,
        (None, _) => None,
    }
}

/// The one column that the short row leaves empty, if all rows keep to columns.
fn among_columns(spans: &[Vec<Range<usize>>], short: usize) -> Option<usize> {
    let full = || spans.iter().enumerate().filter(|&(row, _)| row != short).map(|(_, row)| row);
    let columns = full().next()?;
    let keeps_to = |cell: &Range<usize>, column: usize| {
        full().all(|row| row[column].start == cell.start) || full().all(|row| row[column].end == cell.end)
    };
    if !columns.iter().enumerate().all(|(column, cell)| keeps_to(cell, column)) {
        return None;
    }
    let row = &spans[short];
    // Wide tiles may reach into the next column by chance.
    let is_seen = |&gap: &usize| gap == 0 || gap == row.len() || row[gap].start >= row[gap - 1].end + 3;
    (0..columns.len()).filter(is_seen).find(|&gap| {
        spans[short].iter().enumerate().all(|(index, cell)| keeps_to(cell, index + usize::from(index >= gap)))
    })
}

/// The places in the short row where the space is wider than any in the other rows.
fn wide_spaces(spans: &[Vec<Range<usize>>], short: usize, has_own_lines: bool) -> Vec<usize> {
    let space = |row: &[Range<usize>], cell: usize| match cell.checked_sub(1) {
        Some(before) => row[cell].start.saturating_sub(row[before].end),
        None => row[0].start * usize::from(has_own_lines),
    };
    let full = || spans.iter().enumerate().filter(|&(row, _)| row != short).map(|(_, row)| row);
    let indent = full().map(|row| space(row, 0)).max().unwrap_or(0);
    let widest = full().flat_map(|row| (1..row.len()).map(|cell| space(row, cell))).max().unwrap_or(0);
    // A blank takes a space of its own as well as the one that parts it.
    (0..spans[short].len())
        .filter(|&cell| space(&spans[short], cell) >= 2 + if cell == 0 { indent } else { widest })
        .collect()
}
