//! Beam search: breadth-first search that keeps only the most promising boards of each layer.
//!
//! A layer takes three passes, each of which can pause anywhere: score every child, count the scores
//! to find the cut without sorting, and copy the boards that make the cut.

use std::collections::TryReserveError;

use super::plan::Plan;
use super::reserved;
use super::score::{Scorer, Summary};
use super::trail::Trail;
use crate::tiles::{Board, Direction, Metric};

const BUCKETS: usize = 256;

/// How a beam ended.
pub enum Outcome {
    Solved(Vec<Direction>),
    /// Its scores stopped falling. These steps lead to the best board that it saw.
    Stuck(Vec<Direction>),
    /// It ran out of boards that could still beat the limit.
    Failed,
}

#[derive(Clone, Copy)]
pub struct Node {
    summary: Summary,
    /// Its parent's place in the layer before × slots + its move's slot.
    link: u32,
    heading: Option<Direction>,
}

/// The lowest score so far, and the link that made it.
struct Record {
    score: i32,
    depth: u32,
    link: u32,
}

enum Phase {
    Clear,
    Expand,
    Count,
    Keep { bucket: usize, ties: usize },
    Trace { link: u32, solved: bool },
}

pub struct Beam {
    plan: Plan,
    scorer: Scorer,
    /// How many steps the blank can take from each cell in each direction, within one move.
    room: Vec<[u8; 4]>,
    layer: Vec<Node>,
    boards: Vec<u8>,
    children: Vec<Node>,
    next_boards: Vec<u8>,
    seen: Vec<u32>,
    trail: Trail,
    counts: [u32; BUCKETS],
    lowest: i32,
    highest: i32,
    record: Record,
    depth: u32,
    phase: Phase,
    /// How far the phase has come.
    cursor: usize,
    backwards: Vec<Direction>,
    /// Whether any board was dropped for want of width.
    pub overflowed: bool,
}

impl Beam {
    pub fn new(start: &Board, goal: &Board, plan: Plan, rows_first: bool) -> Result<Beam, TryReserveError> {
        let Plan { shape, width, .. } = plan;
        let room = |cell| {
            let (row, col) = shape.place(cell);
            [row, col, shape.cols() - 1 - col, shape.rows() - 1 - row]
                .map(|room| room.min(plan.reach()) as u8)
        };
        let mut beam = Beam {
            plan,
            scorer: Scorer::new(shape, goal.blank(), rows_first),
            room: (0..shape.cells()).map(room).collect(),
            layer: reserved(width)?,
            boards: reserved(width * shape.cells())?,
            children: reserved(plan.children())?,
            next_boards: reserved(width * shape.cells())?,
            seen: reserved(plan.seen())?,
            trail: Trail::new(width * plan.slots(), plan.limit as usize)?,
            counts: [0; BUCKETS],
            lowest: i32::MAX,
            highest: i32::MIN,
            record: Record { score: i32::MAX, depth: 0, link: 0 },
            depth: 0,
            phase: Phase::Clear,
            cursor: 0,
            backwards: Vec::new(),
            overflowed: false,
        };
        let homes = goal.cells();
        beam.boards.extend(start.tiles().iter().map(|&tile| homes[tile as usize] as u8));
        beam.layer.push(Node { summary: beam.scorer.start(&beam.boards), link: 0, heading: None });
        Ok(beam)
    }

    pub fn shorter_than(&mut self, length: u32) {
        self.plan.limit = self.plan.limit.min(length);
    }

