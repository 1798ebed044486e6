//! A board and its moves: the plain rules that every solution is replayed through.

use std::fmt;

use rand::Rng;
use rand::seq::SliceRandom;

use super::say;
use crate::message::Message;
use crate::tiles::{Direction, Shape};

/// A rectangle that holds each tile once. Tile 0 is the blank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    tiles: Vec<u8>,
    blank: usize,
}

/// Why a list of tiles is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum BoardError {
    Count { shape: Shape, found: usize },
    TooHigh { shape: Shape, tile: u8, cell: usize },
    Repeated { tile: u8, missing: u8, cells: [usize; 2] },
}

impl BoardError {
    pub(crate) fn message(&self) -> Message {
        match *self {
            BoardError::Count { shape, found } => say::miscount(shape, shape.cells(), found),
            BoardError::TooHigh { shape, tile, .. } => say::too_high(tile, shape, shape.cells() - 1),
            BoardError::Repeated { tile: 0, missing, .. } => say::repeated_blank(missing),
            BoardError::Repeated { tile, missing: 0, .. } => say::repeated_for_blank(tile),
            BoardError::Repeated { tile, missing, .. } => say::repeated_tile(tile, missing),
        }
    }
}

impl Board {
    /// Checks `tiles`, given row by row.
    pub fn new(shape: Shape, tiles: Vec<u8>) -> Result<Board, BoardError> {
        if tiles.len() != shape.cells() {
            return Err(BoardError::Count { shape, found: tiles.len() });
        }
        if let Some(cell) = tiles.iter().position(|&tile| tile as usize >= shape.cells()) {
            return Err(BoardError::TooHigh { shape, tile: tiles[cell], cell });
        }
        let mut cell_of = [None; 256];
        for (cell, &tile) in tiles.iter().enumerate() {
            if let Some(first) = cell_of[tile as usize].replace(cell) {
                let missing =
                    (0..=u8::MAX).find(|tile| !tiles.contains(tile)).expect("a repeat leaves a gap");
                return Err(BoardError::Repeated { tile, missing, cells: [first, cell] });
            }
        }
        Ok(Board::of(shape, tiles))
    }

    fn of(shape: Shape, tiles: Vec<u8>) -> Board {
        let blank = tiles.iter().position(|&tile| tile == 0).expect("a board has a blank");
        Board { shape, tiles, blank }
    }

    /// The tiles in order, and then the blank: the usual goal.
    pub fn blank_last(shape: Shape) -> Board {
        Board::of(shape, (1..=shape.cells()).map(|tile| (tile % shape.cells()) as u8).collect())
    }

    /// The blank, and then the tiles in order.
    pub fn blank_first(shape: Shape) -> Board {
        Board::of(shape, (0..shape.cells()).map(|tile| tile as u8).collect())
    }

    /// The tiles in a clockwise spiral from the top left, with the blank at its end.
    pub fn snail(shape: Shape) -> Board {
        let mut tiles = vec![0; shape.cells()];
        let mut headings = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
        let mut cell = 0;
        for tile in 1..shape.cells() {
            tiles[cell] = tile as u8;
            cell = loop {
                match shape.neighbour(cell, headings[0]) {
                    Some(next) if tiles[next] == 0 => break next,
                    _ => headings.rotate_left(1),
                }
            };
        }
        Board::of(shape, tiles)
    }

    /// Each board that can reach `goal` is equally likely.
    pub(crate) fn random(goal: &Board, rng: &mut impl Rng) -> Board {
        let mut tiles = goal.tiles.clone();
        tiles.shuffle(rng);
        let board = Board::of(goal.shape, tiles);
        if board.can_reach(goal) { board } else { board.with_swapped(1, 2) }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The tile in each cell.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The blank's cell.
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// The cell of each tile.
    pub(crate) fn cells(&self) -> Vec<usize> {
        let mut cells = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            cells[tile as usize] = cell;
        }
        cells
    }

