//! A whole puzzle in one file: a stack of pancakes, to be sorted by turning over its top few.

use std::ops::Range;
use std::sync::Arc;

use super::*;
use crate::family::{
    Coded, Improving, InCodes, Key, Plan, Prefixes, Reader, Rules, ShardProver, Spec, Split, Standing, Table,
    TableSpec, Task, Tier, meets_itself,
};
use crate::puzzle::Move;
use crate::search::{Bounds, Improver, Prover, Search, SettingsError, Step, Textbook, TraceNode};
use crate::table::{Built, Recipe, Shelf, Words};

const PANCAKES: u8 = 9;
type Stack = [u8; PANCAKES as usize];
const SORTED: Stack = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/// No stack needs more flips.
pub const HARD: Stack = [3, 1, 2, 0, 4, 6, 8, 5, 7];

/// How many pancakes are turned over.
#[derive(Clone, Copy, PartialEq)]
struct Flip(u8);

impl Coded for Flip {
    fn code(self) -> u8 {
        self.0
    }

    fn from_code(code: u8) -> Option<Flip> {
        (2..=PANCAKES).contains(&code).then_some(Flip(code))
    }
}

fn flipped(mut stack: Stack, flips: &[Flip]) -> Stack {
    flips.iter().for_each(|flip| stack[..flip.0 as usize].reverse());
    stack
}

fn flips_after(last: Option<&Flip>) -> impl Iterator<Item = Flip> {
    (2..=PANCAKES).map(Flip).filter(move |flip| Some(flip) != last)
}

fn place_of(stack: &Stack, pancake: u8) -> usize {
    stack.iter().position(|&it| it == pancake).unwrap()
}

/// For each place of the largest pancake, the flips that take it to the bottom.
struct LargestPancake;

impl Recipe for LargestPancake {
    fn next_stage(&mut self) -> Option<u32> {
        None
    }

    fn fill(&self, _: u32) {}

    fn stage_span(&self) -> Range<f32> {
        0.0..1.0
    }

    fn finish(self: Box<Self>) -> Built {
        let mut words = Words::zeroed(SORTED.len()).unwrap();
        words.copy_from_slice(&[1, 2, 2, 2, 2, 2, 2, 2, 0]);
        Built { words, depth_counts: vec![] }
    }
}

/// Sorts from the bottom up, once.
struct BottomUp(Option<Stack>);

impl Search for BottomUp {
    type Move = Flip;

    fn advance(&mut self, _: u64) -> Step<Flip> {
        let Some(start) = self.0.take() else { return Step::Exhausted };
        let mut flips = Vec::new();
        for pancake in (1..PANCAKES).rev() {
            let place = place_of(&flipped(start, &flips), pancake) as u8;
            flips.extend([place + 1, pancake + 1].into_iter().filter_map(Flip::from_code));
        }
        Step::Found(flips)
    }

    fn nodes(&self) -> u64 {
        self.0.is_none().into()
    }
}

impl Improver for BottomUp {
    fn shorter_than(&mut self, _: u32) {}
}

struct DepthFirst {
    start: Stack,
    table: Arc<Words>,
    length: usize,
    path: Vec<Flip>,
    /// Each with its depth and the flip that made it.
    open: Vec<(Stack, usize, Option<Flip>)>,
    nodes: u64,
}

impl Search for DepthFirst {
    type Move = Flip;

    fn advance(&mut self, budget: u64) -> Step<Flip> {
        for _ in 0..budget {
            let Some((stack, depth, last)) = self.open.pop() else { return Step::Exhausted };
            self.nodes += 1;
            self.path.truncate(depth.saturating_sub(1));
            self.path.extend(last);
            if depth == self.length && stack == SORTED {
                return Step::Found(self.path.clone());
            }
            if depth + self.table[place_of(&stack, PANCAKES - 1)].max(1) as usize <= self.length {
                let child = |flip| (flipped(stack, &[flip]), depth + 1, Some(flip));
                self.open.extend(flips_after(last.as_ref()).map(child));
            }
        }
        Step::Paused
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Prover for DepthFirst {
    fn lower_bound(&self) -> u32 {
        1
    }

    fn begin(&mut self, length: u32, prefix: &[Flip]) {
        (self.length, self.path) = (length as usize, prefix.to_vec());
        self.open = vec![(flipped(self.start, prefix), prefix.len(), prefix.last().copied())];
    }
}

pub struct Pancakes {
    spec: Spec<Stack>,
    prefixes: Prefixes<Flip>,
    provers: &'static [&'static str],
}

impl Pancakes {
    pub fn problem(start: Stack, provers: &'static [&'static str], options: &Options) -> Problem {
        let pairs = |first| flips_after(Some(&first)).map(|second| vec![first, second]).collect::<Vec<_>>();
        let prefixes = Prefixes::new(move || flips_after(None).flat_map(pairs).collect());
        let spec = Spec { start, goal: SORTED, rules: Rules::default() };
        Problem::new(Arc::new(Pancakes { spec, prefixes, provers }), options)
    }
}

