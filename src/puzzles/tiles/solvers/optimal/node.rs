//! What the search keeps of a board, and of a move that it is trying.

use super::automaton::State;
use super::layout::MAX_CELLS;
use super::pattern::Group;
use super::sets::MAX_GROUPS;
use crate::tiles::Direction;

pub const MAX_VIEWS: usize = 2;
/// More than any board with tables needs.
pub const MAX_MOVES: usize = 240;

/// A node's place in the prover's store.
pub type Slot = u16;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub groups: [[Group; MAX_GROUPS]; MAX_VIEWS],
    pub tiles: [u8; MAX_CELLS],
    pub path: Path,
    /// The moves left, less each view's bound. A node with a negative one cannot reach the goal in time.
    pub spare: [i16; MAX_VIEWS],
    pub state: State,
    pub blank: u8,
    pub depth: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Move {
    pub parent: Slot,
    pub state: State,
    /// An index into [`Direction::ALL`].
    pub way: u8,
    /// Where the blank is afterwards.
    pub blank: u8,
}

/// What a move changes: one group in each view. Only the children that survive become whole nodes.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Child {
    pub by: Move,
    pub patterns: [u8; MAX_VIEWS],
    pub groups: [Group; MAX_VIEWS],
    pub spare: [i16; MAX_VIEWS],
}

/// The moves from the start, two bits each.
#[derive(Clone, Copy, Default)]
pub struct Path([[u8; 32]; 2]);

impl Node {
    /// Copies in pieces of 32 bytes: for more, wasm calls out to `memmove`.
    #[inline(always)]
    pub fn become_child(&mut self, parent: &Node, child: &Child) {
        let Move { state, way, blank, .. } = child.by;
        (self.spare, self.state, self.blank, self.depth) = (child.spare, state, blank, parent.depth + 1);

        let (from, to) = (blank as usize % MAX_CELLS, parent.blank as usize % MAX_CELLS);
        self.tiles = parent.tiles;
        (self.tiles[from], self.tiles[to]) = (0, parent.tiles[from]);

        (self.groups[0], self.groups[1]) = (parent.groups[0], parent.groups[1]);
        for view in 0..MAX_VIEWS {
            self.groups[view][child.patterns[view] as usize % MAX_GROUPS] = child.groups[view];
        }

        let (byte, shift) = (parent.depth as usize / 4, parent.depth % 4 * 2);
        self.path.0 = [parent.path.0[0], parent.path.0[1]];
        self.path.0.as_flattened_mut()[byte] = parent.path.0.as_flattened()[byte] | way << shift;
    }

    pub fn moves(&self) -> Vec<Direction> {
        let way = |step: usize| self.path.0.as_flattened()[step / 4] >> (step % 4 * 2) & 3;
        (0..self.depth as usize).map(|step| Direction::ALL[way(step) as usize]).collect()
    }
}
