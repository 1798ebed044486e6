//! Kociemba's two-phase algorithm: a first answer at once, then ever shorter ones.
//!
//! Phase one takes the cube into the subgroup ⟨U, D, R2, L2, F2, B2⟩ and phase two solves it there. Every way
//! into the subgroup is tried, shortest first, and phase two gets the turns that would still beat the best
//! answer. A short way in is far likelier to succeed than a long one, so the search multiplies the short
//! ones, by [variants](variant) and [pre-moves](phase_one), before it goes deeper.

mod approaches;
mod coordinates;
mod coset;
mod moves;
mod pattern;
mod phase_one;
mod phase_two;
mod small;
#[cfg(test)]
mod tests;
mod turn_set;
mod variant;

use std::sync::Arc;

use coset::Coset;
use phase_one::{Lane, PhaseOne};
use phase_two::PhaseTwo;
use small::Small;
pub(crate) use small::{SMALL_WORDS, small_recipe};
use turn_set::TurnSet;
use variant::Variant;

use crate::cube::rules::metric::TurnMetric;
use crate::cube::rules::move_set::MoveSet;
use crate::cube::{Cube, Turn};
use crate::search::{Improver, Search, Step};
use crate::table::Words;

/// Even the first answer is shorter than this. Every cube has one of 20 moves, and long ones are slow to
/// find.
const FIRST_LIMIT: u8 = 24;
/// With only some turns, a cube may need many more.
const WIDEST_LIMIT: u8 = 48;
/// The tables know nothing of a missing turn, and phase two may not be able to solve an arrival at all. So it then
/// gives each up after this many nodes, and a share of those so far.
const PATIENCE: u64 = 2000;
const PATIENCE_SHARE: u64 = 256;
/// The search counts face turns. In another metric it goes on listing solutions of the fewest so far and of one more,
/// and gives those that are shorter there.
const SLACK: u8 = 2;
/// Pre-moves leave phase one at least this many turns: with fewer, hardly any of them leads into the
/// subgroup.
const LEAST_TURNS_AFTER_PREMOVES: usize = 8;

/// One lane of a two-phase search.
///
/// In face turns with all 18, a lane is exhausted when its share holds nothing shorter than its limit: the length of its last answer, or
/// a lower one given to [`Improver::shorter_than`]. Once all lanes are, no solution at all is shorter than
/// the least of their limits. Shares do not overlap, except that every lane tries the ways in of under three
/// turns.
pub(crate) struct TwoPhase {
    small: Arc<Words>,
    metric: TurnMetric,
    variants: Vec<Variant>,
    /// Only solutions that are shorter in the metric are given.
    best: u32,
    /// Only those of fewer face turns are looked for.
    limit: u8,
    round: Round,
    has_begun: bool,
    one: PhaseOne,
    two: PhaseTwo,
    nodes: u64,
}

/// One run of phase one.
#[derive(Clone, Copy, Default)]
struct Round {
    length: usize,
    premoves: usize,
    variant: usize,
}

impl Round {
    fn next(self, variants: usize) -> Round {
        if self.variant + 1 < variants {
            Round { variant: self.variant + 1, ..self }
        } else if self.premoves + LEAST_TURNS_AFTER_PREMOVES < self.length {
            Round { premoves: self.premoves + 1, variant: 0, ..self }
        } else {
            Round { length: self.length + 1, premoves: 0, variant: 0 }
        }
    }
}

/// Why a phase returned.
enum Progress<T> {
    Paused,
    Found(T),
    Exhausted,
}

/// Counts nodes against a budget.
struct Meter {
    nodes: u64,
    pause_at: u64,
}

impl Meter {
    fn is_spent(&self) -> bool {
        self.nodes >= self.pause_at
    }
}

impl TwoPhase {
    /// Lane number `lane` of `lanes`, over the finished table of [`small_recipe`].
    ///
    /// # Panics
    /// Unless `lane < lanes` and the table has its length.
    pub(crate) fn new(cube: Cube, metric: TurnMetric, small: Arc<Words>, lane: u32, lanes: u32) -> Self {
        assert!(lane < lanes, "lanes are numbered from 0");
        assert!(small.len() == SMALL_WORDS, "the small table has the wrong length");
        Self {
            small,
            metric,
            best: u32::MAX,
            variants: Variant::distinct(cube, TurnSet::ALL),
            limit: FIRST_LIMIT,
            round: Round::default(),
            has_begun: false,
            one: PhaseOne::new(Lane { number: lane, count: lanes }),
            two: PhaseTwo::new(),
            nodes: 0,
        }
    }

    /// Keeps a search that has not begun to the face turns of a set, which must be able to solve the cube.
    pub(crate) fn using(self, allowed: MoveSet) -> Self {
        match TurnSet::those(|turn| allowed.allows(turn.into())) {
            TurnSet::ALL => self,
            turns => Self {
                variants: Variant::distinct(self.variants[0].cube, turns),
                limit: WIDEST_LIMIT,
                ..self
            },
        }
    }

    /// No solution is shorter than this, because each also takes every variant into the subgroup.
    pub(crate) fn lower_bound(&self) -> u32 {
        let approaches = Small::new(&self.small).approaches();
        let bounds = self.variants.iter().map(|variant| approaches.bound(Coset::of(&variant.cube)) as u32);
        bounds.max().unwrap_or(0).div_ceil(self.metric.most_turns_a_move())
    }

    fn search(&mut self, meter: &mut Meter) -> Step<Turn> {
        let small = Small::new(&self.small);
        while let Some(spare) = self.limit.checked_sub(self.round.length as u8 + 1) {
            let Round { length, premoves, variant } = self.round;
            let variant = &self.variants[variant];
            if !std::mem::replace(&mut self.has_begun, true) {
                self.one.begin(variant, length, premoves, small, meter);
            }
            match self.two.advance(spare, small, meter) {
                Progress::Paused => return Step::Paused,
                Progress::Found(turns) => {
                    let solution = variant.restore(self.one.solution(turns));
                    let slack = if self.metric == TurnMetric::Face { 0 } else { SLACK };
                    self.limit = self.limit.min(solution.len() as u8 + slack);
                    if self.metric.length(&solution) < self.best {
                        self.shorter_than(self.metric.length(&solution));
                        return Step::Found(solution);
                    }
                }
                Progress::Exhausted => {}
            }
            match self.one.advance(spare, small, meter) {
                Progress::Paused => return Step::Paused,
                Progress::Found(cube) => {
                    let give_up_at = match variant.allowed {
                        TurnSet::ALL => u64::MAX,
                        _ => meter.nodes + PATIENCE + meter.nodes / PATIENCE_SHARE,
                    };
                    self.two.begin(&cube, variant.allowed, self.one.last_turn(), give_up_at, small)
                }
                Progress::Exhausted => {
                    (self.round, self.has_begun) = (self.round.next(self.variants.len()), false)
                }
            }
        }
        Step::Exhausted
    }
}

impl Search for TwoPhase {
    type Move = Turn;

    fn advance(&mut self, budget: u64) -> Step<Turn> {
        let mut meter = Meter { nodes: self.nodes, pause_at: self.nodes.saturating_add(budget) };
        let step = self.search(&mut meter);
        self.nodes = meter.nodes;
        step
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Improver for TwoPhase {
    fn shorter_than(&mut self, length: u32) {
        self.best = self.best.min(length);
        let turns = length.saturating_mul(self.metric.most_turns_a_move());
        self.limit = turns.min(self.limit.into()) as u8;
    }
}
