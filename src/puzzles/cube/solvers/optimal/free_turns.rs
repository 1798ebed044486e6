//! A free U turn before a solution and one after it make up to 16 cubes, and each length is searched for them all.

use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use super::ball::Balls;
use super::prover::{CubeProver, Proof};
use crate::cube::rules::cubies::is_odd;
use crate::cube::rules::metric::TurnMetric;
use crate::cube::rules::move_set::Counting;
use crate::cube::{Cube, Face, Turn};
use crate::family::{Coded, Shard, ShardProver, Split};
use crate::search::{Search, Step};

/// How the lengths of one cube are searched, under rules that allow only face turns.
#[derive(Clone)]
pub struct FreeTurns {
    cubes: Vec<Cube>,
    counting: Counting,
}

impl FreeTurns {
    /// If `x·a·s·b` is solved, so is `b·x·a·s`.
    pub fn new(cube: Cube, counting: Counting) -> FreeTurns {
        let free = [0, 1, 2, 3].map(|count| Cube::SOLVED.after(&vec![Turn::new(Face::U, 1); count]));
        let mut cubes = free.map(|before| free.map(|after| after * cube * before)).concat();
        cubes.sort_unstable();
        cubes.dedup();
        FreeTurns { cubes, counting }
    }

    pub fn metric(&self) -> TurnMetric {
        self.counting.face_metric()
    }

    pub fn is_joined(&self, length: u32) -> bool {
        Proof::new(Cube::SOLVED, self.metric()).is_joined(length)
    }

    /// The cubes that might take so many moves, each with its split if the length is joined.
    fn parts(&self, length: u32) -> impl Iterator<Item = (Cube, Option<Split>)> {
        let has_parity =
            move |cube: &Cube| !self.counting.halves_count_two || is_odd(&cube.corners) == (length % 2 == 1);
        let split = move |cube| {
            self.is_joined(length).then(|| Proof::new(cube, self.metric()).split(length)).flatten()
        };
        self.cubes.iter().copied().filter(has_parity).map(move |cube| (cube, split(cube)))
    }

    /// A shard is a whole cube, or a run of one cube's join.
    fn shards(&self, length: u32) -> Vec<(Cube, Option<u32>)> {
        let shards = |(cube, split): (Cube, Option<Split>)| match split {
            Some(split) => (0..split.shards).map(|run| (cube, Some(run))).collect(),
            None => vec![(cube, None)],
        };
        self.parts(length).flat_map(shards).collect()
    }

    pub fn split(&self, length: u32) -> Split {
        let names =
            String::from_iter(self.parts(length).flat_map(|(_, split)| split).map(|split| split.name));
        let name = format!("free-turns-{:016x}", xxh3_64(names.as_bytes()));
        Split { shards: self.shards(length).len() as u32, name }
    }
}

type Dress = Box<dyn Fn(&[Turn]) -> Vec<u8> + Send>;

pub struct FreeTurnProver {
    /// Adds to a solution the free turns that it needs.
    dress: Dress,
    rules: FreeTurns,
    balls: Balls,
    length: Option<u32>,
    shards: Vec<(Cube, Option<u32>)>,
    /// Those of the shards that have yet to be begun.
    waiting: Range<usize>,
    /// Only one is kept, since a join is large.
    in_hand: Option<(Cube, CubeProver)>,
    is_searching: bool,
    /// The nodes and visits of earlier provers.
    retired: (u64, u64),
}

impl FreeTurnProver {
    pub fn new(rules: FreeTurns, balls: Balls, dress: Dress) -> FreeTurnProver {
        let (length, shards, waiting, in_hand, retired) = Default::default();
        FreeTurnProver { dress, rules, balls, length, shards, waiting, in_hand, is_searching: false, retired }
    }

    /// The prover of the shard in hand, or else of the next.
    fn prover(&mut self) -> Option<&mut CubeProver> {
        if !self.is_searching {
            let ((cube, number), length) = (self.shards[self.waiting.next()?], self.length?);
            if let Some((_, prover)) = self.in_hand.take_if(|(held, _)| *held != cube) {
                self.retired = (self.retired.0 + prover.nodes(), self.retired.1 + prover.visits());
            }
            let proof = Proof::new(cube, self.rules.metric());
            let make = || CubeProver::new(proof, self.balls.clone(), true).using(self.rules.counting.allowed);
            self.in_hand.get_or_insert_with(|| (cube, make())).1.begin(Shard { length, number });
            self.is_searching = true;
        }
        self.in_hand.as_mut().map(|(_, prover)| prover)
    }
}

/// A U turn among the first or the last turns of its axis could be a free one, so those are a shorter solution.
fn counts_a_free_turn(turns: &[Turn]) -> bool {
    let runs = || turns.chunk_by(|a, b| a.face().axis() == b.face().axis());
    runs().next().into_iter().chain(runs().next_back()).flatten().any(|turn| turn.face() == Face::U)
}

impl Search for FreeTurnProver {
    type Move = u8;

    fn advance(&mut self, budget: u64) -> Step<u8> {
        let Some(prover) = self.prover() else { return Step::Exhausted };
        match prover.advance(budget) {
            Step::Exhausted => {
                self.is_searching = false;
                Step::Paused
            }
            Step::Found(codes) => match Turn::decode(&codes).expect("a prover's moves are turns") {
                turns if counts_a_free_turn(&turns) => Step::Paused,
                turns => Step::Found((self.dress)(&turns)),
            },
            Step::Paused => Step::Paused,
        }
    }

    fn nodes(&self) -> u64 {
        self.retired.0 + self.in_hand.as_ref().map_or(0, |(_, prover)| prover.nodes())
    }
}

impl ShardProver for FreeTurnProver {
    /// The short lengths are ruled out at once, so no other bound is needed.
    fn lower_bound(&self) -> u32 {
        0
    }

    fn begin(&mut self, Shard { length, number }: Shard) {
        if self.length.replace(length) != Some(length) {
            self.shards = self.rules.shards(length);
        }
        self.waiting = number.map_or(0..self.shards.len(), |number| number as usize..number as usize + 1);
        self.is_searching = false;
    }

    fn visits(&self) -> u64 {
        self.retired.1 + self.in_hand.as_ref().map_or(0, |(_, prover)| prover.visits())
    }
}
