//! A board whose tiles bear numbers. Its goal is the usual one, or the one that the finished picture shows.

use super::grid::Grid;
use super::numbers::{self, Numbers};
use super::{Basis, BoardScan, Hints, locate};
use crate::picture::Picture;
use crate::tiles::Shape;
use crate::tiles::rules::goal::NamedGoal;

/// None if either picture has no numbers.
pub fn read(picture: &Picture, grid: Grid, finished: Option<&Picture>, hints: &Hints) -> Option<BoardScan> {
    let (given, (grid, mut start)) = (grid, read_upright(picture, grid)?);
    let read_blank = start.tiles.iter().position(|&tile| tile == 0)?;
    // The user's cell is one of the grid as it was given.
    if let Some(blank) =
        hints.blank.filter(|&cell| grid == given && cell != read_blank && cell < start.tiles.len())
    {
        start.tiles.swap(blank, read_blank);
        start.doubtful.retain(|&cell| cell != blank && cell != read_blank);
        start.doubtful.push(read_blank);
        start.doubtful.sort_unstable();
    }
    let shape = Shape::new(grid.rows, grid.cols).ok()?;
    let mut board = BoardScan {
        outline: grid.outline,
        finished_outline: None,
        rows: grid.rows,
        cols: grid.cols,
        start: start.tiles,
        goal: NamedGoal::BlankLast.board(shape).tiles().to_vec(),
        doubtful: start.doubtful,
        basis: Basis::Numbers,
    };
    if let Some(finished) = finished {
        let found = locate(finished, hints.finished_outline, Some((grid.rows, grid.cols))).ok()?;
        let (found, goal) = read_upright(finished, found).filter(|(found, _)| found.rows == grid.rows)?;
        let is_doubtful = |cell: &usize| {
            board.doubtful.contains(cell)
                || goal.doubtful.iter().any(|&place| goal.tiles[place] == board.start[*cell])
        };
        board.doubtful = (0..shape.cells()).filter(is_doubtful).collect();
        (board.goal, board.finished_outline) = (goal.tiles, Some(found.outline));
    }
    Some(board)
}

fn read_upright(picture: &Picture, grid: Grid) -> Option<(Grid, Numbers)> {
    let read = |grid: Grid| Some((grid, numbers::read(&grid.tiles(picture, numbers::SIDE))?));
    match read(grid)? {
        (_, Numbers { turns: turns @ 1.., .. }) => read(grid.turned(turns)),
        upright => Some(upright),
    }
}
