//! Makes one block of rows into one rectangle of tiles.

use std::ops::Range;

use super::cells::{Block, Row};
use super::values::{self, Tiles, is_blank, is_cross, number};
use crate::text::outline::{characters, offset};
use crate::text::{Found, Outcome, TextError, Unread, counted};
use crate::tiles::{Board, Shape};

const MOST_CELLS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE;

/// A rectangle of numbers, which need not be each tile once.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub shape: Shape,
    pub tiles: Vec<u8>,
}

impl Grid {
    pub(super) fn is_board(&self) -> bool {
        Board::new(self.shape, self.tiles.clone()).is_ok()
    }
}

/// `size` shapes a flat list, and nothing else. The cells are slices of `text`.
pub(super) fn read(block: &[Row], size: Option<Shape>, text: &str) -> Outcome<Grid> {
    let mut rows = spelled_out(without_padding(block, size));
    if rows.len() == 1 || rows.iter().all(|row| row.len() == 1) {
        return flat(&rows.concat(), size);
    }
    let gap = fill_gap(&mut rows, text);
    let cols = usual_length(&rows);
    if let Some(row) = rows.iter().find(|row| row.len() != cols) {
        let message = format!("This row has {}, but another has {cols}.", counted(row.len(), "cell"));
        return Err(TextError::at(row[0], message).into());
    }
    let shape = Shape::new(rows.len(), cols).map_err(|error| TextError::new(error.to_string()))?;
    let mut tiles = values::tiles(&rows.concat())?;
    tiles.notes.extend(
        gap.map(|(row, col)| format!("with the gap in row {}, column {} as the blank", row + 1, col + 1)),
    );
    Ok(found(shape, "rows", &tiles))
}

fn found(shape: Shape, form: &str, Tiles { tiles, notes }: &Tiles) -> Found<Grid> {
    let name = format!("{shape} board as {form} {}", notes.join(" "));
    Found::new(Grid { shape, tiles: tiles.clone() }, name.trim_end())
}

fn has_blank(rows: &[Row]) -> bool {
    rows.iter().flatten().any(|cell| !cell.is_empty() && (is_blank(cell) || is_cross(cell)))
}

/// Drops the empty cells that spreadsheets and last commas add, but keeps one that is the blank.
fn without_padding<'a>(block: &[Row<'a>], size: Option<Shape>) -> Block<'a> {
    let is_filled = |cell: &&str| !cell.is_empty();
    let first = block.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let last = block.iter().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
    let mut rows: Block = match block {
        [list] if flat_shape(list.len(), size).is_some() => block.to_vec(),
        _ => block.iter().map(|row| row.iter().copied().take(last + 1).skip(first).collect()).collect(),
    };
    if has_blank(&rows) || rows.iter().flatten().filter(|cell| cell.is_empty()).count() > 1 {
        rows.iter_mut().for_each(|row| row.retain(is_filled));
    }
    rows.retain(|row| !row.is_empty());
    rows
}

/// In `283 104 765` and `267314F85D0A9ECB`, each character is a cell and each word is a row.
fn spelled_out(rows: Block) -> Block {
    let words = rows.concat();
    let is_cell = |word: &&str| is_blank(word) || number(word).is_some_and(|number| number <= words.len());
    let is_line = rows.len() == 1 || rows.len() == words.len();
    if !is_line || words.iter().all(is_cell) || words.iter().any(|word| word.chars().count() < 2) {
        return rows;
    }
    let digits =
        |word| Some(word).filter(|word: &&str| word.len() == 18).and_then(|word| word.strip_prefix("0x"));
    words.into_iter().map(|word| characters(digits(word).unwrap_or(word)).collect()).collect()
}

fn usual_length(rows: &[Row]) -> usize {
    let is_usual = |length: usize| 2 * rows.iter().filter(|row| row.len() == length).count() > rows.len();
    rows.iter()
        .take(3)
        .map(Vec::len)
        .find(|&length| is_usual(length))
        .unwrap_or(rows.first().map_or(0, Vec::len))
}

/// Where the blank is left as a space in aligned columns, puts an empty cell there and returns its place.
fn fill_gap(rows: &mut Block, text: &str) -> Option<(usize, usize)> {
    let cols = rows.iter().map(Vec::len).max()?;
    let mut short = (0..rows.len()).filter(|&row| rows[row].len() < cols);
    let short = short.next().filter(|&row| rows[row].len() + 1 == cols && short.next().is_none())?;
    if cols > Shape::MAX_SIDE || has_blank(rows) || rows.iter().flatten().any(|cell| cell.is_empty()) {
        return None;
    }
    let span = |cell: &&str| {
        let column = text[..offset(text, cell)].chars().rev().take_while(|&c| c != '\n').count();
        column..column + cell.len()
    };
    let [present, full] =
        [short, usize::from(short == 0)].map(|row| rows[row].iter().map(span).collect::<Vec<_>>());
    let is_aligned = |a: &Range<usize>, b: &Range<usize>| a.start < b.end && b.start < a.end;
    let gap = (0..cols).find(|&gap| {
        let others = full.iter().enumerate().filter(|&(col, _)| col != gap);
        others.zip(&present).all(|((_, above), cell)| is_aligned(above, cell))
    })?;
    let empty = &rows[short][0][..0];
    rows[short].insert(gap, empty);
    Some((short, gap))
}

fn flat_shape(cells: usize, size: Option<Shape>) -> Option<Shape> {
    let shape = size.or(Shape::new(cells.isqrt(), cells.isqrt()).ok());
    shape.filter(|shape| shape.cells() == cells)
}

fn flat(cells: &[&str], size: Option<Shape>) -> Outcome<Grid> {
    let count = cells.len();
    if let Some(shape) = flat_shape(count, size) {
        return Ok(found(shape, "a list", &values::tiles(cells)?));
    }
    if count > MOST_CELLS + 1 {
        return Err(TextError::new(format!("There are {count} tiles, and the limit is 16×16.")).into());
    }
    let choices = |tiles: Tiles| {
        let shapes = (1..count)
            .filter(|rows| count.is_multiple_of(*rows))
            .filter_map(|rows| Shape::new(rows, count / rows).ok());
        let choice = |shape: Shape| {
            (format!("{} rows of {}", shape.rows(), shape.cols()), found(shape, "a list", &tiles))
        };
        shapes.map(choice).filter(|(_, found)| found.start.is_board()).collect::<Vec<_>>()
    };
    let choices = values::tiles(cells).map(choices).unwrap_or_default();
    if size.is_none() && !choices.is_empty() {
        let cause = format!("A list of {count} tiles does not show its shape.");
        return Err(Unread::Ambiguous {
            cause,
            choices,
            advice: "Put / between the rows, or give the size.",
        });
    }
    let numbered = cells.split_first().filter(|(first, _)| number(first).is_some()).and_then(|(_, rest)| {
        Some(found(flat_shape(rest.len(), size)?, "a numbered list", &values::tiles(rest).ok()?))
    });
    numbered.filter(|found| found.start.is_board()).ok_or_else(|| {
        let wanted = size.map_or("a square board".to_owned(), |shape| format!("a {shape} board"));
        TextError::new(format!("A list of {} does not make {wanted}.", counted(count, "tile"))).into()
    })
}
