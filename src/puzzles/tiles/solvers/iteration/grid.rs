//! A board laid out for searching. Every shape sits in a 16×16 frame, so a cell is one byte,
//!
//! ```text
//! bits   7 6 5 4   3 2 1 0
//!          row      column
//! ```
//!
//! and each tile is named by its home, the cell that it has in the goal.

use crate::tiles::{Board, Direction, Shape};

const SIDE: u8 = Shape::MAX_SIDE as u8;

/// Which of the blank's two coordinates a move changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];

    pub fn of(way: Direction) -> Axis {
        if matches!(way, Direction::Up | Direction::Down) { Axis::Vertical } else { Axis::Horizontal }
    }

    pub fn other(self) -> Axis {
        if self == Axis::Vertical { Axis::Horizontal } else { Axis::Vertical }
    }

    /// The coordinate of `cell` that moves along this axis change: the row, for vertical ones.
    pub fn line(self, cell: u8) -> u8 {
        if self == Axis::Vertical { cell / SIDE } else { cell % SIDE }
    }

    /// How many values that coordinate has.
    pub fn lines(self, shape: Shape) -> u8 {
        (if self == Axis::Vertical { shape.rows() } else { shape.cols() }) as u8
    }

    /// The cell at `place` along `line`.
    pub fn cell(self, line: u8, place: u8) -> u8 {
        if self == Axis::Vertical { line * SIDE + place } else { place * SIDE + line }
    }
}

pub struct Grid {
    shape: Shape,
    /// The blank's own cell holds [`Grid::goal_blank`].
    homes: [u8; 256],
    blank: u8,
    goal_blank: u8,
}

impl Grid {
    pub fn new(start: &Board, goal: &Board) -> Grid {
        let shape = start.shape();
        let framed = |cell| {
            let (row, col) = shape.place(cell);
            Axis::Vertical.cell(row as u8, col as u8)
        };
        let mut homes = std::array::from_fn(|cell| cell as u8);
        for (cell, home) in start.cells().into_iter().zip(goal.cells()) {
            homes[framed(cell) as usize] = framed(home);
        }
        Grid { shape, homes, blank: framed(start.blank()), goal_blank: framed(goal.blank()) }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn blank(&self) -> u8 {
        self.blank
    }

    pub fn goal_blank(&self) -> u8 {
        self.goal_blank
    }

    /// The home of the tile in `cell`.
    pub fn home(&self, cell: u8) -> u8 {
        self.homes[cell as usize]
    }

    /// The cell and the home of each tile.
    pub fn tiles(&self) -> impl Iterator<Item = (u8, u8)> {
        let inside = |cell| Axis::BOTH.iter().all(|axis| axis.line(cell) < axis.lines(self.shape));
        (0..=u8::MAX)
            .filter(move |&cell| inside(cell) && cell != self.blank)
            .map(|cell| (cell, self.home(cell)))
    }

    pub fn is_solved(&self) -> bool {
        self.blank == self.goal_blank && self.homes.is_sorted()
    }

    /// How many steps the blank can take before it meets the edge.
    pub fn room(&self, way: Direction) -> u8 {
        let axis = Axis::of(way);
        match way {
            Direction::Up | Direction::Left => axis.line(self.blank),
            Direction::Right | Direction::Down => axis.lines(self.shape) - 1 - axis.line(self.blank),
        }
    }

    pub fn next(&self, cell: u8, way: Direction) -> u8 {
        cell.wrapping_add([SIDE.wrapping_neg(), u8::MAX, 1, SIDE][way as usize])
    }

    pub fn slide(&mut self, way: Direction, steps: u8) {
        for _ in 0..steps {
            let next = self.next(self.blank, way);
            self.homes.swap(self.blank as usize, next as usize);
            self.blank = next;
        }
    }
}
