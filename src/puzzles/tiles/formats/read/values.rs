//! What cells say: decimal or hex numbers, or letters from `a` for 1, and the many ways to write the blank.

use std::iter;

use super::cells::Table;
use super::say;
use crate::message::Message;
use crate::text::words::is_one_of;
use crate::text::{TextError, quoted};
use crate::tiles::Cell;

const BLANK_WORDS: &str = "-1 blank empty gap null none nil nan";

/// The tiles of a list of cells, which need not make a board.
pub(super) struct Tiles {
    pub cells: Vec<Cell>,
    /// What was not plain about them, such as `in hex`.
    pub notes: Vec<Message>,
}

/// Whether a cell is the blank on any board.
pub(super) fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| "_-.*?□■▢◻⬜⬛".contains(c))
        || is_one_of(cell, BLANK_WORDS)
        || number(cell) == Some(0)
}

pub(super) fn is_cross(cell: &str) -> bool {
    cell.chars().all(|c| "xX×".contains(c))
}

/// Spreadsheets and NumPy may write 12 as `12.0`, `12.` or `1.2e+01`.
pub(super) fn number(cell: &str) -> Option<usize> {
    let is_digits = |part: &str| part.bytes().all(|c| c.is_ascii_digit());
    let (decimal, exponent) = cell.split_once("e+").or(cell.split_once("E+")).unwrap_or((cell, "0"));
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    if whole.is_empty() || !is_digits(whole) || !is_digits(fraction) {
        return None;
    }
    let shift = exponent.parse::<u8>().ok()?.into();
    let digits = whole.bytes().chain(fraction.bytes().chain(iter::repeat(b'0')).take(shift));
    let value =
        digits.fold(0_usize, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()));
    fraction.bytes().skip(shift).all(|digit| digit == b'0').then_some(value)
}

pub(super) fn read(cells: &[&str], table: &Table) -> Result<Tiles, TextError> {
    if table.is_odd { odd_cells(cells) } else { tiles(cells) }
}

/// The spellings that are known by each tile being there once are not read: the start and the goal might differ in them.
fn odd_cells(cells: &[&str]) -> Result<Tiles, TextError> {
    let has_numbers = cells.iter().any(|cell| number(cell).is_some_and(|number| number > 0));
    let has_blank = cells.iter().any(|&cell| is_blank(cell) && cell != "?");
    let value = |cell: &str| {
        let digit = cell.parse::<char>().ok().and_then(|letter| letter.to_digit(36)).map(|it| it as usize);
        match digit.filter(|&digit| digit > 9) {
            _ if is_blank(cell) || (is_cross(cell) && (has_numbers || !has_blank)) => Some(0),
            Some(digit) if has_numbers => Some(digit).filter(|&tile| tile < cells.len()),
            Some(digit) => Some(digit - 9),
            None => number(cell),
        }
    };
    let read = |cell: &&str| {
        let tile = || u8::try_from(value(cell)?).ok().map(Cell::Tile);
        Cell::read(cell).or_else(tile).ok_or_else(|| TextError::at(cell, say::not_a_cell(quoted(cell))))
    };
    let values: Vec<Cell> = cells.iter().map(read).collect::<Result<_, _>>()?;
    let is_letter = |at: &usize| number(cells[*at]).is_none() && values[*at].tile().is_some_and(|it| it > 0);
    let letters = Vec::from_iter((0..cells.len()).filter(is_letter));
    // A goal that names only the last tiles of a board in hex has no digit to show it.
    let may_be_hex =
        letters.iter().all(|&at| values[at] <= Cell::Tile(6)) && (11..=16).contains(&cells.len());
    if let Some(&at) = letters.first().filter(|_| !has_numbers && may_be_hex && values.contains(&Cell::Any)) {
        return Err(TextError::at(cells[at], say::hex_or_letters()));
    }
    let spelling = letters.first().map(|_| if has_numbers { say::in_hex() } else { say::in_letters() });
    let notes = spelling.into_iter().chain(Cell::has_twins(&values).then(say::with_twins)).collect();
    Ok(Tiles { cells: values, notes })
}

pub(super) fn tiles(cells: &[&str]) -> Result<Tiles, TextError> {
    let count = cells.len();
    let has_numbers = cells.iter().any(|cell| number(cell).is_some_and(|number| number > 0));
    let has_blank = cells.iter().any(|cell| is_blank(cell));
    let letter = |cell: &str| {
        let digit = cell.parse::<char>().ok()?.to_digit(36)? as usize;
        Some(if has_numbers { digit } else { digit.checked_sub(9)? })
    };
    let value = |cell: &&str| match letter(cell) {
        _ if is_blank(cell) => Some(0),
        // On a large enough board, x is a tile like any other letter.
        as_letter if is_cross(cell) => as_letter.filter(|&tile| has_blank && tile < count).or(Some(0)),
        as_letter => number(cell).or(as_letter),
    };
    let mut values: Vec<Option<usize>> = cells.iter().map(value).collect();
    let mut notes = Vec::new();
    if let Some(cell) = stand_in_for_blank(cells, &values) {
        values[cell] = Some(0);
        notes.push(say::with_sign_for_blank(cells[cell]));
    }
    if is_counted_from_zero(cells) {
        values = cells.iter().map(|cell| Some(number(cell).map_or(0, |tile| tile + 1))).collect();
        notes.push(say::counted_from_zero());
    }
    if cells.iter().zip(&values).any(|(cell, value)| number(cell).is_none() && *value != Some(0)) {
        notes.insert(0, if has_numbers { say::in_hex() } else { say::in_letters() });
    }
    let tile = |(cell, value): (&&str, Option<usize>)| {
        // A wrong number is kept, to be shown in its cell. A wrong letter is more likely no tile at all.
        let value = value.filter(|&value| value < count || number(cell).is_some());
        value
            .and_then(|value| u8::try_from(value).ok().map(Cell::Tile))
            .ok_or_else(|| TextError::at(cell, say::not_a_tile(quoted(cell), count, count - 1)))
    };
    Ok(Tiles { cells: cells.iter().zip(values).map(tile).collect::<Result<_, _>>()?, notes })
}

/// Whether 0 is a tile: the blank has another sign, and the numbers stop one short.
fn is_counted_from_zero(cells: &[&str]) -> bool {
    let is_sign =
        |cell: &&str| !cell.is_empty() && number(cell).is_none() && (is_blank(cell) || is_cross(cell));
    cells.iter().any(is_sign)
        && (0..cells.len() - 1).all(|tile| cells.iter().any(|cell| number(cell) == Some(tile)))
}

/// Where there is no blank: the highest number, or a lone letter among all of the tiles, such as `B`.
fn stand_in_for_blank(cells: &[&str], values: &[Option<usize>]) -> Option<usize> {
    if values.contains(&Some(0)) {
        return None;
    }
    let lone_letter = || {
        let cell = cells.iter().position(|cell| number(cell).is_none() && cell.chars().count() == 1)?;
        (1..cells.len()).all(|tile| cells.iter().any(|cell| number(cell) == Some(tile))).then_some(cell)
    };
    values.iter().position(|&value| value == Some(cells.len())).or_else(lone_letter)
}
