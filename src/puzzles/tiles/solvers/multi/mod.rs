//! Proofs in the multi-tile metric.
//!
//! One move can shift tiles of several groups, so the additive tables of the single-tile metric do not
//! apply. Instead each axis is bounded by itself: how many vertical moves are needed if horizontal ones
//! are free, and the other way round. A shortest solution alternates between the axes, so it has only
//! half its moves to spend on each.

mod crossings;
mod lookup;
mod pattern;
mod recipe;
mod sequence;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::crossings::Crossings;
use self::lookup::Lookups;
pub use self::table::MultiTable;
use crate::search::{Prover, Search, Step};
use crate::table::Words;
use crate::tiles::solvers::iteration::{Axis, DepthFirstProver};
use crate::tiles::{Board, Direction};

/// Counts lengths in multi-tile moves, and gives solutions as single steps.
pub struct MultiProver(Box<dyn Prover<Move = Direction>>);

impl MultiProver {
    /// `start` must reach `goal`, and any table must be one for their shape.
    pub fn new(start: &Board, goal: &Board, table: Option<(MultiTable, Arc<Words>)>) -> MultiProver {
        MultiProver(match table {
            Some((table, words)) => {
                Box::new(DepthFirstProver::with_bound(start, goal, Lookups::new(goal, table, words)))
            }
            None => Box::new(DepthFirstProver::with_bound(start, goal, Crossings)),
        })
    }
}

impl Search for MultiProver {
    type Move = Direction;

    fn advance(&mut self, budget: u64) -> Step<Direction> {
        self.0.advance(budget)
    }

    fn nodes(&self) -> u64 {
        self.0.nodes()
    }
}

impl Prover for MultiProver {
    fn lower_bound(&self) -> u32 {
        self.0.lower_bound()
    }

    fn begin(&mut self, length: u32, prefix: &[Direction]) {
        self.0.begin(length, prefix);
    }
}

/// The fewest alternating moves that include this many along each axis.
fn alternating([vertical, horizontal]: [u32; 2]) -> u32 {
    2 * vertical.max(horizontal) - u32::from(vertical != horizontal)
}

/// Whether `left` alternating moves after one along `axis` include this many along each axis.
fn affordable(needs: [u32; 2], axis: Axis, left: u32) -> bool {
    (needs[axis as usize] <= left / 2) & (needs[axis.other() as usize] <= left.div_ceil(2))
}
