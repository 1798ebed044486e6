//! The boards that real toys have: with missing cells, with twins, or with a goal in which some cells do not matter.

use std::fmt;

use super::cell::Cell;
use super::floor::Floor;
use super::say;
use crate::family::{Fault, Side};
use crate::tiles::formats::notation::rows;
use crate::tiles::{Board, Direction, Shape};

/// A start or a goal that has passed [its check](crate::puzzle::Draft::check). A start has one blank, and no
/// [`Cell::Any`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OddBoard {
    shape: Shape,
    cells: Vec<Cell>,
}

impl OddBoard {
    /// Checks that the start is real, and has the cells and the tiles that the goal asks for.
    pub(crate) fn pair(shape: Shape, start: &[Cell], goal: &[Cell]) -> Result<[OddBoard; 2], Fault> {
        for (side, cells) in [(Side::Start, start), (Side::Goal, goal)] {
            if cells.len() != shape.cells() {
                return Err(Fault::invalid(say::miscount(shape, shape.cells(), cells.len())).on(side));
            }
        }
        let fault = |message, is_marked: &dyn Fn(usize) -> bool| Fault {
            marks: (0..shape.cells()).filter(|&cell| is_marked(cell)).collect(),
            ..Fault::invalid(message)
        };
        if start.contains(&Cell::Any) {
            return Err(fault(say::any_in_start(), &|cell| start[cell] == Cell::Any));
        }
        match Cell::BLANK.count_in(start) {
            0 => return Err(Fault::invalid(say::blank_missing())),
            1 => {}
            _ => return Err(fault(say::several_blanks(), &|cell| start[cell] == Cell::BLANK)),
        }
        let met = |(&held, &wanted): (&Cell, &Cell)| {
            if (held, wanted) == (Cell::Missing, Cell::Any) { held } else { wanted }
        };
        let goal = Vec::from_iter(start.iter().zip(goal).map(met));
        let differs = |cell: usize| (start[cell] == Cell::Missing) != (goal[cell] == Cell::Missing);
        if (0..shape.cells()).any(differs) {
            return Err(fault(say::other_cells_missing(), &differs));
        }
        for (wanted, tile) in goal.iter().filter_map(|&wanted| Some((wanted, wanted.tile()?))) {
            let (asked, had) = (wanted.count_in(&goal), wanted.count_in(start));
            if asked > had {
                let message =
                    if tile == 0 { say::several_blanks() } else { say::too_many_of(tile, asked, had) };
                return Err(fault(message, &|cell| goal[cell] == wanted).on(Side::Goal));
            }
        }
        Ok([start.to_vec(), goal].map(|cells| OddBoard { shape, cells }))
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// `None` for a goal in which the blank may be in any cell that does not matter.
    pub fn blank(&self) -> Option<usize> {
        self.cells.iter().position(|&cell| cell == Cell::BLANK)
    }

    /// The same as an ordinary board, if it is one.
    pub fn plain(&self) -> Option<Board> {
        Board::new(self.shape, Cell::tiles(&self.cells)?).ok()
    }

    pub(crate) fn floor(&self) -> Floor {
        Floor::new(self.shape, &self.cells)
    }

    /// Of a goal: where it lets the blank be.
    pub(crate) fn homes_of_blank(&self) -> Vec<usize> {
        let home = if self.blank().is_some() { Cell::BLANK } else { Cell::Any };
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == home).collect()
    }

    /// Moves the blank and returns the tile that slid, or `None` where there is no cell.
    pub fn step(&mut self, way: Direction) -> Option<u8> {
        let blank = self.blank()?;
        let cell = self.shape.neighbour(blank, way)?;
        let tile = self.cells[cell].tile()?;
        self.cells.swap(blank, cell);
        Some(tile)
    }

    pub fn meets(&self, goal: &OddBoard) -> bool {
        self.shape == goal.shape && meets(&self.cells, &goal.cells)
    }
}

pub fn meets(cells: &[Cell], goal: &[Cell]) -> bool {
    cells.len() == goal.len() && goal.iter().zip(cells).all(|(wanted, &held)| wanted.accepts(held))
}

/// The tiles of `cells` laid out as `goal` asks. Those left over fill its other cells in order, the blank last.
pub fn laid_out(cells: &[Cell], goal: &[Cell]) -> Vec<Cell> {
    let lowest_last = (1..=u8::MAX).chain([0]).rev().map(Cell::Tile);
    let spare =
        |tile: Cell| std::iter::repeat_n(tile, tile.count_in(cells).saturating_sub(tile.count_in(goal)));
    let mut spares = Vec::from_iter(lowest_last.flat_map(spare));
    let fill = |(cell, &wanted): (usize, &Cell)| match wanted {
        Cell::Any if cells.get(cell) == Some(&Cell::Missing) => Cell::Missing,
        Cell::Any => spares.pop().unwrap_or(wanted),
        _ => wanted,
    };
    goal.iter().enumerate().map(fill).collect()
}

impl From<Board> for OddBoard {
    fn from(board: Board) -> OddBoard {
        OddBoard { shape: board.shape(), cells: Cell::of_tiles(board.tiles()) }
    }
}

/// The canonical text.
impl fmt::Display for OddBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&rows(&self.cells, self.shape.cols(), 0, " ", "/"))
    }
}
