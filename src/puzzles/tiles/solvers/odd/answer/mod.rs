//! Answers for odd boards, without proof: one built at once, and then shorter ones.

mod beam;
mod construct;
mod ears;
mod score;
mod theta;

use beam::Beams;
#[cfg(test)]
pub use construct::construct;

use super::Tray;
use crate::search::{Improver, Search, Step};
use crate::tiles::solvers::quick::Quick;
use crate::tiles::{Direction, Metric, OddBoard};

/// Takes turns between a beam search of the whole board and, where there is a tray, the ordinary board's stronger one.
pub struct OddImprover {
    start: OddBoard,
    goal: OddBoard,
    metric: Metric,
    beams: Option<Beams>,
    quick: Option<(Tray, Quick)>,
    /// Those of searches that have ended too.
    nodes: [u64; 2],
    limit: u32,
}

impl OddImprover {
    /// Makes searcher number `lane` of `lanes`. `start` must reach `goal`.
    pub fn new(
        start: &OddBoard,
        goal: &OddBoard,
        metric: Metric,
        lane: u32,
        lanes: u32,
        bytes: usize,
    ) -> Self {
        let tray = Tray::new(start, goal);
        let is_exact = tray.as_ref().is_some_and(|tray| tray.is_exact);
        let bytes = if tray.is_some() && !is_exact { bytes / 2 } else { bytes };
        let quick =
            |tray: Tray| (tray.clone(), Quick::new(&tray.start, &tray.goal, metric, lane, lanes, bytes));
        OddImprover {
            start: start.clone(),
            goal: goal.clone(),
            metric,
            beams: (!is_exact).then(|| Beams::new(start, goal, metric, lane, lanes, bytes)),
            quick: tray.map(quick),
            nodes: [0; 2],
            limit: u32::MAX,
        }
    }

    /// Advances whichever search has had fewer nodes. One that is exhausted is dropped, with its memory.
    fn work(&mut self, budget: u64) -> Step<Direction> {
        let [beam_nodes, quick_nodes] = &mut self.nodes;
        match (&mut self.beams, &mut self.quick) {
            (beams, Some((tray, quick))) if beams.is_none() || quick_nodes < beam_nodes => {
                let step = quick.advance(budget).map(|steps| tray.whole(&steps));
                *quick_nodes = quick.nodes();
                self.quick.take_if(|_| step == Step::Exhausted);
                step
            }
            (Some(beams), _) => {
                let step = beams.advance(budget);
                *beam_nodes = beams.nodes();
                self.beams.take_if(|_| step == Step::Exhausted);
                step
            }
            (None, _) => Step::Exhausted,
        }
    }
}

impl Search for OddImprover {
    type Move = Direction;

    fn advance(&mut self, budget: u64) -> Step<Direction> {
        let mut steps = match self.work(budget) {
            Step::Found(steps) => steps,
            _ if self.beams.is_none() && self.quick.is_none() => return Step::Exhausted,
            _ => return Step::Paused,
        };
        // The goal may be met on the way to the one arrangement that was aimed at.
        let mut board = self.start.clone();
        let needed =
            steps.iter().take_while(|&&way| !board.meets(&self.goal) && board.step(way).is_some()).count();
        steps.truncate(needed);
        let length = self.metric.length(&steps);
        if length >= self.limit {
            return Step::Paused;
        }
        self.shorter_than(length);
        Step::Found(steps)
    }

    fn nodes(&self) -> u64 {
        self.nodes.iter().sum()
    }
}

impl Improver for OddImprover {
    fn shorter_than(&mut self, length: u32) {
        self.limit = self.limit.min(length);
        if let Some(beams) = &mut self.beams {
            beams.shorter_than(length);
        }
        if let Some((tray, quick)) = &mut self.quick {
            quick.shorter_than(length.saturating_sub(tray.added_moves(self.metric).0));
        }
    }

    fn mind_time(&mut self, gone: f32) {
        self.quick.iter_mut().for_each(|(_, quick)| quick.mind_time(gone));
    }
}
