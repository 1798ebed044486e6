//! A best-first search's open list: a binary heap, in which the nodes at 2i + 1 and 2i + 2 never come before the one at i.
//!
//! The standard heap will not do, because the size of a state is known only at run time.

use super::{Full, List, Memory};
use crate::search::Weight;
use crate::search::space::State;
use crate::search::tree::Node;

pub struct Heap {
    list: List,
    rank: Rank,
    /// Room for the state that is looking for its place, and for each one that makes way.
    sinking: Box<State>,
    moving: Box<State>,
}

/// What the first node has least of.
#[derive(Clone, Copy)]
pub enum Rank {
    F(Weight),
    H,
}

impl Rank {
    /// Among equals the least h comes first, which is nearest to the goal, and then the oldest.
    fn of(self, node: Node) -> (u64, u32, u32) {
        let f = match self {
            Rank::F(weight) => weight.exact_f(node.g, node.h()),
            Rank::H => 0,
        };
        (f, node.h(), node.id)
    }
}

impl Heap {
    pub fn new(width: usize, rank: Rank) -> Heap {
        Heap { list: List::new(width), rank, sinking: vec![0; width].into(), moving: vec![0; width].into() }
    }

    pub fn push(&mut self, node: Node, state: &State, memory: &mut Memory) -> Result<(), Full> {
        let (mut hole, rank) = (self.list.len(), self.rank);
        self.list.push_back(node, state, memory)?;
        while hole > 0 && rank.of(node) < rank.of(self.list.node((hole - 1) / 2)) {
            hole = self.fill(hole, (hole - 1) / 2);
        }
        self.list.write(hole, node, state);
        Ok(())
    }

    /// Removes the first node, writing its state to `state`.
    pub fn pop(&mut self, state: &mut State) -> Option<Node> {
        let first = (self.list.len() > 0).then(|| self.list.read(0, state))?;
        let last = self.list.pop_back(&mut self.sinking)?;
        let (mut hole, rank) = (0, self.rank);
        loop {
            let children = 2 * hole + 1..self.list.len().min(2 * hole + 3);
            match children.map(|child| (rank.of(self.list.node(child)), child)).min() {
                Some((best, child)) if best < rank.of(last) => hole = self.fill(hole, child),
                _ => break,
            }
        }
        self.list.write(hole, last, &self.sinking);
        Some(first)
    }

    /// Fills `hole` from `source`, which becomes the hole.
    fn fill(&mut self, hole: usize, source: usize) -> usize {
        let node = self.list.read(source, &mut self.moving);
        self.list.write(hole, node, &self.moving);
        source
    }
}