    /// Does a few microseconds' work, and adds the children it generated to `nodes`.
    pub fn work(&mut self, nodes: &mut u64) -> Option<Outcome> {
        match self.phase {
            Phase::Clear => self.clear(),
            Phase::Expand => return self.expand(nodes),
            Phase::Count => self.count(),
            Phase::Keep { bucket, ties } => self.keep(bucket, ties),
            Phase::Trace { link, solved } => return self.trace(link, solved),
        }
        None
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.cursor) = (phase, 0);
    }

    fn chunk(&mut self, size: usize, len: usize) -> std::ops::Range<usize> {
        let start = self.cursor;
        self.cursor = len.min(start + size);
        start..self.cursor
    }

    fn offset(&self, way: Direction) -> u8 {
        let cols = self.plan.shape.cols() as u8;
        [cols.wrapping_neg(), u8::MAX, 1, cols][way as usize]
    }

    fn clear(&mut self) {
        let chunk = self.chunk(2048, self.plan.seen());
        self.seen.resize(chunk.end, 0);
        if chunk.end == self.plan.seen() {
            self.enter(Phase::Expand);
        }
    }

    fn expand(&mut self, nodes: &mut u64) -> Option<Outcome> {
        let (cells, slots, reach) = (self.plan.shape.cells(), self.plan.slots(), self.plan.reach());
        let offsets = Direction::ALL.map(|way| self.offset(way));
        let spare = self.plan.limit.saturating_sub(self.depth + 1) as usize;
        let too_far = spare * reach;
        let multi = self.plan.metric == Metric::Multi;
        for parent in self.chunk(32, self.layer.len()) {
            let Node { summary: before, heading, .. } = self.layer[parent];
            let tiles = &mut self.boards[parent * cells..][..cells];
            for way in Direction::ALL {
                if heading == Some(way.opposite()) || multi && heading == Some(way) {
                    continue;
                }
                let (room, offset) = (self.room[before.blank as usize][way as usize], offsets[way as usize]);
                let mut summary = before;
                for step in 0..room as usize {
                    let from = summary.blank.wrapping_add(offset);
                    self.scorer.step(&mut summary, tiles, way, from);
                    *nodes += 1;
                    if summary.manhattan as usize >= too_far {
                        continue;
                    }
                    let link = (parent * slots + way as usize * reach + step) as u32;
                    if summary.manhattan == 0 {
                        self.enter(Phase::Trace { link, solved: true });
                        return None;
                    }
                    if summary.score < self.record.score {
                        self.record = Record { score: summary.score, depth: self.depth, link };
                    }
                    self.lowest = self.lowest.min(summary.score);
                    self.highest = self.highest.max(summary.score);
                    self.children.push(Node { summary, link, heading: Some(way) });
                }
                slide(tiles, summary.blank, offset.wrapping_neg(), room as usize);
            }
        }
        if self.cursor == self.layer.len() {
            if self.children.is_empty() {
                return Some(Outcome::Failed);
            }
            if self.overflowed && self.depth > self.record.depth + self.plan.patience() {
                self.depth = self.record.depth;
                self.enter(Phase::Trace { link: self.record.link, solved: false });
                return None;
            }
            self.counts.fill(0);
            self.enter(Phase::Count);
        }
        None
    }

    /// Spreads the children's scores over the buckets.
    fn bucket_of(&self) -> impl Fn(&Node) -> usize + use<> {
        let lowest = self.lowest;
        let shift = u32::BITS - (self.highest.abs_diff(lowest) / BUCKETS as u32).leading_zeros();
        move |node| ((node.summary.score - lowest) >> shift) as usize
    }

    fn count(&mut self) {
        let bucket_of = self.bucket_of();
        let chunk = self.chunk(1024, self.children.len());
        for child in &self.children[chunk] {
            self.counts[bucket_of(child)] += 1;
        }
        if self.cursor == self.children.len() {
            let (mut bucket, mut ties) = (0, self.plan.width);
            while bucket < BUCKETS && self.counts[bucket] as usize <= ties {
                ties -= self.counts[bucket] as usize;
                bucket += 1;
            }
            self.overflowed |= bucket < BUCKETS;
            self.trail.open_layer(self.layer.len() * self.plan.slots());
            self.layer.clear();
            self.enter(Phase::Keep { bucket, ties });
        }
    }

    /// Keeps the children below `bucket`, and the first `ties` in it.
    fn keep(&mut self, bucket: usize, mut ties: usize) {
        let (cells, slots) = (self.plan.shape.cells(), self.plan.slots() as u32);
        let bucket_of = self.bucket_of();
        for index in self.chunk(128, self.children.len()) {
            let child = self.children[index];
            let tied = bucket_of(&child) == bucket;
            if bucket_of(&child) > bucket || tied && ties == 0 || !self.first_sight(child.summary.hash) {
                continue;
            }
            ties -= usize::from(tied);
            let (parent, (way, steps)) =
                ((child.link / slots) as usize, self.plan.move_in(child.link % slots));
            let back = self.offset(way.opposite());
            let blank = child.summary.blank.wrapping_add(back.wrapping_mul(steps as u8));
            self.next_boards.extend_from_slice(&self.boards[parent * cells..][..cells]);
            slide(&mut self.next_boards[self.layer.len() * cells..], blank, back.wrapping_neg(), steps);
            self.layer.push(child);
            self.trail.mark(child.link);
        }
        self.phase = Phase::Keep { bucket, ties };
        if self.cursor == self.children.len() {
            std::mem::swap(&mut self.boards, &mut self.next_boards);
            self.next_boards.clear();
            self.children.clear();
            (self.lowest, self.highest) = (i32::MAX, i32::MIN);
            self.depth += 1;
            self.enter(Phase::Expand);
        }
    }

    /// A new board takes the place of any older one, so the memory never needs clearing.
    fn first_sight(&mut self, hash: u64) -> bool {
        let place = (hash >> 32) as usize & (self.seen.len() - 1);
        std::mem::replace(&mut self.seen[place], hash as u32) != hash as u32
    }

    /// Follows the solution one move back towards the start.
    fn trace(&mut self, link: u32, solved: bool) -> Option<Outcome> {
        let slots = self.plan.slots() as u32;
        let (way, steps) = self.plan.move_in(link % slots);
        self.backwards.extend(std::iter::repeat_n(way, steps));
        if self.depth == 0 {
            let steps = self.backwards.iter().rev().copied().collect();
            return Some(if solved { Outcome::Solved(steps) } else { Outcome::Stuck(steps) });
        }
        self.depth -= 1;
        self.phase = Phase::Trace { link: self.trail.link(self.depth as usize, link / slots), solved };
        None
    }
}

fn slide(tiles: &mut [u8], mut blank: u8, offset: u8, steps: usize) {
    for _ in 0..steps {
        let next = blank.wrapping_add(offset);
        tiles.swap(blank as usize, next as usize);
        blank = next;
    }
}
