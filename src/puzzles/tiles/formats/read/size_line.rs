//! A line that gives the size: `4`, `4x3`, `4 3`, `15` for the number of tiles, or `4 -1`, whose second number is
//! the blank's cell in the goal, -1 for the last. That number may have the next line to itself.

use super::Claim;
use super::cells::{Row, Table};
use super::grid::Grid;
use super::say;
use super::values::{is_cross, number};
use crate::message::Message;
use crate::text::arbiter::{Fit, Sense};
use crate::text::say::quoted;
use crate::tiles::{Board, Cell, Shape};

const TIMES: [char; 3] = ['x', 'X', '×'];

/// One way to take a size line.
pub(super) struct Size {
    pub shape: Shape,
    pub goal: Option<Grid>,
    pub remark: Option<Message>,
}

/// Claims a row, or two lone numbers, that may be a size or a count of cases. The boards decide which later.
pub(super) fn recognise<'a>(table: &Table<'a>, at: usize) -> Vec<Claim<'a>> {
    let is_lone = |row: usize| table.filled(row).len() == 1;
    // Further down a column, a number is a tile.
    if (1..=2).all(|above| at.checked_sub(above).is_some_and(is_lone)) && is_lone(at) {
        return Vec::new();
    }
    let is_count = matches!(table.filled(at)[..], [count] if count.len() <= 4 && number(count).is_some());
    let is_size = |&rows: &usize| !readings(table, at..at + rows).is_empty() || (rows == 1 && is_count);
    [1, 2]
        .into_iter()
        .filter(is_size)
        .map(|rows| Claim::new(at..at + rows, Fit::Beside, Sense::Size))
        .collect()
}

/// Every way, likeliest first.
pub(super) fn readings(table: &Table, rows: std::ops::Range<usize>) -> Vec<Size> {
    let rows: Vec<Row> = rows.map(|row| table.filled(row)).collect();
    match rows.iter().map(Vec::as_slice).collect::<Vec<_>>()[..] {
        [&[size]] if size.contains(TIMES) => Vec::from_iter(crossed(size).map(Size::of)),
        [&[rows, by, cols]] if is_cross(by) => Vec::from_iter(rectangle(rows, cols).map(Size::of)),
        [&[size]] => squares(size, None).collect(),
        // NumPy's `reshape(-1, 3)`.
        [&["-1", cols]] => (2..=Shape::MAX_SIDE)
            .filter_map(|rows| Shape::new(rows, number(cols)?).ok())
            .map(Size::of)
            .collect(),
        [&[a, b]] => pairs(a, b),
        // After a count of one case, the second number is the size.
        [&["1"], &[size]] => squares(size, None).collect(),
        [&[a], &[b]] => pairs(a, b),
        _ => Vec::new(),
    }
}

impl Size {
    pub fn of(shape: Shape) -> Size {
        Size { shape, goal: None, remark: None }
    }
}

/// `3x4`
pub(super) fn crossed(word: &str) -> Option<Shape> {
    word.split_once(TIMES).and_then(|(rows, cols)| rectangle(rows, cols))
}

fn pairs(a: &str, b: &str) -> Vec<Size> {
    if a == b {
        let remark = say::read_as_size(quoted(&format!("{a} {b}")));
        return Vec::from_iter(rectangle(a, b).map(|shape| Size { remark: Some(remark), ..Size::of(shape) }));
    }
    squares(a, Some(b))
        .chain([rectangle(a, b), rectangle(b, a)].into_iter().flatten().map(Size::of))
        .collect()
}

fn rectangle(rows: &str, cols: &str) -> Option<Shape> {
    Shape::new(number(rows)?, number(cols)?).ok()
}

/// The square with this side, and the one with this many tiles or cells.
fn squares(size: &str, blank: Option<&str>) -> impl Iterator<Item = Size> {
    let size = number(size).unwrap_or(0);
    let by_tiles =
        (2..=Shape::MAX_SIDE).find(|side| side * side - 1 == size || (side * side == size && size > 4));
    // `3 2` over a 2×2 is three rows of two that have lost one.
    let by_tiles = by_tiles.filter(|&side| side > 2 || blank.is_none_or(|cell| cell == "-1"));
    [Some(size), by_tiles].into_iter().filter_map(move |side| {
        let shape = Shape::new(side?, side?).ok()?;
        let goal = match blank {
            None | Some("-1") => None,
            Some(cell) => {
                let mut tiles = Board::blank_last(shape).tiles().to_vec();
                tiles.get_mut(number(cell).filter(|&cell| cell < shape.cells())?..)?.rotate_right(1);
                Some(Grid { shape, cells: Cell::of_tiles(&tiles), is_numbered: false })
            }
        };
        Some(Size { goal, ..Size::of(shape) })
    })
}