    /// Moves the blank and returns the tile that slid, or `None` at the board's edge.
    pub fn step(&mut self, direction: Direction) -> Option<u8> {
        let cell = self.shape.neighbour(self.blank, direction)?;
        let tile = self.tiles[cell];
        self.tiles.swap(self.blank, cell);
        self.blank = cell;
        Some(tile)
    }

    /// Slides `tile` into the blank and returns the way that the blank went, or `None` if they do not touch.
    pub fn slide(&mut self, tile: u8) -> Option<Direction> {
        let holds_tile = |cell: usize| self.tiles[cell] == tile;
        let direction = Direction::ALL
            .into_iter()
            .find(|&way| self.shape.neighbour(self.blank, way).is_some_and(holds_tile))?;
        self.step(direction);
        Some(direction)
    }

    /// The board with two tiles lifted out and exchanged.
    pub(crate) fn with_swapped(&self, a: u8, b: u8) -> Board {
        let swap = |&tile: &u8| if tile == a || tile == b { a ^ b ^ tile } else { tile };
        Board::of(self.shape, self.tiles.iter().map(swap).collect())
    }

    /// Rearranges the board in place, so that a search need not allocate one for each node.
    pub(crate) fn refill(&mut self, tile_in: impl Fn(usize) -> u8) {
        for (cell, tile) in self.tiles.iter_mut().enumerate() {
            *tile = tile_in(cell);
            if *tile == 0 {
                self.blank = cell;
            }
        }
    }

    /// The board with its two highest tiles exchanged. Any goal is within reach of exactly one of a board and its
    /// alternative, and the alternative's alternative is the board itself.
    pub fn alternative(&self) -> Board {
        let [a, b] = self.highest_tiles();
        self.with_swapped(a, b)
    }

    fn highest_tiles(&self) -> [u8; 2] {
        [2, 1].map(|from_end| (self.shape.cells() - from_end) as u8)
    }

    /// For a `goal` out of reach, one within reach that differs by a swap, and the two tiles swapped. That is this
    /// board if one swap is all that is wrong with it, and else the goal's [alternative](Board::alternative).
    /// `None` if the goal needs no change, or has another shape.
    ///
    /// ```
    /// use fewest::tiles::{Board, Shape};
    ///
    /// let goal = Board::snail(Shape::new(3, 3)?);
    /// let start = Board::new(goal.shape(), vec![2, 3, 8, 7, 0, 5, 1, 6, 4])?;
    /// let (near, swapped) = start.near_goal(&goal).unwrap();
    /// assert_eq!((near.to_string().as_str(), swapped), ("1 2 3/7 0 4/8 6 5", [7, 8]));
    /// assert!(start.can_reach(&near) && start.near_goal(&near).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn near_goal(&self, goal: &Board) -> Option<(Board, [u8; 2])> {
        let misplaced = self.tiles.iter().zip(&goal.tiles).filter(|(tile, wanted)| tile != wanted);
        let (near, swapped) = match misplaced.map(|(&tile, _)| tile).collect::<Vec<u8>>()[..] {
            [a, b] if a != 0 && b != 0 => (self.clone(), [a.min(b), a.max(b)]),
            _ => (goal.alternative(), goal.highest_tiles()),
        };
        (self.shape == goal.shape && !self.can_reach(goal)).then_some((near, swapped))
    }

    /// Each move is one swap and takes the blank one step, so the two parities must agree. That is also enough.
    pub fn can_reach(&self, goal: &Board) -> bool {
        if self.shape != goal.shape {
            return false;
        }
        let homes = goal.cells();
        let mut targets: Vec<usize> = self.tiles.iter().map(|&tile| homes[tile as usize]).collect();
        let mut swaps = 0;
        for cell in 0..targets.len() {
            while targets[cell] != cell {
                let target = targets[cell];
                targets.swap(cell, target);
                swaps += 1;
            }
        }
        swaps % 2 == self.shape.distance(self.blank, goal.blank) % 2
    }
}

/// The canonical text: rows joined by `/`, with 0 for the blank.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (cell, tile) in self.tiles.iter().enumerate() {
            let separator = match self.shape.place(cell) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}
