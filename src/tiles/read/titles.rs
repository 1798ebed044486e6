//! Tells which lines might be titles. A mistyped row must give an error, since without it a smaller board may
//! be left that looks real.

use super::cells;
use super::values::{is_blank, is_cross, number};
use crate::text::outline::words;

/// A line, and what follows any label.
pub(super) type Line<'a> = (&'a str, &'a str);

/// The first line, unless it is mostly numbers. Rows of letters look like words, so this is only a guess.
pub(super) fn is_heading(lines: &[Line], index: usize) -> bool {
    let rest = lines[index].1;
    lines[..index].iter().all(|(_, rest)| rest.trim().is_empty())
        && (!rest.contains(|c: char| c.is_ascii_digit()) || is_title(lines, index))
}

pub(super) fn is_title(lines: &[Line], index: usize) -> bool {
    (is_prose(lines[index].1) && !is_hex_row(lines, index)) || is_footnote(lines, index)
}

/// Whether a line has at least as many words of language, or dates, as it has other cells.
pub(super) fn is_prose(line: &str) -> bool {
    let is_language = |cell: &&str| {
        let is_date = cell.split(['-', ':']).filter(|part| number(part).is_some()).count() > 1;
        !is_blank(cell) && !is_cross(cell) && (is_date || words(cell).any(|word| word.len() > 1))
    };
    let language = cells::words(line).filter(is_language).count();
    language > 0 && 2 * language >= cells::words(line).count() && !line.contains('[')
}

/// `9abc`, or a slip such as `deof`, beside a row of the same length that is also run together.
fn is_hex_row(lines: &[Line], index: usize) -> bool {
    let row = lines[index].1.trim();
    let neighbours = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|index| lines.get(index));
    let is_like_row = |other: &str| other.len() == row.len() && cells::words(other).count() == 1;
    3 * row.chars().filter(char::is_ascii_hexdigit).count() >= 2 * row.len()
        && neighbours.map(|(_, rest)| rest.trim()).any(is_like_row)
}

/// `Moves: 2` under a board whose rows have no labels.
fn is_footnote(lines: &[Line], index: usize) -> bool {
    let (line, rest) = lines[index];
    let above = lines[..index].iter().rfind(|(_, rest)| !rest.trim().is_empty());
    let width = above.filter(|(line, rest)| line == rest).map_or(0, |(_, rest)| cells::words(rest).count());
    rest.len() < line.len()
        && cells::words(rest).count() == 1
        && width > 1
        && !may_be_goal(rest.trim(), width)
}

/// Whether a word could be rows of `width` run together, with at most one slip.
fn may_be_goal(word: &str, width: usize) -> bool {
    let cells = word.chars().count();
    let repeats = word.char_indices().filter(|&(at, cell)| word[..at].contains(cell)).take(2).count();
    cells >= 4 && cells.is_multiple_of(width) && repeats < 2
}
