//! A board and its moves: the plain rules that every solution is replayed through.

use std::fmt;

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Direction, Shape};

/// A rectangle that holds each tile once. Tile 0 is the blank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    tiles: Vec<u8>,
    blank: usize,
}

/// Why a list of tiles is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    #[error("A {shape} board has {} cells, but {found} are given.", shape.cells())]
    Count { shape: Shape, found: usize },
    #[error("Tile {tile} is too high: a {shape} board has tiles 1 to {}.", shape.cells() - 1)]
    TooHigh { shape: Shape, tile: u8, cell: usize },
    #[error("There is more than one {}, and no {}.", name(*tile), name(*missing))]
    Repeated { tile: u8, missing: u8, cells: [usize; 2] },
}

fn name(tile: u8) -> String {
    if tile == 0 { "blank".to_owned() } else { format!("tile {tile}") }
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
