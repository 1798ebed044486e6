//! Searches a short length by IDA* and a long one by a join, and says how each is shared out.

use std::collections::BTreeSet;

use super::ball::Balls;
use super::coset::ENCODER;
use super::effects::{Effects, MoveNumber};
use super::join::{Cut, Join, Room, SCHEDULE_REVISION, conjugates};
use super::search::IdaStar;
use crate::cube::rules::metric::{TurnMetric, canonical};
use crate::cube::rules::move_set::MoveSet;
use crate::cube::rules::symmetry::own_symmetries;
use crate::cube::{Cube, Turn};
use crate::family::{Coded, Shard, ShardProver, Split};
use crate::search::{Bounds, Search, Step};

/// IDA* is split by this many first moves.
const PREFIX_MOVES: u32 = 2;
/// A join's shards are runs of rows, of about this many visits.
const VISITS_A_RUN: u64 = 1_000_000;

/// How the lengths of one cube are searched, which no table changes.
#[derive(Clone, Copy)]
pub struct Proof {
    cube: Cube,
    metric: TurnMetric,
}

impl Proof {
    pub fn new(cube: Cube, metric: TurnMetric) -> Proof {
        Proof { cube, metric }
    }

    /// IDA* searches a shorter length sooner than a join could look at every row.
    fn shortest_joined(self) -> u32 {
        match self.metric {
            TurnMetric::Face => 14,
            TurnMetric::Quarter => 15,
            TurnMetric::Slice => 12,
        }
    }

    /// A join also settles every length below its own, and costs only three or four times as much as the one before.
    /// So most are skipped: one cheap join finds the short solutions, and the next is just under what most cubes need.
    /// In quarter turns the lengths are two apart already.
    pub fn next_length(self, Bounds { lower, upper }: Bounds) -> u32 {
        let stops: &[u32] = match self.metric {
            _ if lower + 1 < self.shortest_joined() => &[],
            TurnMetric::Face => &[14, 17],
            TurnMetric::Quarter => &[],
            TurnMetric::Slice => &[12, 15],
        };
        let stop = stops.iter().find(|&&stop| stop >= lower);
        stop.zip(upper).map_or(lower, |(&stop, upper)| stop.min(upper - 1).max(lower))
    }

    pub fn is_joined(self, length: u32) -> bool {
        length >= self.shortest_joined()
    }

    /// The cut and the number of runs, for a length that is joined.
    fn joined(self, length: u32) -> Option<(Cut, u32)> {
        self.is_joined(length).then(|| {
            let conjugates = conjugates(self.cube).len();
            let cut = Cut::cheapest(self.metric, length, conjugates);
            (cut, (cut.visits(self.metric, conjugates) / VISITS_A_RUN).clamp(32, 1024) as u32)
        })
    }

    pub fn split(self, length: u32) -> Option<Split> {
        Some(match self.joined(length) {
            Some((Cut { near, far }, runs)) => {
                Split { shards: runs, name: format!("rows-{near}-{far}-in-{runs}-v{SCHEDULE_REVISION}") }
            }
            None if length < PREFIX_MOVES => return None,
            None => {
                let shards = Effects::of(self.metric).sequences(PREFIX_MOVES).len() as u32;
                Split { shards, name: format!("first-{PREFIX_MOVES}") }
            }
        })
    }
}

pub struct CubeProver {
    proof: Proof,
    balls: Balls,
    /// Whether every solution of just the shard's length is wanted, with its images under the cube's own symmetries.
    lists_all: bool,
    /// A solution with any other turn is passed over.
    allowed: MoveSet,
    short: IdaStar,
    prefixes: Vec<Vec<MoveNumber>>,
    /// While the shard in hand is a join's; with its length and its runs.
    join: Option<(u32, u32, Join)>,
    /// The nodes and visits of earlier joins.
    retired: (u64, u64),
    /// A join finds a solution many times over, and gives it once a shard.
    found: BTreeSet<Vec<Turn>>,
    unreported: Vec<Vec<Turn>>,
}

