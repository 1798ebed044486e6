//! Cubes at a given distance from the goal.

use super::Turn;
use super::family::CubeDraft;
use super::rules::metric::TurnMetric;
use crate::family::scrambling::{Scrambling, Source, whole_goal_only};
use crate::family::{Fault, Metric};
use crate::puzzles::Move;

impl Scrambling for CubeDraft {
    fn source(&self, distance: u32, metric: Metric) -> Result<Source, Fault> {
        if self.goal.partial().is_some() {
            return Err(Fault::invalid(whole_goal_only()));
        }
        let metric = TurnMetric::of(metric).expect("the metric suits a cube");
        // Most cubes need the first figure, and those beyond it are both rare and slow to prove.
        let (most, farthest) = match metric {
            TurnMetric::Face => (18, Some(20)),
            TurnMetric::Quarter => (21, Some(26)),
            TurnMetric::Slice => (16, None),
        };
        Source::walks(
            distance,
            most,
            farthest,
            Box::new(move |_, last| strides(metric, last.and_then(Move::turn))),
        )
    }
}

/// A slice turn is made as its two faces' turns, so that the goal stays as it is held.
fn strides(metric: TurnMetric, last: Option<Turn>) -> Vec<Vec<Move>> {
    let may_come = |&turn: &Turn| {
        last.is_none_or(|last| turn.may_follow(last) || (metric == TurnMetric::Quarter && turn == last))
    };
    let with_slice = |turn: Turn| {
        let other = Turn::new(turn.face().opposite(), turn.inverse().quarters());
        [Some(vec![turn]), other.may_follow(turn).then(|| vec![turn, other])]
    };
    let runs = Turn::ALL.into_iter().filter(may_come).flat_map(with_slice).flatten();
    runs.filter(|run| metric.length(run) == 1).map(|run| run.into_iter().map(Move::from).collect()).collect()
}
