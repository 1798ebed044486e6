//! Where the blank is, in rows that have no sign for it. It must be seen, or come last: it is never guessed.

use std::ops::Range;

use super::cells::Row;
use crate::text::words::{line_before, offset};

/// The column of the blank in `rows[short]`, which lacks one cell. The cells are slices of `text`.
pub(super) fn column(rows: &[Row], short: usize, text: &str) -> Option<usize> {
    let (end, is_last) = (rows[short].len(), short + 1 == rows.len());
    let spaces: Vec<Vec<usize>> = rows.iter().map(|row| spaces(row, text)).collect();
    let others = || spaces.iter().enumerate().filter(|&(row, _)| row != short).map(|(_, row)| row);
    let widest = others().flat_map(|row| row[1..row.len() - 1].iter().copied()).max()?;
    let indent = others().map(|row| row[0]).max()?;
    let margin = others().map(|row| row[row.len() - 1]).max()?;
    // Chats and web pages close up spaces, which leaves `4   6` just like `4 6` with a gap at its end.
    let has_kept_its_spaces = widest > 1 || indent > 0;
    let aligned = among_columns(rows, short, text).filter(|&col| col < end || is_last || has_kept_its_spaces);
    let usual = |place: usize| {
        if place == 0 {
            indent
        } else if place == end {
            margin
        } else {
            widest
        }
    };
    let excess = |place: usize| spaces[short][place].saturating_sub(usual(place));
    let wide: Vec<usize> = (0..end + usize::from(!is_last)).filter(|&place| excess(place) > 0).collect();
    aligned.or(match wide[..] {
        [] => is_last.then_some(end),
        // A blank takes a space of its own, as well as any that parts it from the next cell.
        [place] => (excess(place) > widest.min(1)).then_some(place),
        _ => None,
    })
}

/// How wide the space is before each cell, and after the last.
fn spaces(row: &Row, text: &str) -> Vec<usize> {
    let (start, end) = (|cell| offset(text, cell), |cell: &str| offset(text, cell) + cell.len());
    let before = text[..start(row[0])].bytes().rev().take_while(|&c| c == b' ').count();
    let after = text[end(row[row.len() - 1])..].bytes().take_while(|&c| c == b' ').count();
    let between = row.windows(2).map(|pair| start(pair[1]).saturating_sub(end(pair[0])));
    [before].into_iter().chain(between).chain([after]).collect()
}

/// The one column that the short row leaves empty, if all rows keep to columns and only spaces part them.
fn among_columns(rows: &[Row], short: usize, text: &str) -> Option<usize> {
    let between = |a: &str, b: &str| text.get(offset(text, a) + a.len()..offset(text, b)).unwrap_or_default();
    let has_own_lines = rows.windows(2).all(|pair| between(pair[0][0], pair[1][0]).contains('\n'));
    let is_spaced = |pair: &[&str]| matches!(between(pair[0], pair[1]), space if !space.is_empty() && space.trim_matches(' ').is_empty());
    if !has_own_lines || !rows.iter().flat_map(|row| row.windows(2)).all(is_spaced) {
        return None;
    }
    let span = |cell: &&str| {
        let column = line_before(text, cell).chars().count();
        column..column + cell.chars().count()
    };
    let mut full: Vec<Vec<Range<usize>>> = rows.iter().map(|row| row.iter().map(span).collect()).collect();
    let row = full.remove(short);
    let keeps_to = |cell: &Range<usize>, column: usize| {
        full.iter().all(|row| row[column].start == cell.start)
            || full.iter().all(|row| row[column].end == cell.end)
    };
    if !full[0].iter().enumerate().all(|(column, cell)| keeps_to(cell, column)) {
        return None;
    }
    // Wide tiles may reach into the next column by chance.
    let is_seen = |&gap: &usize| gap == 0 || gap == row.len() || row[gap].start >= row[gap - 1].end + 3;
    let fits = |&gap: &usize| {
        row.iter().enumerate().all(|(index, cell)| keeps_to(cell, index + usize::from(index >= gap)))
    };
    (0..=row.len()).filter(is_seen).find(fits)
}
