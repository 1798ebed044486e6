//! Makes rows of cells into one rectangle of tiles.

use super::cells::{Row, Table};
use super::say;
use super::values::{self, Tiles, is_blank, is_cross};
use super::{gap, list, run_together};
use crate::message::Message;
use crate::text::{Found, Outcome, TextError, Unread};
use crate::tiles::{Board, Cell, Shape};

/// A rectangle of cells, which need not be each tile once.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub shape: Shape,
    pub cells: Vec<Cell>,
    /// Whether it is a list with a number before or after it.
    pub is_numbered: bool,
}

impl Grid {
    pub(super) fn is_board(&self) -> bool {
        Cell::tiles(&self.cells).is_some_and(|tiles| Board::new(self.shape, tiles).is_ok())
    }

    pub(super) fn is_odd_board(&self) -> bool {
        may_be_side(&self.cells)
    }

    /// Whether it is a board of the sort that is being read.
    pub(super) fn suits(&self, table: &Table) -> bool {
        if table.is_odd { self.is_odd_board() } else { self.is_board() }
    }

    pub(super) fn wrong_tiles(&self) -> u32 {
        (0..self.cells.len()).filter(|&tile| !self.cells.contains(&Cell::Tile(tile as u8))).count() as u32
    }
}

/// Whether the cells have one blank, or leave it a place.
pub(crate) fn may_be_side(cells: &[Cell]) -> bool {
    let blanks = Cell::BLANK.count_in(cells);
    blanks == 1 || (blanks == 0 && cells.contains(&Cell::Any))
}

/// `size` shapes a flat list, and nothing else. The cells are slices of the table's text.
pub(super) fn read(block: &[Row], size: Option<Shape>, table: &Table) -> Outcome<Grid> {
    let rows = without_padding(block, size);
    let spaced = run_together::with_space_as_blank(&rows, table.text)
        .and_then(|cells| list::read(&cells, size, table).ok());
    let plain = shaped(run_together::spelled_out(rows), size, table);
    match (spaced.filter(|found| found.start.is_board()), plain) {
        (Some(spaced), Ok(plain)) if plain.start.is_board() && size.is_none() => Err(Unread::Ambiguous {
            cause: say::doubtful_space(),
            choices: vec![(say::the_blank(), spaced), (say::end_of_row(), plain)],
            advice: say::write_zero(),
        }),
        (spaced, plain) => spaced.map_or(plain, Ok),
    }
}

fn shaped(rows: Vec<Row>, size: Option<Shape>, table: &Table) -> Outcome<Grid> {
    if rows.len() == 1 || rows.iter().all(|row| row.len() == 1) {
        return list::read(&rows.concat(), size, table);
    }
    let Some(short) = row_without_its_blank(&rows) else { return rectangle(&rows, table) };
    let with_gap = |col: usize| {
        let mut rows = rows.clone();
        let empty = &rows[short][0][..0];
        rows[short].insert(col, empty);
        let (found, row, column) = (rectangle(&rows, table)?, short + 1, col + 1);
        let read_as = say::noted(found.read_as, say::with_blank_in(row, column));
        Ok((say::blank_in(row, column), Found { read_as, ..found }))
    };
    if let Some(col) = gap::column(&rows, short, table.text) {
        return with_gap(col).map(|(_, found)| found);
    }
    let choices: Vec<_> =
        (0..=rows[short].len()).flat_map(with_gap).filter(|(_, found)| found.start.suits(table)).collect();
    if choices.is_empty() {
        return rectangle(&rows, table);
    }
    Err(Unread::Ambiguous { cause: say::short_row(short + 1), choices, advice: say::write_zero() })
}

fn rectangle(rows: &[Row], table: &Table) -> Outcome<Grid> {
    let cols = usual_length(rows);
    if let Some(row) = rows.iter().find(|row| row.len() != cols && cols <= Shape::MAX_SIDE) {
        return Err(TextError::at(row[0], say::uneven_row(row.len(), cols)).into());
    }
    let shape = Shape::new(rows.len(), cols).map_err(|error| TextError::new(error.message()))?;
    Ok(found(shape, say::rows(), &values::read(&rows.concat(), table)?))
}

pub(super) fn found(shape: Shape, form: Message, Tiles { cells, notes }: &Tiles) -> Found<Grid> {
    let name = notes.iter().cloned().fold(say::board(shape, form), say::noted);
    Found::new(Grid { shape, cells: cells.clone(), is_numbered: false }, name)
}

pub(super) fn has_blank(rows: &[Row]) -> bool {
    rows.iter().flatten().any(|cell| !cell.is_empty() && (is_blank(cell) || is_cross(cell)))
}

/// The one row that is a cell short, if no cell is the blank.
fn row_without_its_blank(rows: &[Row]) -> Option<usize> {
    let cols = rows.iter().map(Vec::len).max().filter(|&cols| cols <= Shape::MAX_SIDE)?;
    let mut short = (0..rows.len()).filter(|&row| rows[row].len() < cols);
    let short = short.next().filter(|&row| rows[row].len() + 1 == cols && short.next().is_none())?;
    // In `7 08` the blank has run into a tile.
    let is_run_in = rows[short].iter().any(|cell| cell.starts_with('0'))
        && rows.iter().flatten().any(|cell| cell.len() == 1);
    let is_written = has_blank(rows) || is_run_in || rows.iter().flatten().any(|cell| cell.is_empty());
    (!is_written).then_some(short)
}

/// Drops the empty cells that spreadsheets and last commas add, but keeps one that is the blank.
fn without_padding<'a>(block: &[Row<'a>], size: Option<Shape>) -> Vec<Row<'a>> {
    let is_filled = |cell: &&str| !cell.is_empty();
    let first = block.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let last = block.iter().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
    let has_last_commas = block.iter().any(|row| row.len() > last + 1);
    let trimmed = |row: &Row<'a>| {
        let ends_in_comma = has_last_commas && row.len() == last + 1 && row[last].is_empty();
        row.iter().copied().take(last + usize::from(!ends_in_comma)).skip(first).collect()
    };
    let mut rows: Vec<Row> = match block {
        [list] if list::shape(list.len(), size).is_some() => block.to_vec(),
        _ => block.iter().map(trimmed).collect(),
    };
    if has_blank(&rows) || rows.iter().flatten().filter(|cell| cell.is_empty()).count() > 1 {
        rows.iter_mut().for_each(|row| row.retain(is_filled));
    }
    rows.retain(|row| !row.is_empty());
    rows
}

fn usual_length(rows: &[Row]) -> usize {
    let is_usual = |length: usize| 2 * rows.iter().filter(|row| row.len() == length).count() > rows.len();
    rows.iter()
        .take(3)
        .map(Vec::len)
        .find(|&length| is_usual(length))
        .unwrap_or(rows.first().map_or(0, Vec::len))
}
