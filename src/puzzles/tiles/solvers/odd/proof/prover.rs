//! One IDA* iteration on an odd board, in either metric. It can pause at any node.

use std::sync::Arc;

use super::patterns::{Patterns, rank};
use crate::search::{Prover, Search, Step};
use crate::table::Words;
use crate::tiles::solvers::iteration::Run;
use crate::tiles::solvers::odd::classes::{BLANK, Classes, blank_in};
use crate::tiles::{Direction, Metric};

/// A board, and its place in each pattern.
struct Position {
    board: Arc<Classes>,
    held: Vec<u8>,
    blank: usize,
    /// By class: its cells, their rank, and each pattern that has it, with its stride there.
    sets: Vec<(u64, usize)>,
    digits: Vec<Vec<(usize, usize)>>,
    /// By pattern: the entry, and whether it adds to the others.
    entries: Vec<(usize, bool)>,
    words: Option<Arc<Words>>,
    /// By class and cell: the slides that a tile needs, if no pattern that adds up counts them. And their sum.
    costs: Vec<u32>,
    cost: u32,
    /// The most tiles that one move slides.
    reach: u32,
}

impl Position {
    fn new(board: Arc<Classes>, reach: u32, table: Option<(&Patterns, Arc<Words>)>) -> Position {
        let (held, classes) = (board.start.clone(), board.classes.len());
        let (mut sets, mut digits) = (vec![(0, 0); classes], vec![Vec::new(); classes]);
        let mut entries = Vec::new();
        for pattern in table.iter().flat_map(|(patterns, _)| &patterns.patterns) {
            let mut entry = pattern.start;
            for digit in &pattern.digits {
                let cells = (0..held.len()).filter(|&cell| usize::from(held[cell]) == digit.class);
                let set = cells.fold(0, |set, cell| set | 1 << cell);
                sets[digit.class] = (set, rank(set));
                digits[digit.class].push((entries.len(), digit.stride));
                entry += digit.stride * rank(set);
            }
            entries.push((entry, !pattern.has_blank()));
        }
        let mut costs = Vec::new();
        for (class, digits) in digits.iter().enumerate() {
            let is_counted = digits.iter().any(|&(pattern, _)| entries[pattern].1);
            costs.extend(
                (0..held.len()).map(|cell| if is_counted { 0 } else { board.slides_needed(class, cell) }),
            );
        }
        let cost = (0..held.len()).map(|cell| costs[usize::from(held[cell]) * held.len() + cell]).sum();
        let blank = blank_in(&held);
        Position {
            board,
            held,
            blank,
            sets,
            digits,
            entries,
            words: table.map(|table| table.1),
            costs,
            cost,
            reach,
        }
    }

    fn slide(&mut self, Run { way, steps }: Run) {
        for _ in 0..steps {
            let (from, to) = (self.board.neighbour(self.blank, way).expect("the move is legal"), self.blank);
            let class = usize::from(self.held[from]);
            self.held.swap(from, to);
            self.blank = from;
            let costs = &self.costs[class * self.held.len()..];
            self.cost = self.cost + costs[to] - costs[from];
            for class in [class, BLANK].into_iter().filter(|&class| !self.digits[class].is_empty()) {
                let (set, before) = self.sets[class];
                let set = set ^ (1 << from | 1 << to);
                self.sets[class] = (set, rank(set));
                for &(pattern, stride) in &self.digits[class] {
                    let entry = &mut self.entries[pattern].0;
                    *entry = *entry + stride * self.sets[class].1 - stride * before;
                }
            }
        }
    }

    /// A multi-tile move that goes on after the goal is met is padded.
    fn has_just_met_goal(&self, last: Run) -> bool {
        let back = |held: &Vec<u8>| self.board.after(held, last.way.opposite());
        self.board.is_goal(&self.held)
            && !std::iter::successors(back(&self.held), back)
                .take(usize::from(last.steps).saturating_sub(1))
                .any(|held| self.board.is_goal(&held))
    }

    fn bound(&self) -> u32 {
        let (mut slides, mut moves) = (self.cost, 0);
        let bytes = self.words.as_ref().map_or(&[][..], |words| words.bytes());
        for &(entry, adds) in &self.entries {
            let distance = u32::from(bytes[entry].wrapping_sub(1));
            if adds { slides += distance } else { moves = moves.max(distance) }
        }
        moves.max(if self.reach == 1 { slides } else { slides.div_ceil(self.reach) })
    }
}

pub struct OddProver {
    metric: Metric,
    lower_bound: u32,
    length: u32,
    prefix: Vec<Run>,
    /// Where `path` leads.
    position: Position,
    path: Vec<Run>,
    /// The moves not yet tried, each with the depth that it leads to.
    stack: Vec<(u32, Run)>,
    nodes: u64,
}

impl OddProver {
    /// Any table must be built from its patterns, and they for this board and metric.
    pub fn new(board: Arc<Classes>, metric: Metric, table: Option<(&Patterns, Arc<Words>)>) -> OddProver {
        let line =
            |cell, way| std::iter::successors(Some(cell), |&cell| board.neighbour(cell, way)).count() - 1;
        let lines = (0..board.cells()).flat_map(|cell| Direction::ALL.map(|way| line(cell, way)));
        let reach = if metric == Metric::Multi { lines.fold(1, usize::max) as u32 } else { 1 };
        let position = Position::new(board.clone(), reach, table);
        let lower_bound = position.bound().max(u32::from(!board.is_goal(&board.start)));
        let (prefix, path, stack) = Default::default();
        OddProver { metric, lower_bound, length: 0, prefix, position, path, stack, nodes: 0 }
    }

    fn expand(&mut self, depth: u32, last: Run) {
        for way in Direction::ALL.into_iter().rev().filter(|&way| last.may_precede(way, self.metric)) {
            let mut cell = self.position.blank;
            for steps in 1..=self.position.reach as u8 {
                let Some(next) = self.position.board.neighbour(cell, way) else { break };
                cell = next;
                let child = Run { way, steps };
                if self.prefix.get(depth as usize).is_none_or(|&forced| forced == child) {
                    self.stack.push((depth + 1, child));
                }
            }
        }
    }
}

impl Search for OddProver {
    type Move = Direction;

    fn advance(&mut self, budget: u64) -> Step<Direction> {
        let pause_at = self.nodes.saturating_add(budget);
        while let Some((depth, last)) = self.stack.pop() {
            for Run { way, steps } in self.path.drain(depth as usize..).rev() {
                self.position.slide(Run { way: way.opposite(), steps });
            }
            self.position.slide(last);
            self.path.push(last);
            self.nodes += 1;
            if depth == self.length && self.position.has_just_met_goal(last) {
                return Step::Found(Run::steps_of(&self.path));
            }
            if depth < self.length && depth + self.position.bound() <= self.length {
                self.expand(depth, last);
            }
            if self.nodes >= pause_at {
                return Step::Paused;
            }
        }
        Step::Exhausted
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Prover for OddProver {
    fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    fn begin(&mut self, length: u32, prefix: &[Direction]) {
        self.prefix = Run::prefix(prefix, self.metric, length);
        self.length = length;
        self.stack = vec![(0, Run::NONE)];
    }
}
