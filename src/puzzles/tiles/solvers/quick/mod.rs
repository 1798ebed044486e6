//! Short answers for any board, without tables and without proof.
//!
//! Reduction answers at once. Beam searches of doubling width follow, each bound to beat the best
//! answer so far, until one has room for every board or the memory allows no wider. Under a time limit, the
//! last is as wide as the time left allows.

mod beam;
mod cut;
mod features;
mod frame;
mod lines;
mod pace;
mod pass;
mod plan;
mod reduce;
mod score;
mod shortlist;
#[cfg(test)]
mod tests;
mod trail;
mod weights;
mod windows;

use self::pace::Pace;
use self::pass::{Pass, View};
use self::plan::Plan;
use crate::search::{Improver, Search, Step};
use crate::tiles::{Board, Direction, Metric};

/// Keeps a layer's links within 32 bits, and tracing one layer to about a millisecond.
const MAX_WIDTH: usize = 1 << 21;
/// About what one call of [`Pass::work`] costs, in a prover's nodes.
const NODES_PER_WORK: u64 = 192;
/// When the time left has room for no more than this many passes of the next width, one pass takes it all.
const LAST_LEAP: usize = 12;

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
    pace: Pace,
    state: State,
    nodes: u64,
}

enum State {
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
        let width = Plan::LEAST_WIDTH + Plan::LEAST_WIDTH * (lane % lanes) as usize / lanes as usize;
        Quick {
            start: start.clone(),
            goal: goal.clone(),
            memory_bytes,
            plan: Plan { shape: start.shape(), metric, width, limit: u32::MAX },
            view: lane,
            view_stride: lanes,
            last_passes: View::COUNT.div_ceil(lanes),
            pace: Pace::default(),
            state: State::Reduce,
            nodes: 0,
        }
    }

    /// Does a little work, and returns any solution that it completes.
    fn work(&mut self) -> Option<Vec<Direction>> {
        match &mut self.state {
            State::Reduce => {
                let steps = reduce::reduce(&self.start, &self.goal, View::number(self.view).rows_first);
                self.nodes += steps.len() as u64;
                self.state = if steps.is_empty() { State::Done } else { State::Plan };
                return Some(steps);
            }
            State::Plan => {
                self.state = self.next_pass().map_or(State::Done, |pass| State::Search(Box::new(pass)))
            }
            State::Search(pass) => match pass.work(&mut self.nodes) {
                Ok(Step::Paused) => {}
                Ok(end) => {
                    self.state = match pass.retry(&self.start, &self.goal) {
                        Some(retry) => State::Search(Box::new(retry)),
                        None if pass.overflowed => State::Plan,
                        None => State::Done,
                    };
                    if let Step::Found(steps) = end {
                        return Some(steps);
                    }
                }
                Err(_refused) => self.state = State::Done,
            },
            State::Done => {}
        }
        None
    }

    fn next_pass(&mut self) -> Option<Pass> {
        let plan = self.last_plan().or_else(|| self.doubling_plan())?;
        let pass = Pass::new(&self.start, &self.goal, plan, View::number(self.view));
        self.view += self.view_stride;
        Some(pass)
    }

    fn fits(&self, plan: &Plan) -> bool {
        plan.width <= MAX_WIDTH && plan.bytes() <= self.memory_bytes as u64
    }

    /// One pass for all the time that is left, once that is near.
    fn last_plan(&self) -> Option<Plan> {
        let width = self.plan.width_within(self.pace.nodes_left(self.nodes)?, 0);
        // With some to spare: the beam narrows as it must.
        let plan = Plan { width: width.saturating_add(width / 4), ..self.plan };
        (width <= LAST_LEAP * self.plan.width && self.fits(&plan)).then_some(plan)
    }

    fn doubling_plan(&mut self) -> Option<Plan> {
        let plan = Some(self.plan).filter(|plan| self.last_passes > 0 && self.fits(plan))?;
        let wider = Plan { width: 2 * plan.width, ..plan };
        if self.fits(&wider) {
            self.plan = wider;
        } else {
            self.last_passes -= 1;
        }
        Some(plan)
    }
}

impl Search for Quick {
    type Move = Direction;

    fn advance(&mut self, budget: u64) -> Step<Direction> {
        for _ in 0..budget.div_ceil(NODES_PER_WORK).max(1) {
            if matches!(self.state, State::Done) {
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
        if let State::Search(pass) = &mut self.state {
            pass.shorter_than(length);
        }
    }

    fn mind_time(&mut self, gone: f32) {
        self.pace.record(gone, self.nodes);
        if let (State::Search(pass), Some(nodes)) = (&mut self.state, self.pace.nodes_left(self.nodes)) {
            pass.end_within(nodes);
        }
    }
}
