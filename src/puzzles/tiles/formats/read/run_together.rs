//! In `283 104 765` and `267314F85D0A9ECB`, each character is a cell and each word is a row.

use super::cells::Row;
use super::values::{is_blank, number};
use crate::text::words::{characters, offset};

/// The rows as they are, unless they are run together.
pub(super) fn spelled_out(rows: Vec<Row>) -> Vec<Row> {
    let words = rows.concat();
    // One hyphen is a blank, unless every row has one.
    if words.len() > 1 && words.iter().all(|word| word.trim_matches('-').contains('-')) {
        return words.into_iter().map(|word| word.split('-').collect()).collect();
    }
    if has_space_for_blank(&rows) {
        return rows.iter().map(|row| row.iter().flat_map(|word| characters(word)).collect()).collect();
    }
    let is_cell = |word: &&str| is_blank(word) || number(word).is_some_and(|number| number <= words.len());
    let is_line = rows.len() == 1 || rows.len() == words.len();
    if !is_line || words.iter().all(is_cell) || words.iter().any(|word| word.chars().count() < 2) {
        return rows;
    }
    let digits =
        |word| Some(word).filter(|word: &&str| word.len() == 18).and_then(|word| word.strip_prefix("0x"));
    words.into_iter().map(|word| characters(digits(word).unwrap_or(word)).collect()).collect()
}

/// `123`, `4 6`, `758`.
fn has_space_for_blank(rows: &[Row]) -> bool {
    let width = |row: &Row| row.iter().map(|word| word.len()).sum::<usize>() + row.len() - 1;
    rows.len() > 1
        && rows.concat().len() == rows.len() + 1
        && rows.iter().all(|row| width(row) == width(&rows[0]) && width(row) > 2)
}

/// The cells of `1234 6758`, if the one space in it is the blank. They are slices of `text`.
pub(super) fn with_space_as_blank<'a>(rows: &[Row<'a>], text: &str) -> Option<Row<'a>> {
    let [[left, right]] = rows.iter().map(Vec::as_slice).collect::<Vec<_>>()[..] else { return None };
    let is_one_space = text.get(offset(text, left) + left.len()..offset(text, right)) == Some(" ");
    let cells = characters(left).chain([&left[..0]]).chain(characters(right));
    (is_one_space && left.len() + right.len() >= 8).then(|| cells.collect())
}
