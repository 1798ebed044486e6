//! One iteration of Korf's IDA*, arranged so that the processor waits for many table entries at once.
//!
//! It is the same tree as the textbook search's, and solutions come in the same order. But each step takes a
//! *batch* of nodes from the deepest level that has any, generates all their children, and sifts those through
//! one table after another. Most children fail on their corners, and never have their edges turned.
//!
//! A complete iteration generates exactly the textbook's nodes; at a solution the count is ahead by the batches
//! in hand.

use std::sync::Arc;

use super::coordinates::{COORDINATES, Position, Turned, corner_index};
use super::{KorfTables, entry};
use crate::cube::rules::places::Places;
use crate::cube::{Cube, Turn};
use crate::search::{PREFIX_FITS, Prover, Search, Step};
use crate::table::Words;

const BATCH: usize = 32;
const MOST_CHILDREN: usize = BATCH * Turn::ALL.len();

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    last: Option<Turn>,
    /// Its parent's place in the level above.
    parent: u16,
}

/// The surviving children of one batch.
struct Level {
    nodes: Vec<Node>,
    /// How many of them have been expanded.
    taken: usize,
}

impl Level {
    fn new() -> Level {
        Level { nodes: Vec::with_capacity(MOST_CHILDREN), taken: 0 }
    }
}

pub struct KorfProver {
    tables: KorfTables,
    start: Position,
    /// The turns that may begin a canonical sequence, and then those that may follow each turn.
    followers: Vec<Vec<Turn>>,
    prefix: Vec<Turn>,
    /// Level 0 holds the end of the prefix, and the last level holds solutions.
    levels: Vec<Level>,
    last_level: usize,
    depth: usize,
    /// What each turn makes of the corner order and the twist of each parent in a batch.
    rows: Vec<[Turned; 2]>,
    sieve: Box<Sieve>,
    nodes: u64,
}

fn row_of(last: Option<Turn>) -> usize {
    last.map_or(0, |turn| turn.index() + 1)
}

impl KorfProver {
    /// `tables` are in the order of [`KorfTable::ALL`](super::KorfTable::ALL).
    pub fn new(cube: Cube, tables: [Arc<Words>; 3]) -> KorfProver {
        let after = |last| Turn::ALL.into_iter().filter(|next| next.may_follow(last)).collect();
        KorfProver {
            tables: KorfTables::new(tables),
            start: COORDINATES.position(&Places::of(&cube)),
            followers: [Turn::ALL.to_vec()].into_iter().chain(Turn::ALL.map(after)).collect(),
            prefix: Vec::new(),
            levels: vec![Level::new()],
            last_level: 0,
            depth: 0,
            rows: vec![Default::default(); BATCH],
            sieve: Box::new(Sieve { indices: [0; MOST_CHILDREN], values: [0; MOST_CHILDREN] }),
            nodes: 0,
        }
    }

    /// Fills the next level with those children of a batch that may still be solved in time.
    fn expand_batch(&mut self) {
        let coordinates = &*COORDINATES;
        let [level, below, ..] = &mut self.levels[self.depth..] else {
            unreachable!("a solution was expanded")
        };
        let batch = level.taken..level.nodes.len().min(level.taken + BATCH);
        (level.taken, below.taken) = (batch.end, 0);
        let children = &mut below.nodes;
        children.clear();
        // The move tables miss the cache too, so their rows are also fetched together (about 15% faster).
        for (rows, Node { position, .. }) in self.rows.iter_mut().zip(&level.nodes[batch.clone()]) {
            *rows =
                [coordinates.orders[position.order as usize], coordinates.twists[position.twist as usize]];
        }
        for (parent, [orders, twists]) in batch.zip(&self.rows) {
            let Node { position, last, .. } = level.nodes[parent];
            children.extend(self.followers[row_of(last)].iter().map(|&turn| Node {
                position: Position { order: orders[turn.index()], twist: twists[turn.index()], ..position },
                last: Some(turn),
                parent: parent as u16,
            }));
        }
        self.nodes += children.len() as u64;
        self.depth += 1;

        let turns_left = (self.last_level - self.depth) as u8;
        let [corners, edges @ ..] = &self.tables.0;
        self.sieve.sift(children, corners, turns_left, |child| {
            corner_index(child.position.order, child.position.twist)
        });
        for (half, table) in edges.iter().enumerate() {
            self.sieve.sift(children, table, turns_left, |child| {
                let trios = &mut child.position.trios[half];
                *trios = coordinates.turn_trios(*trios, child.last.expect("a child was turned"));
                coordinates.edge_index(*trios)
            });
        }
    }

