//! Proofs without tables, for any shape: Manhattan distance plus linear conflict.
//!
//! Tiles that are in their home line cannot pass each other there. All but a longest run that is already
//! in order must step out and back: two more moves each, across the line, so rows and columns add up.
//! Counting pairs in the wrong order instead would overestimate, as one tile can clear several pairs.

#[cfg(test)]
mod tests;

use crate::tiles::solvers::iteration::{Axis, Bound, DepthFirstProver, Grid};
use crate::tiles::{Board, Metric};

pub type ConflictProver = DepthFirstProver<LinearConflict>;

impl ConflictProver {
    /// `start` must reach `goal`.
    pub fn new(start: &Board, goal: &Board) -> Self {
        DepthFirstProver::with_bound(start, goal, LinearConflict)
    }
}

pub struct LinearConflict;

impl Bound for LinearConflict {
    const METRIC: Metric = Metric::Single;

    type Memo = u32;

    fn start(&self, grid: &Grid) -> (u32, u32) {
        let mut moves = 0;
        for axis in Axis::BOTH {
            let gaps = grid.tiles().map(|(cell, home)| u32::from(axis.line(cell).abs_diff(axis.line(home))));
            moves += gaps.sum::<u32>();
            for line in 0..axis.lines(grid.shape()) {
                let (mut residents, mut run) = (0, Run::default());
                for (cell, home) in grid.tiles() {
                    if axis.line(cell) == line && axis.line(home) == line {
                        residents += 1;
                        run.offer(axis.other().line(home), true);
                    }
                }
                moves += 2 * (residents - run.len());
            }
        }
        (moves, moves)
    }

    /// The bound changes by exactly 1: with the tile's distance, unless it leaves or joins a conflict.
    #[inline(always)]
    fn step(&self, moves: &mut u32, grid: &Grid, axis: Axis, from: u8, to: u8) {
        let home = grid.home(to);
        let [was, is] = [to, from].map(|cell| axis.line(cell).abs_diff(axis.line(home)));
        let in_conflict = (was == 0 || is == 0) && must_leave(grid, axis, home, axis.other().line(to));
        *moves = if (is > was) != in_conflict { *moves + 1 } else { *moves - 1 };
    }

    fn allows(&self, moves: &mut u32, _: Axis, _: u8, left: u32) -> bool {
        *moves <= left
    }
}

/// Whether a tile at `place` in its home line adds one to the tiles that must step out of that line.
#[inline(always)]
fn must_leave(grid: &Grid, axis: Axis, home: u8, place: u8) -> bool {
    let (line, along) = (axis.line(home), axis.other());
    let (mut with, mut without) = (Run::default(), Run::default());
    for index in 0..along.lines(grid.shape()) {
        let other = if index == place { home } else { grid.home(axis.cell(line, index)) };
        let resident = (axis.line(other) == line) & (other != grid.goal_blank());
        with.offer(along.line(other), resident);
        without.offer(along.line(other), resident & (index != place));
    }
    with.len() == without.len()
}

/// A longest increasing subsequence, by patience sorting: one bit for the top card of each pile.
#[derive(Default)]
pub(super) struct Run {
    tops: u32,
}

impl Run {
    /// Takes `counts` as a flag rather than a branch, which the processor could not predict.
    pub fn offer(&mut self, value: u8, counts: bool) {
        let card = u32::from(counts) << value;
        let higher = self.tops & card.wrapping_neg();
        let covered = higher & higher.wrapping_neg();
        self.tops = self.tops ^ covered | card;
    }

    pub fn len(&self) -> u32 {
        self.tops.count_ones()
    }
}
