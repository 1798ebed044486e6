//! IDA* from each start into the ball round the goal.
//!
//! It uses neither inverse lookups nor symmetry: the first needs a single goal, and few symmetries keep both a goal and
//! a move set.

use std::sync::Arc;

use super::ball::Ball;
use super::course::Course;
use super::position::{EFFECTS, Effect, Position};
use super::sequences::{OPENING, State, axis};
use crate::cube::rules::twist::Twist;
use crate::search::{Prover, Search, Step};

pub struct GeneralProver {
    course: Arc<Course>,
    ball: Ball,
    effects: &'static [Effect; Twist::COUNT],
    /// Whether lengths above the shortest are searched, where a path may pass through a goal or meet itself.
    may_wander: bool,
    length: u32,
    prefix: Vec<Twist>,
    /// The next start to search from: its list, and its place in that.
    start: (usize, usize),
    frames: Vec<Frame>,
    nodes: u64,
}

/// A position on the path.
#[derive(Clone, Copy)]
struct Frame {
    position: Position,
    /// The move that made it.
    last: Option<Twist>,
    state: State,
    /// What the moves to come must cost.
    left: u32,
    /// A bit for each move after `state` that is worth making and has yet to be made.
    untried: u64,
}

impl GeneralProver {
    pub fn new(course: Arc<Course>, ball: Ball, may_wander: bool) -> GeneralProver {
        let (start, (prefix, frames)) = ((course.starts.len(), 0), Default::default());
        GeneralProver {
            course,
            ball,
            effects: &EFFECTS,
            may_wander,
            length: 0,
            prefix,
            start,
            frames,
            nodes: 0,
        }
    }

    fn next_start(&mut self) -> Option<Position> {
        let (list, place) = self.start;
        let starts = self.course.starts.get(list)?;
        self.start = if place + 1 < starts.count() { (list, place + 1) } else { (list + 1, 0) };
        Some(Position::new(starts.nth(place)))
    }

    /// Goes on to a position, and looks at all its children before any is chosen, so that their cache misses overlap.
    #[inline(always)]
    fn push(&mut self, mut frame: Frame) {
        let moves = self.course.turning.sequences.after(frame.state);
        if let Some(&forced) = self.prefix.get(self.frames.len()) {
            let place =
                moves.iter().position(|next| next.twist == forced && u32::from(next.cost) <= frame.left);
            frame.untried = 1 << place.expect(crate::search::PREFIX_FITS);
            self.nodes += 1;
        } else {
            for (place, next) in moves.iter().enumerate() {
                let Some(left) = frame.left.checked_sub(next.cost.into()) else { continue };
                let child = || frame.position.after(&self.effects[next.twist.index()]);
                let is_hopeful = left > self.ball.radius() || self.ball.may_be_within(child().hash(), left);
                frame.untried |= u64::from(is_hopeful) << place;
            }
            self.nodes += moves.len() as u64;
        }
        self.frames.push(frame);
    }

    /// Whether every solution by way of this position would be padded. In a small space nearly all paths are.
    fn is_padded(&self, child: Frame) -> bool {
        let key = child.position.key();
        let is_goal = || {
            self.ball.may_be_within(child.position.hash(), 0) && self.course.goals.binary_search(&key).is_ok()
        };
        self.frames.iter().any(|frame| frame.position.key() == key) || child.left > 0 && is_goal()
    }

    /// The solution, if `end` is a goal.
    #[cold]
    fn solution(&self, end: Frame) -> Option<Vec<Twist>> {
        self.course.goals.binary_search(&end.position.key()).ok()?;
        let counted: Vec<Twist> = self.frames.iter().chain([&end]).filter_map(|frame| frame.last).collect();
        // A U turn in the last run could be the free one, so those moves are a shorter solution.
        let mut last_run = counted.iter().rev().take_while(|&&twist| axis(twist) == 0);
        let is_shorter = self.course.turning.counting.auf && last_run.any(|twist| twist.is_of_top_face());
        (!is_shorter).then(|| self.course.dressed(&counted).unwrap_or(counted))
    }
}

impl Search for GeneralProver {
    type Move = Twist;

    fn advance(&mut self, budget: u64) -> Step<Twist> {
        let pause_at = self.nodes.saturating_add(budget.max(1));
        while self.nodes < pause_at {
            let child = match self.frames.last_mut() {
                None => {
                    let Some(position) = self.next_start() else { return Step::Exhausted };
                    self.nodes += 1;
                    if self.length <= self.ball.radius()
                        && !self.ball.may_be_within(position.hash(), self.length)
                    {
                        continue;
                    }
                    Frame { position, last: None, state: OPENING, left: self.length, untried: 0 }
                }
                Some(Frame { untried: 0, .. }) => {
                    self.frames.pop();
                    continue;
                }
                Some(parent) => {
                    let next = self.course.turning.sequences.after(parent.state)
                        [parent.untried.trailing_zeros() as usize];
                    parent.untried &= parent.untried - 1;
                    let position = parent.position.after(&self.effects[next.twist.index()]);
                    // The goal cannot tell that such a move was made, so it is padding.
                    if position.key() == parent.position.key() {
                        continue;
                    }
                    let left = parent.left - u32::from(next.cost);
                    Frame { position, last: Some(next.twist), state: next.state, left, untried: 0 }
                }
            };
            if self.may_wander && self.is_padded(child) {
                continue;
            }
            if child.left > 0 {
                self.push(child);
            } else if let Some(solution) = self.solution(child) {
                return Step::Found(solution);
            }
        }
        Step::Paused
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Prover for GeneralProver {
    /// The ball rules short lengths out at once, so no other bound is needed.
    fn lower_bound(&self) -> u32 {
        0
    }

    fn begin(&mut self, length: u32, prefix: &[Twist]) {
        (self.length, self.prefix, self.start) = (length, prefix.to_vec(), (0, 0));
        self.frames.clear();
    }
}
