//! A board as the beam holds it: turned and mirrored so that like puzzles look alike, inside a border.
//!
//! ```text
//! . . . .     A frame is never wider than tall, and the goal's blank is in its lower right quarter.
//! . a b c     Its places are numbered row by row, border included, so a step is an addition and
//! . d e f     every cell has eight neighbours. One column of border serves both sides.
//! . g h 0
//! . . . . .   A tile is named by its home: the number of the cell that it has in the goal.
//! ```

use crate::tiles::{Board, Direction, Shape};

/// A row and a column of the frame. The border's are -1, or one past the last.
#[derive(Clone, Copy, PartialEq, Default)]
pub struct Spot {
    pub row: i32,
    pub col: i32,
}

impl Spot {
    pub fn new(row: i32, col: i32) -> Spot {
        Spot { row, col }
    }

    /// The way from `origin` to here.
    pub fn since(self, origin: Spot) -> Spot {
        Spot::new(self.row - origin.row, self.col - origin.col)
    }

    pub fn distance(self, other: Spot) -> usize {
        (self.row.abs_diff(other.row) + self.col.abs_diff(other.col)) as usize
    }
}

#[derive(Clone)]
pub struct Frame {
    pub rows: i32,
    pub cols: i32,
    pub goal_blank: Spot,
    shape: Shape,
    is_transposed: bool,
    /// Whether the rows, and the columns, run the other way.
    is_mirrored: [bool; 2],
}

impl Frame {
    /// A square board fits two ways, and `rows_first` chooses.
    pub fn new(goal: &Board, rows_first: bool) -> Frame {
        let shape = goal.shape();
        let is_transposed = shape.cols() + usize::from(!rows_first) > shape.rows();
        let (rows, cols) = (shape.rows().max(shape.cols()) as i32, shape.rows().min(shape.cols()) as i32);
        let mut frame =
            Frame { rows, cols, goal_blank: Spot::default(), shape, is_transposed, is_mirrored: [false; 2] };
        let blank = frame.spot_of_cell(goal.blank());
        frame.is_mirrored = [2 * blank.row < rows - 1, 2 * blank.col < cols - 1];
        frame.goal_blank = frame.spot_of_cell(goal.blank());
        frame
    }

    fn spot_of_cell(&self, cell: usize) -> Spot {
        let (row, col) = self.shape.place(cell);
        let (row, col) = if self.is_transposed { (col as i32, row as i32) } else { (row as i32, col as i32) };
        Spot::new(
            if self.is_mirrored[0] { self.rows - 1 - row } else { row },
            if self.is_mirrored[1] { self.cols - 1 - col } else { col },
        )
    }

    /// How many places the frame of a board of this shape has.
    pub fn places(shape: Shape) -> usize {
        (shape.rows().max(shape.cols()) + 2) * (shape.rows().min(shape.cols()) + 1) + 1
    }

    /// The places from one row to the next.
    pub fn stride(&self) -> usize {
        self.cols as usize + 1
    }

    pub fn place(&self, spot: Spot) -> usize {
        (spot.row + 1) as usize * self.stride() + (spot.col + 1) as usize
    }

    /// Every place's spot.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let stride = self.stride() as i32;
        (0..Frame::places(self.shape) as i32)
            .map(move |place| Spot::new(place / stride - 1, place % stride - 1))
    }

    pub fn holds(&self, spot: Spot) -> bool {
        (0..self.rows).contains(&spot.row) && (0..self.cols).contains(&spot.col)
    }

    /// The cells, in the order of their tiles' names.
    pub fn cells(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|&spot| self.holds(spot))
    }

    /// The tile that belongs in a cell.
    pub fn tile(&self, home: Spot) -> u8 {
        (home.row * self.cols + home.col) as u8
    }

    /// What a step of the blank, named as on the board, adds to its place.
    pub fn offset(&self, way: Direction) -> isize {
        let is_vertical = matches!(way, Direction::Up | Direction::Down) != self.is_transposed;
        let is_forth =
            matches!(way, Direction::Down | Direction::Right) != self.is_mirrored[usize::from(!is_vertical)];
        let step = if is_vertical { self.stride() as isize } else { 1 };
        if is_forth { step } else { -step }
    }

    /// The tile in each place. The border is full of blanks.
    pub fn tiles(&self, board: &Board, goal: &Board) -> Vec<u8> {
        let mut names = [0; 256];
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            names[tile as usize] = self.tile(self.spot_of_cell(cell));
        }
        let mut tiles = vec![self.tile(self.goal_blank); Frame::places(self.shape)];
        for (cell, &tile) in board.tiles().iter().enumerate() {
            tiles[self.place(self.spot_of_cell(cell))] = names[tile as usize];
        }
        tiles
    }
}
