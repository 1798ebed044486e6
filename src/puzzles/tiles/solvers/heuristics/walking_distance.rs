//! Takahashi's walking distance: the vertical moves needed if tiles could be shuffled freely within their rows,
//! plus the same for columns. Unlike Manhattan distance, it knows that tiles queue for the one blank.
//!
//! Along one axis, a board is only a *census*: how many tiles in each line belong in each line.
//!
//! ```text
//! bits 4 × (4 × line + home line) and up: the count, 0 to 4      16 counts × 4 bits = one word
//! ```
//!
//! The blank is in the line that is one tile short. A 4×4 board has 24,964 censuses, and breadth-first search
//! from the goal's gives the distance of each.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use super::Estimate;
use crate::search::{Heuristic, SettingsError};
use crate::tiles::{Board, Shape};

const MOST_LINES: usize = 4;
const COUNT_BITS: usize = 4;

type Census = u64;

/// One tile that is in `line` and belongs in `home`.
fn tile(line: usize, home: usize) -> Census {
    1 << (COUNT_BITS * (MOST_LINES * line + home))
}

fn holds(census: Census, line: usize, home: usize) -> bool {
    census & (tile(line, home) * ((1 << COUNT_BITS) - 1)) != 0
}

pub struct WalkingDistance([Axis; 2]);

impl WalkingDistance {
    pub fn suits(shape: Shape) -> Result<(), SettingsError> {
        let (rows, cols) = (shape.rows(), shape.cols());
        if rows.max(cols) > MOST_LINES {
            let (heuristic, limit) = (Heuristic::WalkingDistance, "4 rows and 4 columns");
            return Err(SettingsError::BoardTooLarge { heuristic, limit, rows, cols });
        }
        Ok(())
    }

    pub fn new(goal: &Board) -> Result<WalkingDistance, SettingsError> {
        WalkingDistance::suits(goal.shape())?;
        let (rows, cols) = (goal.shape().rows(), goal.shape().cols());
        let (row_of, col_of) = (0..rows * cols).map(|cell| goal.shape().place(cell)).unzip();
        Ok(WalkingDistance([Axis::new(goal, rows, row_of), Axis::new(goal, cols, col_of)]))
    }
}

impl Estimate for WalkingDistance {
    fn of(&self, board: &Board) -> u32 {
        self.0.iter().map(|axis| u32::from(axis.distances[&axis.census(board)])).sum()
    }
}

struct Axis {
    line_of_cell: Vec<usize>,
    home_of_tile: Vec<usize>,
    distances: HashMap<Census, u8>,
}

impl Axis {
    fn new(goal: &Board, lines: usize, line_of_cell: Vec<usize>) -> Axis {
        let home_of_tile = goal.cells().into_iter().map(|cell| line_of_cell[cell]).collect();
        let mut axis = Axis { line_of_cell, home_of_tile, distances: HashMap::new() };
        let solved = axis.census(goal);
        axis.distances.insert(solved, 0);
        let mut queue = VecDeque::from([(solved, axis.line_of_cell[goal.blank()], 0)]);
        while let Some((census, blank, distance)) = queue.pop_front() {
            for line in (0..lines).filter(|line| line.abs_diff(blank) == 1) {
                for home in (0..lines).filter(|&home| holds(census, line, home)) {
                    let next = census - tile(line, home) + tile(blank, home);
                    if let Entry::Vacant(unseen) = axis.distances.entry(next) {
                        unseen.insert(distance + 1);
                        queue.push_back((next, line, distance + 1));
                    }
                }
            }
        }
        axis
    }

    fn census(&self, board: &Board) -> Census {
        let placed = board.tiles().iter().zip(&self.line_of_cell).filter(|&(&number, _)| number != 0);
        placed.map(|(&number, &line)| tile(line, self.home_of_tile[number as usize])).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles::Shape;

    #[test]
    fn the_fifteen_puzzle_has_the_published_table() {
        let goal = Board::blank_last(Shape::new(4, 4).unwrap());
        for axis in WalkingDistance::new(&goal).unwrap().0 {
            assert_eq!((axis.distances.len(), axis.distances.values().max()), (24_964, Some(&35)));
        }
    }
}
