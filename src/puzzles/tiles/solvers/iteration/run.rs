//! A move as a depth-first search makes it, in either metric.

use crate::search::PREFIX_FITS;
use crate::tiles::{Direction, Metric};

/// Some steps of the blank in one direction.
#[derive(Clone, Copy, PartialEq)]
pub struct Run {
    pub way: Direction,
    pub steps: u8,
}

impl Run {
    /// The start is reached by this.
    pub const NONE: Run = Run { way: Direction::Up, steps: 0 };

    /// The first moves of a solution of `length`. In the multi-tile metric the last is not made any longer.
    pub fn prefix(steps: &[Direction], metric: Metric, length: u32) -> Vec<Run> {
        let runs = steps.chunk_by(|a, b| metric == Metric::Multi && a == b);
        let runs = Vec::from_iter(runs.map(|steps| Run { way: steps[0], steps: steps.len() as u8 }));
        assert!(runs.len() <= length as usize, "{PREFIX_FITS}");
        runs
    }

    pub fn steps_of(path: &[Run]) -> Vec<Direction> {
        path.iter().flat_map(|run| std::iter::repeat_n(run.way, run.steps.into())).collect()
    }

    /// Only a padded solution undoes a step. Two multi-tile moves along one axis do that, or are one move.
    #[inline(always)]
    pub fn may_precede(self, way: Direction, metric: Metric) -> bool {
        self.steps == 0 || way != self.way.opposite() && (metric != Metric::Multi || way != self.way)
    }
}
