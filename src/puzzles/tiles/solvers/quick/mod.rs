//! Short answers for any board, without tables and without proof.
//!
//! Reduction answers at once. Beam searches of doubling width follow, each bound to beat the best
//! answer so far, until one has room for every board or the memory allows no wider.

mod beam;
mod lines;
mod pass;
mod plan;
mod reduce;
mod score;
#[cfg(test)]
mod tests;
mod trail;
mod weights;

use std::collections::TryReserveError;

use self::pass::{Pass, View};
use self::plan::Plan;
use crate::search::{Improver, Search, Step};
use crate::tiles::{Board, Direction, Metric};

const FIRST_WIDTH: usize = 16;
/// Keeps a layer's links within 32 bits, and tracing one layer to about a millisecond.
const MAX_WIDTH: usize = 1 << 21;
/// About what one call of [`Pass::work`] costs, in nodes.
const NODES_PER_WORK: u64 = 64;

/// Finds ever shorter solutions.
pub struct Quick {
    start: Board,
    goal: Board,
    memory_bytes: usize,
    /// The plan and the view of the next pass.
    plan: Plan,
    view: u32,
    view_stride: u32,
    /// Passes still to make once the width can grow no more.
    last_passes: u32,
    stage: Stage,
    nodes: u64,
}

enum Stage {
    Reduce,
    Plan,
    Search(Box<Pass>),
    Done,
}

impl Quick {
    /// Makes searcher number `lane` of `lanes`, which all search differently. `start` must reach `goal`.
    pub fn new(
        start: &Board,
        goal: &Board,
        metric: Metric,
        lane: u32,
        lanes: u32,
        memory_bytes: usize,
    ) -> Quick {
        let lanes = lanes.max(1);
        // Widths are staggered so that the lanes' answers arrive in turn.
        let width = FIRST_WIDTH + FIRST_WIDTH * (lane % lanes) as usize / lanes as usize;
        Quick {
            start: start.clone(),
            goal: goal.clone(),
            memory_bytes,
            plan: Plan { shape: start.shape(), metric, width, limit: u32::MAX },
            view: lane,
            view_stride: lanes,
            last_passes: View::COUNT.div_ceil(lanes),
            stage: Stage::Reduce,
            nodes: 0,
        }
    }

    /// Does a little work, and returns any solution that it completes.
    fn work(&mut self) -> Option<Vec<Direction>> {
        match &mut self.stage {
            Stage::Reduce => {
                let steps = reduce::reduce(&self.start, &self.goal, View::number(self.view).rows_first);
                self.nodes += steps.len() as u64;
                self.stage = if steps.is_empty() { Stage::Done } else { Stage::Plan };
                return Some(steps);
            }
            Stage::Plan => {
                self.stage = self.next_pass().map_or(Stage::Done, |pass| Stage::Search(Box::new(pass)))
            }
            Stage::Search(pass) => match pass.work(&mut self.nodes) {
                Ok(Step::Paused) => {}
                Ok(end) => {
                    self.stage = if pass.overflowed { Stage::Plan } else { Stage::Done };
                    if let Step::Found(steps) = end {
                        return Some(steps);
                    }
                }
                Err(_refused) => self.stage = Stage::Done,
            },
            Stage::Done => {}
        }
        None
    }

    fn next_pass(&mut self) -> Option<Pass> {
        let fits = |plan: Plan| plan.width <= MAX_WIDTH && plan.bytes() <= self.memory_bytes as u64;
        if self.last_passes == 0 || !fits(self.plan) {
            return None;
        }
        let pass = Pass::new(&self.start, &self.goal, self.plan, View::number(self.view));
        self.view += self.view_stride;
        let wider = Plan { width: 2 * self.plan.width, ..self.plan };
        if fits(wider) {
            self.plan = wider;
        } else {
            self.last_passes -= 1;
        }
        Some(pass)
    }
}

impl Search for Quick {
    type Move = Direction;

    fn advance(&mut self, budget: u64) -> Step<Direction> {
        for _ in 0..budget.div_ceil(NODES_PER_WORK).max(1) {
            if matches!(self.stage, Stage::Done) {
                return Step::Exhausted;
            }
            let Some(steps) = self.work() else { continue };
            let length = self.plan.metric.length(&steps);
            if length < self.plan.limit {
                self.plan.limit = length;
                return Step::Found(steps);
            }
        }
        Step::Paused
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Improver for Quick {
    fn shorter_than(&mut self, length: u32) {
        self.plan.limit = self.plan.limit.min(length);
        if let Stage::Search(pass) = &mut self.stage {
            pass.shorter_than(length);
        }
    }
}

/// An empty vector that will never have to grow.
fn reserved<T>(len: usize) -> Result<Vec<T>, TryReserveError> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(len)?;
    Ok(vector)
}
