//! 2×2×2 cubes at a given distance from the goal, all of which can be listed.

use super::family::PocketDraft;
use super::solvers::TURNS;
use super::solvers::ball::{Ball, POSITIONS, Position, TURNING};
use crate::cube::Turn;
use crate::cube::rules::metric::TurnMetric;
use crate::family::scrambling::{Scrambling, Source, too_far};
use crate::family::{Fault, Metric};

/// No position is this far in either metric.
const BEYOND_ALL: u32 = 20;

impl Scrambling for PocketDraft {
    fn source(&self, distance: u32, metric: Metric) -> Result<Source, Fault> {
        let metric = TurnMetric::of(metric).expect("the metric suits a 2×2×2");
        let ball = Ball::new(metric, distance.min(BEYOND_ALL) as u8);
        let layer: Vec<usize> = (0..POSITIONS).filter(|&index| ball.at_least(index) == distance).collect();
        if layer.is_empty() {
            let farthest = (0..POSITIONS).map(|index| ball.at_least(index)).max().unwrap_or(0);
            return Err(Fault::invalid(too_far(distance, farthest)));
        }
        let (count, at_goal) = (layer.len() as u32, PocketDraft { ..*self });
        let position = move |number: u32| {
            let turns = turns_to(Position::at(layer[number as usize]), &ball, metric);
            PocketDraft { start: at_goal.start.after(&turns), ..at_goal }.into()
        };
        Ok(Source::Layer { count, position: Box::new(position) })
    }
}

/// The turns from the goal to a position in the ball.
fn turns_to(mut position: Position, ball: &Ball, metric: TurnMetric) -> Vec<Turn> {
    let mut turns = Vec::new();
    for nearer in (0..ball.at_least(position.index())).rev() {
        let leads_in = |&&turn: &&Turn| {
            metric.length(&[turn]) == 1 && ball.at_least(TURNING.after(position, turn).index()) == nearer
        };
        let &turn = TURNS.iter().find(leads_in).expect("a position in the ball has a neighbour further in");
        position = TURNING.after(position, turn);
        turns.insert(0, turn.inverse());
    }
    turns
}
