//! Boards among the lines of a batch.

use super::dialect::tiles;
use crate::family::Size;
use crate::puzzles::Draft;
use crate::reader::{ReadOptions, Reading, read_text};
use crate::text::words::numbers;
use crate::tiles::{Cell, Shape};

pub fn may_be_row(line: &str, options: &ReadOptions) -> bool {
    let is_board = |reading: Reading| {
        reading.has_real_pieces() && size(&reading).is_some_and(|Size { rows, cols }| rows * cols > 4)
    };
    !line.contains('/')
        && (1..=Shape::MAX_SIDE).contains(&numbers(line).count())
        && !is_board(read_text(line, options))
}

pub fn read_grid(rows: &[&str], options: &ReadOptions) -> Option<(usize, Reading)> {
    let joined = |count: usize| (count, read_text(&rows[..count].join("\n"), options));
    let is_one_board = |&(count, ref reading): &(usize, Reading)| {
        size(reading).is_some_and(|size| {
            let is_faulty_square = (size.rows, size.cols) == (count, count)
                && count > 2
                && !rows[..count].iter().all(|row| read_text(row, options).has_real_pieces());
            numbers(&rows[..count].join("\n")).count() <= size.rows * size.cols + 2
                && (reading.has_real_pieces() || is_faulty_square || lacks_cells(reading))
        })
    };
    (2..=rows.len()).rev().map(joined).find(is_one_board)
}

/// Such a board has no goal here, but its first rows alone may be an ordinary one, which must not be solved.
fn lacks_cells(reading: &Reading) -> bool {
    let cells = reading.draft.as_ref().map(|draft| tiles(draft).start).unwrap_or_default();
    cells.contains(&Cell::Missing) && Cell::BLANK.count_in(&cells) == 1
}

fn size(reading: &Reading) -> Option<Size> {
    reading.draft.as_ref().and_then(Draft::size)
}