impl Task for Pancakes {
    fn key(&self) -> Key {
        self.spec.key("pancakes", |stack| format!("{stack:?}"))
    }

    fn replay(&self, codes: &[u8]) -> Option<Vec<Move>> {
        let is_sorted = flipped(self.spec.start, &Flip::decode(codes)?) == self.spec.goal;
        is_sorted.then(|| codes.iter().copied().map(Move::from).collect())
    }

    fn free_solution(&self) -> Option<Vec<u8>> {
        self.replay(&[]).map(|_| Vec::new())
    }

    fn is_padded(&self, codes: &[u8]) -> bool {
        let flips = Flip::decode(codes).unwrap();
        meets_itself((0..=flips.len()).map(|made| flipped(self.spec.start, &flips[..made])))
    }

    fn codes(&self, moves: &[Move]) -> Option<Vec<u8>> {
        moves.iter().map(|&step| (2..=PANCAKES).find(|&code| Move::from(code) == step)).collect()
    }

    fn length(&self, codes: &[u8]) -> u32 {
        codes.len() as u32
    }

    fn possible_length(&self, length: u32) -> u32 {
        length
    }

    fn next_length(&self, bounds: Bounds) -> u32 {
        bounds.lower
    }

    fn plan(&self, tier: Tier) -> Plan {
        let table = Table::new(TableSpec {
            name: "toy-largest".to_owned(),
            words: SORTED.len(),
            reader: Reader::Prover,
            source: None,
            recipe: Box::new(|_| Ok(Box::new(LargestPancake))),
            scratch_bytes: 0,
            build_seconds: 0.0,
            depth_cap: None,
            is_download: false,
        });
        Plan { proof: vec![table], ..Plan::without_tables(tier) }
    }

    fn improver(&self, _: &Shelf, _: u32, _: u32) -> Improving {
        Improving { search: Box::new(InCodes(Box::new(BottomUp(Some(self.spec.start))))), lower_bound: 0 }
    }

    fn prover(&self, tables: &Shelf) -> Box<dyn ShardProver> {
        let (start, table) = (self.spec.start, tables.expect("toy-largest"));
        self.prefixes.searched_by(DepthFirst {
            start,
            table,
            length: 0,
            path: vec![],
            open: vec![],
            nodes: 0,
        })
    }

    fn prover_revision(&self) -> &'static str {
        self.provers[0]
    }

    fn trusted_provers(&self) -> &'static [&'static str] {
        self.provers
    }

    fn split(&self, length: u32) -> Option<Split> {
        (length >= 2).then(|| self.prefixes.split())
    }

    fn textbook(&self, _: &Shelf) -> Result<Box<dyn Textbook<Move = u8>>, SettingsError> {
        Err(SettingsError::Unreachable)
    }

    fn name_moves(&self, _: &[TraceNode<u8>]) -> Option<Vec<TraceNode<Move>>> {
        None
    }

    fn improving_share(&self, _: &Standing) -> f64 {
        0.1
    }

    fn expected_share_searched(&self, _: u32) -> f64 {
        1.0
    }

    fn usual_time_limit(&self) -> f64 {
        f64::INFINITY
    }
}

pub fn toy(start: Stack) -> Problem {
    Pancakes::problem(start, &["depth-first-1"], &Options::default())
}

/// By an outside library's breadth-first search.
pub fn distance(start: Stack) -> i64 {
    let next = |&stack: &Stack| flips_after(None).map(move |flip| flipped(stack, &[flip]));
    pathfinding::prelude::bfs(&start, next, |&stack| stack == SORTED).unwrap().len() as i64 - 1
}

#[test]
fn a_new_puzzle_is_solved_and_proved() {
    for start in [SORTED, [1, 0, 2, 3, 4, 5, 6, 7, 8], [4, 0, 3, 1, 2, 8, 7, 5, 6], HARD] {
        let answer = Host::new(toy(start), 3, 4).run();
        assert_eq!((answer.status, answer.length), (Status::Optimal, Some(distance(start))));
    }
}

#[test]
fn a_new_puzzle_is_stopped_and_resumed() {
    let store = MemoryStore::default();
    let mut first = Host::new(toy(HARD), 3, 2);
    first.run_until(is_midway);
    let stopped = first.session.conclude(&store, 5.0, None);
    assert_eq!((stopped.status, stopped.stopped_by), (Status::Unproven, Some(Stop::Interrupt)));

    let mut second = Host::resuming(toy(HARD), &store, 2, 9);
    let taken_up = second.session.progress(0.0);
    assert_eq!((taken_up.lower_bound, &taken_up.moves), (stopped.lower_bound, &stopped.moves));
    let answer = second.run();
    assert_eq!((answer.status, answer.length), (Status::Optimal, Some(distance(HARD))));

    let at_stop = |host: &Host| {
        let shards = host.finished.iter().filter(|shard| shard.length == stopped.lower_bound);
        shards.map(|shard| shard.number.unwrap()).collect::<Vec<_>>()
    };
    let mut numbers = [at_stop(&first), at_stop(&second)].concat();
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(0..56), "each shard is searched by just one of the two");
}