    fn solution(&self, mut place: usize) -> Vec<Turn> {
        let mut turns = self.prefix.clone();
        for level in self.levels[1..self.last_level + 1].iter().rev() {
            let node = level.nodes[place];
            turns.extend(node.last);
            place = node.parent.into();
        }
        turns[self.prefix.len()..].reverse();
        turns
    }
}

/// Room for one batch's lookups.
struct Sieve {
    indices: [u32; MOST_CHILDREN],
    values: [u8; MOST_CHILDREN],
}

impl Sieve {
    /// Keeps the nodes whose entry is at most `most`. The loads have a loop to themselves, with no branch that
    /// depends on them, so that their cache misses overlap.
    fn sift(&mut self, nodes: &mut Vec<Node>, table: &[u64], most: u8, index: impl Fn(&mut Node) -> usize) {
        for (node, slot) in nodes.iter_mut().zip(&mut self.indices) {
            *slot = index(node) as u32;
        }
        for (value, &index) in self.values.iter_mut().zip(&self.indices[..nodes.len()]) {
            *value = entry(table, index as usize);
        }
        let mut kept = 0;
        for (place, &value) in self.values[..nodes.len()].iter().enumerate() {
            nodes[kept] = nodes[place];
            kept += usize::from(value <= most);
        }
        nodes.truncate(kept);
    }
}

impl Search for KorfProver {
    type Move = Turn;

    fn advance(&mut self, budget: u64) -> Step<Turn> {
        let enough = self.nodes.saturating_add(budget.max(1));
        while self.nodes < enough {
            let level = &mut self.levels[self.depth];
            if level.taken == level.nodes.len() {
                let Some(above) = self.depth.checked_sub(1) else { return Step::Exhausted };
                self.depth = above;
            } else if self.depth == self.last_level {
                // All three entries are 0, and between them the tables hold every piece.
                let place = level.taken;
                level.taken += 1;
                return Step::Found(self.solution(place));
            } else {
                self.expand_batch();
            }
        }
        Step::Paused
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Prover for KorfProver {
    fn lower_bound(&self) -> u32 {
        self.tables.bound(&self.start)
    }

    fn begin(&mut self, length: u32, prefix: &[Turn]) {
        assert!(prefix.len() <= length as usize, "{PREFIX_FITS}");
        self.depth = 0;
        self.levels[0].nodes.clear();
        self.levels[0].taken = 0;
        if self.lower_bound() > length {
            return;
        }
        let mut position = self.start;
        for (made, &turn) in prefix.iter().enumerate() {
            // Shards share the nodes of their prefixes. Only the first shard under a node counts it, so that the
            // shards' counts add up to the whole iteration's.
            let is_first = |pair: &[Turn]| self.followers[row_of(Some(pair[0]))][0] == pair[1];
            self.nodes += u64::from(prefix[made..].windows(2).all(is_first));
            position = COORDINATES.turn(&position, turn);
            if made as u32 + 1 + self.tables.bound(&position) > length {
                return;
            }
        }
        self.last_level = length as usize - prefix.len();
        self.levels.resize_with(self.levels.len().max(self.last_level + 1), Level::new);
        self.levels[0].nodes.push(Node { position, last: prefix.last().copied(), parent: 0 });
        prefix.clone_into(&mut self.prefix);
    }
}
