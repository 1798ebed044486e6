//! A board as one list of tiles, which does not show its shape.

use super::cells::Table;
use super::grid::{Grid, found};
use super::say;
use super::values::{self, Tiles, number};
use crate::message::Message;
use crate::text::words::offset;
use crate::text::{Found, Outcome, TextError, Unread};
use crate::tiles::{Cell, Shape};

const MOST_CELLS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE;
/// A shorter list is too often a board by chance to be read with a cell more or less.
const FEWEST_TO_MEND: usize = 9;

/// The shape that so many cells fill: `size`, or else a square.
pub(super) fn shape(cells: usize, size: Option<Shape>) -> Option<Shape> {
    let shape = size.or(Shape::new(cells.isqrt(), cells.isqrt()).ok());
    shape.filter(|shape| shape.cells() == cells)
}

/// The cells are slices of the table's text. Only an ordinary board is read with a cell more or less.
pub(super) fn read(cells: &[&str], size: Option<Shape>, table: &Table) -> Outcome<Grid> {
    let (count, text) = (cells.len(), table.text);
    if let Some(shape) = shape(count, size) {
        return Ok(found(shape, say::list(), &values::read(cells, table)?));
    }
    if count > MOST_CELLS + 1 {
        return Err(TextError::new(say::too_many_tiles()).into());
    }
    let real = |shape: Option<Shape>, form: Message, tiles: Option<&Tiles>| {
        Some(found(shape?, form, tiles?)).filter(|found| found.start.is_board())
    };
    let tiles = values::read(cells, table).ok();
    let rectangles = (1..count).filter(|rows| size.is_none() && count.is_multiple_of(*rows));
    let mut choices: Vec<(Message, Found<Grid>)> = rectangles
        .filter_map(|rows| Some(found(Shape::new(rows, count / rows).ok()?, say::list(), tiles.as_ref()?)))
        .filter(|found| found.start.suits(table))
        .map(|found| (say::rows_of(found.start.shape.rows(), found.start.shape.cols()), found))
        .collect();

    let space =
        |at: usize| offset(text, cells.get(at + 1)?).checked_sub(offset(text, cells[at]) + cells[at].len());
    let is_set_off = |at: usize| (0..count - 1).all(|other| other == at || space(other) < space(at));
    let beside_number = |place: usize, form: Message| {
        let rest = if place == 0 { cells.get(1..)? } else { &cells[..place] };
        number(cells.get(place)?).filter(|_| {
            rest.len() >= FEWEST_TO_MEND || size.is_some() || is_set_off(place.saturating_sub(1))
        })?;
        let found = real(shape(rest.len(), size), form, values::tiles(rest).ok().as_ref())?;
        Some(Found { start: Grid { is_numbered: true, ..found.start }, ..found })
    };
    let (after, before) = (
        beside_number(0, say::numbered_list()),
        beside_number(count.saturating_sub(1), say::list_then_number()),
    );
    match (after, before) {
        (Some(after), before) if is_set_off(0) || (before.is_none() && choices.is_empty()) => {
            return Ok(after);
        }
        (after, Some(before)) if is_set_off(count - 2) || (after.is_none() && choices.is_empty()) => {
            return Ok(before);
        }
        (after, before) => {
            choices.extend(after.map(|found| (say::number_then_board(), found)));
            choices.extend(before.map(|found| (say::board_then_number(), found)));
        }
    }

    let with_blank = cells.last().and_then(|last| values::tiles(&[cells, &[&last[..0]]].concat()).ok());
    let unfinished = real(
        shape(count + 1, size).filter(|_| count + 1 >= FEWEST_TO_MEND || size.is_some()),
        say::list_without_blank(),
        with_blank.as_ref(),
    );
    let is_unfinished =
        unfinished.as_ref().is_some_and(|found| found.start.cells.last() == Some(&Cell::BLANK));
    choices.extend(
        unfinished.filter(|_| is_unfinished).map(|found| (say::with_blank_last(found.start.shape), found)),
    );

    if choices.is_empty() {
        let message = size.map_or_else(|| say::not_square(count), |shape| say::not_of_shape(count, shape));
        return Err(Unread::Error(match cells.first() {
            Some(first) => TextError::at(first, message),
            None => TextError::new(message),
        }));
    }
    let (cause, advice) = match is_unfinished {
        true => (say::hidden_blank(count), say::write_zero()),
        false => (say::hidden_shape(count), say::part_the_rows()),
    };
    Err(Unread::Ambiguous { cause, choices, advice })
}
