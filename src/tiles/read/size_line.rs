//! A first line that gives the size: `4`, `4x3`, `4 3`, `15` for the number of tiles, or `4 -1`, whose second
//! number is the blank's cell in the goal, -1 for the last. That number may have the second line to itself.

use super::cells::Row;
use super::grid::Grid;
use super::values::{is_cross, number};
use crate::tiles::{Board, Shape};

const TIMES: [char; 3] = ['x', 'X', '×'];

/// One way to take the first rows as a size.
pub(super) struct SizeLine {
    pub rows_used: usize,
    pub shape: Shape,
    pub goal: Option<Grid>,
    pub remark: Option<String>,
}

/// Every way, likeliest first. The board that follows decides between them.
pub(super) fn readings(rows: &[Row]) -> Vec<SizeLine> {
    let filled =
        |row: usize| rows.get(row).into_iter().flatten().copied().filter(|cell| !cell.is_empty()).collect();
    let [first, second]: [Row; 2] = [filled(0), filled(1)];
    match (&first[..], &second[..]) {
        (&[size], _) if size.contains(TIMES) => {
            size.split_once(TIMES).and_then(|(rows, cols)| rectangle(rows, cols, 1)).into_iter().collect()
        }
        (&[rows, by, cols], _) if is_cross(by) => rectangle(rows, cols, 1).into_iter().collect(),
        (&[a], &[b]) => pairs(a, b, 2).into_iter().chain(squares(a, None, 1)).collect(),
        (&[size], _) => squares(size, None, 1).collect(),
        (&[a, b], _) => pairs(a, b, 1),
        _ => Vec::new(),
    }
}

fn pairs(a: &str, b: &str, rows_used: usize) -> Vec<SizeLine> {
    if a == b {
        let remark = format!("“{a} {b}” was read as rows and columns, not as the blank's cell in the goal.");
        return rectangle(a, b, rows_used)
            .map(|line| SizeLine { remark: Some(remark), ..line })
            .into_iter()
            .collect();
    }
    squares(a, Some(b), rows_used)
        .chain(rectangle(a, b, rows_used))
        .chain(rectangle(b, a, rows_used))
        .collect()
}

fn rectangle(rows: &str, cols: &str, rows_used: usize) -> Option<SizeLine> {
    let shape = Shape::new(number(rows)?, number(cols)?).ok()?;
    Some(SizeLine { rows_used, shape, goal: None, remark: None })
}

/// The square with this side, and the one with this many tiles.
fn squares(size: &str, blank: Option<&str>, rows_used: usize) -> impl Iterator<Item = SizeLine> {
    let size = number(size).unwrap_or(0);
    let by_tiles = (2..=Shape::MAX_SIDE).find(|side| side * side - 1 == size);
    [Some(size), by_tiles].into_iter().filter_map(move |side| {
        let shape = Shape::new(side?, side?).ok()?;
        let goal = match blank {
            None | Some("-1") => None,
            Some(cell) => {
                let mut tiles = Board::blank_last(shape).tiles().to_vec();
                tiles.get_mut(number(cell).filter(|&cell| cell < shape.cells())?..)?.rotate_right(1);
                Some(Grid { shape, tiles })
            }
        };
        Some(SizeLine { rows_used, shape, goal, remark: None })
    })
}
