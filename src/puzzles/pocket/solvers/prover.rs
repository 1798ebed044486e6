//! Depth-first search for every solution of one length, cut off wherever the ball is out of reach.

use super::TURNS;
use super::ball::{Ball, Position, TURNING};
use crate::cube::Turn;
use crate::cube::rules::metric::TurnMetric;
use crate::family::{Coded, Shard, ShardProver};
use crate::search::{Search, Step};

pub struct PocketProver {
    start: Position,
    metric: TurnMetric,
    ball: &'static Ball,
    path: Vec<Frame>,
    nodes: u64,
}

struct Frame {
    position: Position,
    /// The moves that the rest of a solution must count for.
    left: u32,
    /// How many of [`TURNS`] have been tried from here. The last of them is on the path.
    tried: usize,
}

impl PocketProver {
    pub fn new(start: Position, metric: TurnMetric) -> PocketProver {
        PocketProver { start, metric, ball: Ball::of(metric), path: Vec::new(), nodes: 0 }
    }
}

impl Frame {
    fn made(&self) -> Turn {
        TURNS[self.tried - 1]
    }
}

impl Search for PocketProver {
    type Move = u8;

    fn advance(&mut self, budget: u64) -> Step<u8> {
        let (end, turning) = (self.nodes.saturating_add(budget.max(1)), &*TURNING);
        while self.nodes < end {
            let Some((frame, before)) = self.path.split_last_mut() else { return Step::Exhausted };
            if frame.left == 0 {
                let is_solved = frame.position == Position::SOLVED;
                self.path.pop();
                if is_solved {
                    return Step::Found(self.path.iter().map(|frame| frame.made().code()).collect());
                }
                continue;
            }
            let Some(&turn) = TURNS.get(frame.tried) else {
                self.path.pop();
                continue;
            };
            frame.tried += 1;
            let may_follow = before.last().is_none_or(|last| turn.may_follow(last.made()));
            if let Some(left) = frame.left.checked_sub(self.metric.length(&[turn])).filter(|_| may_follow) {
                self.nodes += 1;
                let position = turning.after(frame.position, turn);
                if self.ball.at_least(position.index()) <= left {
                    self.path.push(Frame { position, left, tried: 0 });
                }
            }
        }
        Step::Paused
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl ShardProver for PocketProver {
    /// Reporting a better one would cost a worker more time than searching the short lengths does.
    fn lower_bound(&self) -> u32 {
        0
    }

    fn begin(&mut self, Shard { length, .. }: Shard) {
        self.path = vec![Frame { position: self.start, left: length, tried: 0 }];
    }

    fn visits(&self) -> u64 {
        0
    }
}
