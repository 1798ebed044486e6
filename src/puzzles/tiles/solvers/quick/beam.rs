//! Beam search: breadth-first search that keeps only the most promising boards of each layer.
//!
//! A layer takes three passes, each of which can pause anywhere: score every child, count the scores
//! to find the cut without sorting, and copy the boards that make the cut.

use std::collections::TryReserveError;

use super::frame::Frame;
use super::plan::Plan;
use super::score::{Scorer, Summary};
use super::trail::{Trail, reserved};
use super::weights::{Weights, stage};
use crate::tiles::{Board, Direction, Metric};

const BUCKETS: usize = 256;

/// How a beam ended.
pub enum Outcome {
    Solved(Vec<Direction>),
    /// Its boards stopped coming nearer. These steps lead to the nearest that it saw.
    Stuck(Vec<Direction>),
    /// It ran out of boards that could still beat the limit.
    Failed,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub summary: Summary,
    pub score: i32,
    /// Its parent's place in the layer before × slots + its move's slot.
    pub link: u32,
    heading: Option<Direction>,
}

/// The lowest Manhattan distance so far, and the link that made it.
pub struct Record {
    manhattan: u16,
    pub depth: u32,
    pub link: u32,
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
    /// The plan's width, or less if time is short.
    width: usize,
    pub scorer: Scorer,
    /// The stage at which this layer was scored.
    pub stage: i32,
    offsets: [isize; 4],
    /// How many steps the blank can take from each place in each direction, within one move.
    room: Vec<[u8; 4]>,
    pub layer: Vec<Node>,
    pub boards: Vec<u8>,
    children: Vec<Node>,
    next_boards: Vec<u8>,
    seen: Vec<u32>,
    trail: Trail,
    counts: [u32; BUCKETS],
    lowest: i32,
    highest: i32,
    pub record: Record,
    pub depth: u32,
    phase: Phase,
    /// How far the phase has come.
    cursor: usize,
    backwards: Vec<Direction>,
    /// Whether any board was dropped for want of width.
    pub overflowed: bool,
}

impl Beam {
    pub fn new(
        [start, goal]: [&Board; 2],
        plan: Plan,
        rows_first: bool,
        weights: &Weights,
    ) -> Result<Beam, TryReserveError> {
        let Plan { shape, width, .. } = plan;
        let frame = Frame::new(goal, rows_first);
        let tiles = frame.tiles(start, goal);
        let offsets = Direction::ALL.map(|way| frame.offset(way));
        let is_cell: Vec<bool> = frame.spots().map(|spot| frame.holds(spot)).collect();
        let room = |place: usize| {
            let is_free = |offset| is_cell.get(place.wrapping_add_signed(offset)) == Some(&true);
            offsets
                .map(|it| (1..=plan.reach() as isize).take_while(|steps| is_free(steps * it)).count() as u8)
        };
        let mut beam = Beam {
            plan,
            width,
            scorer: Scorer::new(frame, weights),
            stage: 0,
            offsets,
            room: (0..tiles.len()).map(room).collect(),
            layer: reserved(width)?,
            boards: reserved(width * Frame::places(shape))?,
            children: reserved(plan.children())?,
            next_boards: reserved(width * Frame::places(shape))?,
            seen: reserved(plan.seen())?,
            trail: Trail::new(width * plan.slots(), plan.limit as usize)?,
            counts: [0; BUCKETS],
            lowest: i32::MAX,
            highest: i32::MIN,
            record: Record { manhattan: u16::MAX, depth: 0, link: 0 },
            depth: 0,
            phase: Phase::Clear,
            cursor: 0,
            backwards: Vec::new(),
            overflowed: false,
        };
        beam.boards.extend(&tiles);
        beam.layer.push(Node { summary: beam.scorer.start(&tiles), score: 0, link: 0, heading: None });
        Ok(beam)
    }

    pub fn shorter_than(&mut self, length: u32) {
        self.plan.limit = self.plan.limit.min(length);
    }

    /// Narrows, or widens again, so as to end within about this many nodes.
    pub fn end_within(&mut self, nodes: u64) {
        self.width = self.plan.width_within(nodes, self.depth).min(self.plan.width);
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

    fn clear(&mut self) {
        let chunk = self.chunk(2048, self.plan.seen());
        self.seen.resize(chunk.end, 0);
        if chunk.end == self.plan.seen() {
            self.enter(Phase::Expand);
        }
    }

    fn expand(&mut self, nodes: &mut u64) -> Option<Outcome> {
        let (places, slots, reach) = (self.room.len(), self.plan.slots(), self.plan.reach());
        if let (0, Some(first)) = (self.cursor, self.layer.first()) {
            let manhattan = self.record.manhattan.min(first.summary.manhattan);
            self.stage = stage(manhattan, self.plan.shape.cells());
        }
        let spare = self.plan.limit.saturating_sub(self.depth + 1) as usize;
        let too_far = spare * reach;
        let multi = self.plan.metric == Metric::Multi;
        for parent in self.chunk(32, self.layer.len()) {
            let Node { summary: before, heading, .. } = self.layer[parent];
            let tiles = &mut self.boards[parent * places..][..places];
            for way in Direction::ALL {
                if heading == Some(way.opposite()) || multi && heading == Some(way) {
                    continue;
                }
                let (room, offset) =
                    (self.room[before.blank as usize][way as usize], self.offsets[way as usize]);
                let mut summary = before;
                for step in 0..room as usize {
                    self.scorer.step(&mut summary, tiles, offset);
                    *nodes += 1;
                    if summary.manhattan as usize >= too_far {
                        continue;
                    }
                    let link = (parent * slots + way as usize * reach + step) as u32;
                    if summary.manhattan < self.record.manhattan {
                        self.record = Record { manhattan: summary.manhattan, depth: self.depth, link };
                    }
                    if summary.manhattan == 0 {
                        self.enter(Phase::Trace { link, solved: true });
                        return None;
                    }
                    let score = self.scorer.score(&summary, self.stage);
                    (self.lowest, self.highest) = (self.lowest.min(score), self.highest.max(score));
                    self.children.push(Node { summary, score, link, heading: Some(way) });
                }
                slide(tiles, summary.blank, -offset, room as usize);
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
        move |node| ((node.score - lowest) >> shift) as usize
    }

    fn count(&mut self) {
        let bucket_of = self.bucket_of();
        let chunk = self.chunk(1024, self.children.len());
        for child in &self.children[chunk] {
            self.counts[bucket_of(child)] += 1;
        }
        if self.cursor == self.children.len() {
            let (mut bucket, mut ties) = (0, self.width);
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
        let (places, slots) = (self.room.len(), self.plan.slots() as u32);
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
            let offset = self.offsets[way as usize];
            let blank = child.summary.blank.wrapping_add_signed((-offset * steps as isize) as i16);
            self.next_boards.extend_from_slice(&self.boards[parent * places..][..places]);
            slide(&mut self.next_boards[self.layer.len() * places..], blank, offset, steps);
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

fn slide(tiles: &mut [u8], blank: u16, offset: isize, steps: usize) {
    let mut blank = blank as usize;
    for _ in 0..steps {
        let next = blank.wrapping_add_signed(offset);
        tiles.swap(blank, next);
        blank = next;
    }
}
