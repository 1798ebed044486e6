//! Manhattan distance, plus two moves for each tile that must step out of its home row or column to let others by.
//!
//! Tiles that stay in a line keep their order, so all but a longest increasing subsequence must leave it.
//! Counting reversed *pairs* instead would overestimate: `3 2 1` has three, yet only two tiles need leave.

use super::{Estimate, TileCosts};
use crate::tiles::Board;
use crate::tiles::solvers::conflict::Run;

pub struct LinearConflict {
    manhattan: TileCosts,
    /// The row and the column of each tile's home; the blank has none.
    homes: Vec<Option<(usize, usize)>>,
}

impl LinearConflict {
    pub fn new(goal: &Board) -> LinearConflict {
        let mut homes: Vec<_> = goal.cells().into_iter().map(|home| Some(goal.shape().place(home))).collect();
        homes[0] = None;
        LinearConflict { manhattan: TileCosts::manhattan(goal), homes }
    }
}

impl Estimate for LinearConflict {
    fn of(&self, board: &Board) -> u32 {
        let (rows, cols) = (board.shape().rows(), board.shape().cols());
        let home = |row: usize, col: usize| self.homes[board.tiles()[row * cols + col] as usize];
        let mut leaving = 0;
        for row in 0..rows {
            let at_home = (0..cols).filter_map(|col| home(row, col)).filter(|home| home.0 == row);
            leaving += must_leave(at_home.map(|home| home.1));
        }
        for col in 0..cols {
            let at_home = (0..rows).filter_map(|row| home(row, col)).filter(|home| home.1 == col);
            leaving += must_leave(at_home.map(|home| home.0));
        }
        self.manhattan.of(board) + 2 * leaving
    }
}

/// How few of these different `places` must go for the rest to increase.
fn must_leave(places: impl Iterator<Item = usize>) -> u32 {
    let (mut residents, mut staying) = (0, Run::default());
    for place in places {
        residents += 1;
        staying.offer(place as u8, true);
    }
    residents - staying.len()
}
