//! Settles one length by meeting in the middle, a row at a time, so that the work stays in the cache.
//!
//! Cut a solution of `x` in two: if `x·v·u` is solved, so is `u·x·v`. The coset `G·u` is therefore within `|u|` moves
//! of G, which puts it on the **near side**; and `G·u·x` is within `|v|`, which puts it on the **far side**. Some
//! symmetry takes that coset's corners to a row's representative, so it is enough to look in the rows, for each
//! conjugate of `x`.
//!
//! | File | Job |
//! |---|---|
//! | `sides` | where to cut, what is on each side, and the order of the rows |
//! | `row` | the cosets on both sides, which are the **pairs** |
//! | `descents`, `walk` | the real sequences that a pair stands for |

mod descents;
mod row;
mod sides;
mod walk;

pub use row::Room;
use row::{Pair, RowJoin};
pub use sides::Cut;
use sides::Side;
pub(super) use sides::{SCHEDULE_REVISION, Schedule, conjugates};
use walk::{Lead, Walker};

use super::ball::Balls;
use super::effects::{Effects, MoveNumber};
use super::search::IdaStar;
use crate::cube::rules::metric::canonical;
use crate::cube::rules::symmetry::Symmetry;
use crate::cube::{Cube, Turn};
use crate::search::{Search, Step};

/// This many visits take about as long as a node of IDA*, and count as one.
const VISITS_A_NODE: u64 = 8;
/// Pairs wait until there are this many, since a row's keys push all that a walk needs out of the cache.
const PAIRS_A_WALK: usize = 8192;

/// Finds, for each solution of one length, at least one of its images under the cube's own symmetries. Nothing is
/// canonical across the cut, so a shorter solution is found as well: padded there with moves that cancel.
pub struct Join {
    effects: &'static Effects,
    conjugates: Vec<(Cube, &'static Symmetry)>,
    /// The near side, and the far.
    sides: [Side; 2],
    schedule: Schedule,
    /// What is waiting for each part of the work. The next row is last.
    rows: Vec<u16>,
    pairs: Vec<Pair>,
    leads: Vec<Lead>,
    row: RowJoin,
    walker: Walker,
    /// Works on `lead`, while there is one.
    finisher: IdaStar,
    lead: Option<Lead>,
    pub tally: Tally,
}

/// The work done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Keys made, on either side.
    pub visits: u64,
    pub pairs: u64,
    /// Lists looked up, and nodes of walks.
    pub lookups: u64,
}

impl Join {
    pub fn new(cube: Cube, cut: Cut, balls: &Balls, room: Room) -> Join {
        let conjugates = conjugates(cube);
        let cubes: Vec<Cube> = conjugates.iter().map(|&(cube, _)| cube).collect();
        Join {
            effects: Effects::of(balls.metric()),
            conjugates,
            sides: [Side::new(balls, cut.near, &[Cube::SOLVED]), Side::new(balls, cut.far, &cubes)],
            schedule: Schedule::new(&balls.small, cut, &cubes),
            rows: Vec::new(),
            pairs: Vec::new(),
            leads: Vec::new(),
            row: RowJoin::new(room),
            walker: Walker::new(balls.clone()),
            finisher: IdaStar::new(balls.clone()),
            lead: None,
            tally: Tally::default(),
        }
    }

    /// Drops any work in hand and starts on run `number` of the rows, cut into `runs` of equal cost.
    pub fn begin(&mut self, number: u32, runs: u32) {
        self.rows = self.schedule.run(number, runs).iter().rev().copied().collect();
        self.pairs.clear();
        self.leads.clear();
        self.row.abandon();
        self.walker.begin(&mut self.pairs);
        self.lead = None;
    }

    /// Does a little of the latest kind of work that is waiting, so that none piles up.
    fn step(&mut self) -> Step<Turn> {
        const FINISHING_NODES: u64 = 4096;
        if let Some(lead) = &self.lead {
            match self.finisher.advance(FINISHING_NODES) {
                Step::Paused => {}
                Step::Found(rest) => return Step::Found(self.solution(lead, &rest)),
                Step::Exhausted => self.lead = None,
            }
        } else if let Some(lead) = self.leads.pop() {
            self.finisher.begin(self.rest_after(&lead), self.sides[0].depth, &[]);
            self.lead = Some(lead);
        } else if let Some(nodes) = self.walker.step(&self.sides, &mut self.leads) {
            self.tally.lookups += nodes;
        } else if self.pairs.len() >= PAIRS_A_WALK
            || !self.pairs.is_empty() && self.row.is_done() && self.rows.is_empty()
        {
            self.tally.pairs += self.pairs.len() as u64;
            self.walker.begin(&mut self.pairs);
        } else if !self.row.is_done() {
            self.tally.visits += self.row.step(&self.sides, &mut self.pairs);
        } else if let Some(row) = self.rows.pop() {
            self.tally.lookups += self.row.begin(&self.sides, row) as u64;
        } else {
            return Step::Exhausted;
        }
        Step::Paused
    }

    /// A solution is the far way, the lead's moves, those that solve this cube, and the near way undone.
    fn rest_after(&self, lead: &Lead) -> Cube {
        let [(_, near), (conjugate, far)] =
            [0, 1].map(|side| self.sides[side].parts_of(lead.ways[side] as usize));
        let turns = self.effects.turns(far).chain(self.effects.turns(&lead.moves));
        turns.fold(self.effects.cube(near).inverse() * self.conjugates[conjugate].0, |cube, turn| cube * turn)
    }

    fn solution(&self, lead: &Lead, rest: &[MoveNumber]) -> Vec<Turn> {
        let [(_, near), (conjugate, far)] =
            [0, 1].map(|side| self.sides[side].parts_of(lead.ways[side] as usize));
        let start = [far, &lead.moves, rest].concat();
        let turns = self.effects.turns(&start).chain(self.effects.turns(near).rev().map(Turn::inverse));
        canonical(turns.map(|turn| self.conjugates[conjugate].1.turn(turn)))
    }
}

impl Search for Join {
    type Move = Turn;

    fn advance(&mut self, budget: u64) -> Step<Turn> {
        let pause_at = self.nodes().saturating_add(budget.max(1));
        loop {
            let step = self.step();
            if step != Step::Paused || self.nodes() >= pause_at {
                return step;
            }
        }
    }

    fn nodes(&self) -> u64 {
        self.tally.visits / VISITS_A_NODE + self.tally.lookups + self.finisher.nodes()
    }
}