impl CubeProver {
    pub fn new(proof: Proof, balls: Balls, lists_all: bool) -> CubeProver {
        assert_eq!(proof.metric, balls.metric(), "these balls are of another metric");
        let (short, (prefixes, found, unreported)) = (IdaStar::new(balls.clone()), Default::default());
        CubeProver {
            proof,
            balls,
            lists_all,
            allowed: MoveSet::of_metric(TurnMetric::Face),
            short,
            prefixes,
            join: None,
            retired: (0, 0),
            found,
            unreported,
        }
    }

    /// Gives only the solutions that keep to some face turns. It must see them all for that, so a length settles no
    /// shorter one.
    pub fn using(self, allowed: MoveSet) -> CubeProver {
        CubeProver { allowed, lists_all: true, ..self }
    }

    fn next_solution(&mut self, budget: u64) -> Step<Turn> {
        let Some((.., join)) = &mut self.join else {
            let effects = Effects::of(self.proof.metric);
            return self.short.advance(budget).map(|moves| canonical(effects.turns(&moves)));
        };
        if self.unreported.is_empty() {
            match join.advance(budget) {
                Step::Found(solution) => self.note(solution),
                step => return step,
            }
        }
        self.unreported.pop().map_or(Step::Paused, Step::Found)
    }

    fn join(&self) -> Option<&Join> {
        self.join.as_ref().map(|(.., join)| join)
    }

    fn note(&mut self, solution: Vec<Turn>) {
        // A list has had the shorter ones already.
        let length = self.join.as_ref().map(|&(length, ..)| length);
        if self.lists_all && Some(self.proof.metric.length(&solution)) != length {
            return;
        }
        let symmetries = self.lists_all.then(|| own_symmetries(self.proof.cube)).into_iter().flatten();
        let images = symmetries.map(|symmetry| canonical(solution.iter().map(|&turn| symmetry.turn(turn))));
        let images: Vec<Vec<Turn>> = images.chain([solution.clone()]).collect();
        self.unreported.extend(images.into_iter().filter(|image| self.found.insert(image.clone())));
    }
}

impl Search for CubeProver {
    type Move = u8;

    fn advance(&mut self, budget: u64) -> Step<u8> {
        match self.next_solution(budget) {
            Step::Found(turns) if !self.allowed.allows_each(&turns) => Step::Paused,
            step => step.map(Turn::encode),
        }
    }

    fn nodes(&self) -> u64 {
        self.short.nodes() + self.retired.0 + self.join().map_or(0, Join::nodes)
    }
}

impl ShardProver for CubeProver {
    fn lower_bound(&self) -> u32 {
        let Proof { cube, .. } = self.proof;
        let bound = |cube: Cube| self.balls.lower_bound(ENCODER.coset(cube.into()));
        bound(cube).max(bound(cube.inverse())).max(u32::from(cube != Cube::SOLVED))
    }

    fn begin(&mut self, Shard { length, number }: Shard) {
        self.found.clear();
        self.unreported.clear();
        if self.join.as_ref().is_none_or(|&(joined, ..)| joined != length) {
            if let Some((.., join)) = self.join.take() {
                self.retired = (self.retired.0 + join.nodes(), self.retired.1 + join.tally.visits);
            }
            let join =
                |(cut, runs)| (length, runs, Join::new(self.proof.cube, cut, &self.balls, Room::default()));
            self.join = self.proof.joined(length).map(join);
        }
        match (&mut self.join, number) {
            (Some((_, runs, join)), Some(number)) => join.begin(number, *runs),
            (Some((.., join)), None) => join.begin(0, 1),
            (None, Some(number)) => {
                if self.prefixes.is_empty() {
                    self.prefixes = Effects::of(self.proof.metric).sequences(PREFIX_MOVES);
                }
                self.short.begin(self.proof.cube, length, &self.prefixes[number as usize]);
            }
            (None, None) => self.short.begin(self.proof.cube, length, &[]),
        }
    }

    fn visits(&self) -> u64 {
        self.retired.1 + self.join().map_or(0, |join| join.tally.visits)
    }
}
