//! Beam search: breadth-first search that keeps only the most promising boards of each layer.
//!
//! A layer takes three passes, each of which can pause anywhere: score every child, count the scores
//! to find the [cut](super::cut), and copy the boards that make it.

use std::collections::TryReserveError;

use super::cut::Cut;
use super::frame::Frame;
use super::plan::{Plan, reserved};
use super::score::{Scorer, Summary};
use super::shortlist::Shortlist;
use super::trail::Trail;
use super::weights::{Weights, stage};
use super::windows::Cell;
use crate::tiles::{Board, Direction};

/// How many boards one call of [`Beam::work`] expands, and how many children one judges.
const PARENTS: usize = 32;
const CHILDREN: usize = 128;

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
    /// Its parent's place in the layer before × slots + its move's slot.
    pub link: u32,
    /// A bit for each direction that the next move may not take.
    barred: u8,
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
    Keep,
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
    pub boards: Vec<Cell>,
    children: Vec<Node>,
    next_boards: Vec<Cell>,
    seen: Vec<u32>,
    trail: Trail,
    cut: Cut,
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
            cut: Cut::new(plan.children())?,
            record: Record { manhattan: u16::MAX, depth: 0, link: 0 },
            depth: 0,
            phase: Phase::Clear,
            cursor: 0,
            backwards: Vec::new(),
            overflowed: false,
        };
        let (summary, board) = beam.scorer.start(&tiles);
        beam.boards.extend(board);
        beam.layer.push(Node { summary, link: 0, barred: 0 });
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
            Phase::Keep => self.keep(),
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
        if let (0, Some(first)) = (self.cursor, self.layer.first()) {
            let manhattan = self.record.manhattan.min(first.summary.manhattan);
            self.stage = stage(manhattan, self.plan.shape.cells());
        }
        let mut moves = Shortlist::<_, { 4 * PARENTS }>::new((0, Direction::Up));
        for parent in self.chunk(PARENTS, self.layer.len()) {
            let Node { summary, barred, .. } = self.layer[parent];
            let room = self.room[summary.blank as usize];
            for way in Direction::ALL {
                moves.offer((parent, way), (room[way as usize] > 0) & (barred >> way as u8 & 1 == 0));
            }
        }
        moves.taken().iter().for_each(|&(parent, way)| self.add_children(parent, way, nodes));
        if self.record.manhattan == 0 {
            self.enter(Phase::Trace { link: self.record.link, solved: true });
        } else if self.cursor == self.layer.len() {
            if self.children.is_empty() {
                return Some(Outcome::Failed);
            }
            if self.overflowed && self.depth > self.record.depth + self.plan.patience() {
                self.depth = self.record.depth;
                self.enter(Phase::Trace { link: self.record.link, solved: false });
            } else {
                self.enter(Phase::Count);
            }
        }
        None
    }

    /// Scores a board's children in one direction. Only multi-tile moves give more than one.
    #[inline(always)]
    fn add_children(&mut self, parent: usize, way: Direction, nodes: &mut u64) {
        let (places, reach) = (self.room.len(), self.plan.reach());
        let too_far = self.plan.limit.saturating_sub(self.depth + 1) as usize * reach;
        let (mut summary, board) =
            (self.layer[parent].summary, &mut self.boards[parent * places..][..places]);
        let (room, offset) =
            (self.room[summary.blank as usize][way as usize] as usize, self.offsets[way as usize]);
        let mut blank = summary.blank;
        for step in 0..room {
            if step > 0 {
                self.scorer.slide(board, blank, offset, 1);
                blank = summary.blank;
            }
            summary = self.scorer.after(summary, board, offset);
            if (summary.manhattan as usize) < too_far {
                let link = (parent * self.plan.slots() + way as usize * reach + step) as u32;
                if summary.manhattan < self.record.manhattan {
                    self.record = Record { manhattan: summary.manhattan, depth: self.depth, link };
                }
                self.cut.add(self.scorer.score(&summary, self.stage));
                self.children.push(Node { summary, link, barred: self.plan.barred_after(way) });
            }
        }
        self.scorer.slide(board, blank, -offset, room - 1);
        *nodes += room as u64;
    }

    fn count(&mut self) {
        let chunk = self.chunk(1024, self.children.len());
        self.cut.count(chunk);
        if self.cursor == self.children.len() {
            self.overflowed |= self.cut.settle(self.width);
            self.trail.open_layer(self.layer.len() * self.plan.slots());
            self.layer.clear();
            self.enter(Phase::Keep);
        }
    }

    fn keep(&mut self) {
        let (places, slots) = (self.room.len(), self.plan.slots() as u32);
        let chunk = self.chunk(CHILDREN, self.children.len());
        let [mut good, mut new] = [0; 2].map(Shortlist::<_, CHILDREN>::new);
        self.cut.judge(chunk, |child, is_good| good.offer(child, is_good));
        // In a loop of their own, the waits for `seen` overlap.
        for &child in good.taken() {
            new.offer(child, self.first_sight(self.children[child].summary.hash));
        }
        for &child in new.taken() {
            let child = self.children[child];
            let (parent, (way, steps)) =
                ((child.link / slots) as usize, self.plan.move_in(child.link % slots));
            let offset = self.offsets[way as usize];
            let blank = child.summary.blank.wrapping_add_signed((-offset * steps as isize) as i16);
            self.next_boards.extend_from_slice(&self.boards[parent * places..][..places]);
            self.scorer.slide(&mut self.next_boards[self.layer.len() * places..], blank, offset, steps);
            self.layer.push(child);
            self.trail.mark(child.link);
        }
        if self.cursor == self.children.len() {
            std::mem::swap(&mut self.boards, &mut self.next_boards);
            self.next_boards.clear();
            self.children.clear();
            self.cut.clear();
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
