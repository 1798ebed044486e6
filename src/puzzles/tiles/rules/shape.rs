//! A board's rectangle. Cells are numbered from 0, left to right and then top to bottom.

use std::fmt;

use super::say;
use crate::message::{Argument, Message, Parameter};

/// Which way the blank moves. The tile that it changes places with moves the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];

    pub const fn opposite(self) -> Direction {
        Direction::ALL[3 - self as usize]
    }

    pub(crate) const fn letter(self) -> &'static str {
        ["U", "L", "R", "D"][self as usize]
    }
}

/// A rectangle from 2×2 to 16×16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape {
    rows: u8,
    cols: u8,
}

/// A rectangle too thin to slide in, or too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ShapeError {
    rows: usize,
    cols: usize,
}

impl ShapeError {
    pub(crate) fn message(&self) -> Message {
        say::no_such_shape(Shape::MAX_SIDE, self.rows, self.cols)
    }
}

impl Shape {
    pub const MAX_SIDE: usize = 16;

    pub const fn new(rows: usize, cols: usize) -> Result<Shape, ShapeError> {
        if rows < 2 || cols < 2 || rows > Shape::MAX_SIDE || cols > Shape::MAX_SIDE {
            return Err(ShapeError { rows, cols });
        }
        Ok(Shape { rows: rows as u8, cols: cols as u8 })
    }

    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    pub const fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// The row and the column of `cell`.
    pub const fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.cols(), cell % self.cols())
    }

    /// The cell next to `cell`, unless that way leaves the board.
    pub fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, col) = self.place(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.cols()),
            Direction::Left => (col > 0).then(|| cell - 1),
            Direction::Right => (col + 1 < self.cols()).then_some(cell + 1),
            Direction::Down => (row + 1 < self.rows()).then(|| cell + self.cols()),
        }
    }

    /// The number of steps between two cells.
    pub const fn distance(self, a: usize, b: usize) -> usize {
        let (a, b) = (self.place(a), self.place(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

impl Parameter for Shape {
    #[cfg(test)]
    const TYPESCRIPT: &'static str = "string";

    fn argument(self) -> Argument {
        Argument::Text(self.to_string())
    }
}
