//! One attempt at one width. Where the beam gets stuck, reduction finishes one line for it, and a new
//! beam takes on the smaller board that remains.

use std::collections::TryReserveError;

use super::beam::{Beam, Outcome};
use super::plan::Plan;
use super::reduce::{peel, reduce};
use super::weights::Weights;
use crate::search::Step;
use crate::tiles::rules::slide::push_step;
use crate::tiles::{Board, Direction, Metric};

/// A board is nearly solved if it has an answer of fewer moves than this for each cell.
const NEARLY_SOLVED: usize = 4;

/// The ways to look at one puzzle. Each leads the beam somewhere else.
#[derive(Clone, Copy)]
pub struct View {
    /// Search from the goal to the start.
    pub backwards: bool,
    pub rows_first: bool,
}

impl View {
    pub const COUNT: u32 = 4;

    pub fn number(number: u32) -> View {
        View { backwards: number % 2 == 1, rows_first: number % View::COUNT < 2 }
    }
}

pub struct Pass {
    plan: Plan,
    view: View,
    /// The steps that are settled, and the puzzle that remains after them.
    steps: Vec<Direction>,
    start: Board,
    goal: Board,
    beam: Option<Beam>,
    was_stuck: bool,
    /// Whether any board was dropped for want of width. If none was, no wider pass can do better.
    pub overflowed: bool,
}

impl Pass {
    pub fn new(start: &Board, goal: &Board, plan: Plan, view: View) -> Pass {
        let (start, goal) = if view.backwards { (goal, start) } else { (start, goal) };
        let (start, goal) = (start.clone(), goal.clone());
        Pass { plan, view, steps: Vec::new(), start, goal, beam: None, was_stuck: false, overflowed: false }
    }

    /// A second try, if this pass got stuck on a nearly solved board. There the blank must cross finished lines to reach
    /// the work, which looks worse with every step. In multi-tile moves it is never more than two moves away.
    pub fn retry(&self, start: &Board, goal: &Board) -> Option<Pass> {
        let is_nearly_solved = (self.plan.limit as usize) < NEARLY_SOLVED * self.plan.shape.cells();
        (self.was_stuck && is_nearly_solved && self.plan.metric == Metric::Single).then(|| {
            let plan = Plan { metric: Metric::Multi, ..self.plan };
            let plan = Plan { width: plan.width.div_ceil(plan.reach()), ..plan };
            Pass { overflowed: self.overflowed, ..Pass::new(start, goal, plan, self.view) }
        })
    }

    pub fn shorter_than(&mut self, length: u32) {
        self.plan.limit = self.plan.limit.min(length);
        let left = self.moves_left();
        if let Some(beam) = &mut self.beam {
            beam.shorter_than(left);
        }
    }

    pub fn end_within(&mut self, nodes: u64) {
        self.beam.iter_mut().for_each(|beam| beam.end_within(nodes));
    }

    fn moves_left(&self) -> u32 {
        self.plan.limit.saturating_sub(self.plan.metric.length(&self.steps))
    }

    /// Does a little work. The pass is over once this returns anything but `Paused`.
    pub fn work(&mut self, nodes: &mut u64) -> Result<Step<Direction>, TryReserveError> {
        let Some(beam) = &mut self.beam else {
            if self.start == self.goal {
                return Ok(self.finish(&[]));
            }
            let plan = Plan { shape: self.start.shape(), limit: self.moves_left(), ..self.plan };
            let weights = Weights::fitted(plan.shape, plan.metric);
            self.beam = Some(Beam::new([&self.start, &self.goal], plan, self.view.rows_first, &weights)?);
            return Ok(Step::Paused);
        };
        let Some(outcome) = beam.work(nodes) else { return Ok(Step::Paused) };
        self.overflowed |= beam.overflowed;
        self.beam = None;
        Ok(match outcome {
            Outcome::Solved(steps) => self.finish(&steps),
            Outcome::Stuck(steps) => self.rescue(&steps),
            Outcome::Failed => Step::Exhausted,
        })
    }

    fn rescue(&mut self, steps: &[Direction]) -> Step<Direction> {
        self.was_stuck = true;
        self.settle(steps);
        steps.iter().for_each(|&way| _ = self.start.step(way));
        let Some((steps, rest)) = peel(&self.start, &self.goal, self.view.rows_first) else {
            return self.finish(&reduce(&self.start, &self.goal, self.view.rows_first));
        };
        self.settle(&steps);
        [self.start, self.goal] = rest;
        Step::Paused
    }

    fn settle(&mut self, steps: &[Direction]) {
        steps.iter().for_each(|&way| push_step(&mut self.steps, way));
    }

    fn finish(&mut self, steps: &[Direction]) -> Step<Direction> {
        self.settle(steps);
        let steps = std::mem::take(&mut self.steps);
        Step::Found(if self.view.backwards {
            steps.iter().rev().map(|way| way.opposite()).collect()
        } else {
            steps
        })
    }
}
