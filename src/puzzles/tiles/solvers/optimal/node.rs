//! What the search keeps of a board, and of a move that it is trying.

use super::automaton::{FORBIDDEN, Row, State};
use super::layout::MAX_CELLS;
use super::pattern::Group;
use super::sets::MAX_GROUPS;
use crate::tiles::{Direction, Shape};

pub const MAX_VIEWS: usize = 2;
/// More than any board with tables needs.
pub const MAX_MOVES: usize = 240;
pub const WAYS: usize = Direction::ALL.len();

/// A node's place in the prover's store.
pub type Slot = u32;

#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Node {
    pub groups: [[Group; MAX_GROUPS]; MAX_VIEWS],
    pub owners: [Owners; MAX_VIEWS],
    /// The automaton's state after each move, which is looked up when the node is expanded.
    pub states: Row,
    /// The moves left, less each view's bound. A node with a negative one cannot reach the goal in time.
    pub spare: [i16; MAX_VIEWS],
    pub state: State,
    pub blank: u8,
    pub depth: u8,
    pub path: Path,
}

/// What a move changes in one view. Only the children that survive become whole nodes.
pub struct Change {
    pub pattern: usize,
    pub group: Group,
    pub spare: i16,
}

impl Node {
    /// Copies in pieces of 32 bytes: for more, wasm calls out to `memmove`.
    #[inline(always)]
    pub fn become_child(&mut self, parent: &Node, by: Move, changes: [Change; MAX_VIEWS]) {
        self.state = parent.states[by.way()];
        (self.blank, self.depth) = (by.cell() as u8, parent.depth + 1);
        for (view, Change { pattern, group, spare }) in changes.into_iter().enumerate() {
            self.groups[view] = parent.groups[view];
            self.groups[view][pattern % MAX_GROUPS] = group;
            self.owners[view] = parent.owners[view].slid(pattern, by.cell(), parent.blank as usize);
            self.spare[view] = spare;
        }
        self.path.follow(&parent.path, parent.depth as usize, by.way());
    }

    pub fn moves(&self) -> Vec<Direction> {
        (0..self.depth as usize).map(|step| self.path.way(step)).collect()
    }
}

/// The pattern of the tile in each cell, two bits each. The blank's is 0.
#[derive(Clone, Copy, Default)]
pub struct Owners(u64);

impl Owners {
    pub fn new(patterns: impl DoubleEndedIterator<Item = u8>) -> Owners {
        Owners(patterns.rfold(0, |owners, pattern| owners << 2 | u64::from(pattern)))
    }

    pub fn of(self, cell: usize) -> usize {
        (self.0 >> (2 * cell)) as usize % MAX_GROUPS
    }

    fn slid(self, pattern: usize, from: usize, to: usize) -> Owners {
        Owners(self.0 ^ (pattern as u64 * (1 << (2 * from) | 1 << (2 * to))))
    }
}

/// The moves from the start, two bits each. Few searches get to the second half.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Path([[u8; 32]; 2]);

impl Path {
    /// Becomes the first `steps` moves of `before`, and then `way`.
    #[inline(always)]
    fn follow(&mut self, before: &Path, steps: usize, way: usize) {
        let (byte, shift) = (steps / 4, steps % 4 * 2);
        self.0[0] = before.0[0];
        if byte >= self.0[0].len() {
            self.0[1] = before.0[1];
        }
        self.0.as_flattened_mut()[byte] =
            before.0.as_flattened()[byte] & !(3 << shift) | (way as u8) << shift;
    }

    fn way(&self, step: usize) -> Direction {
        Direction::ALL[self.0.as_flattened()[step / 4] as usize >> (step % 4 * 2) & 3]
    }
}

/// A move from a node, as `(slot * MAX_CELLS + cell) * WAYS + way`.
#[derive(Clone, Copy, Default)]
pub struct Move(u32);

impl Move {
    pub fn parent(self) -> usize {
        self.0 as usize / WAYS / MAX_CELLS
    }

    /// Where the blank is afterwards.
    pub fn cell(self) -> usize {
        self.0 as usize / WAYS % MAX_CELLS
    }

    /// An index into [`Direction::ALL`].
    pub fn way(self) -> usize {
        self.0 as usize % WAYS
    }
}

/// Lists a node's moves without a branch. A set of ways has a bit for each.
pub struct Mover {
    /// The set that stays on the board, from each cell.
    exits: [usize; MAX_CELLS],
    /// For each set, what its ways add to a [`Move`] that goes nowhere.
    steps: [[i32; WAYS]; 1 << WAYS],
}

impl Mover {
    pub fn new(shape: Shape) -> Mover {
        let exit = |cell, way| usize::from(shape.neighbour(cell, way).is_some()) << way as usize;
        let cols = shape.cols() as i32;
        let step = |way: usize| [-cols, -1, 1, cols][way] * WAYS as i32 + way as i32;
        Mover {
            exits: std::array::from_fn(|cell| Direction::ALL.into_iter().map(|way| exit(cell, way)).sum()),
            steps: std::array::from_fn(|set| {
                let mut ways = (0..WAYS).rev().filter(|way| set >> way & 1 == 1);
                std::array::from_fn(|_| ways.next().map_or(0, step))
            }),
        }
    }

    /// The moves that stay on the board and that the automaton allows, the first to be tried last, and their number.
    #[inline(always)]
    pub fn moves(&self, slot: Slot, node: &Node) -> ([Move; WAYS], usize) {
        let allowed: usize = (0..WAYS).map(|way| usize::from(node.states[way] != FORBIDDEN) << way).sum();
        let set = allowed & self.exits[node.blank as usize % MAX_CELLS];
        let nowhere = (slot * MAX_CELLS as u32 + u32::from(node.blank)) * WAYS as u32;
        (self.steps[set].map(|step| Move(nowhere.wrapping_add_signed(step))), set.count_ones() as usize)
    }
}
