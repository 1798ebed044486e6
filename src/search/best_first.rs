//! The open list and closed set of a best-first search that may come to a state by a long way round.
//!
//! Its depths are not distances, so the visited set cannot show the way back: each expanded node is kept, with its
//! parent. No state is expanded twice.

use super::space::{Move, State};
use super::store::{Full, Heap, List, Rank, Visited};
use super::tree::{Node, Tree};
use super::{Fate, Step};

pub(super) struct BestFirst {
    /// Each entry is a state, and then its parent's place in `expanded`.
    open: Heap,
    closed: Visited,
    /// Each entry is only the parent's place.
    expanded: List,
    entry: Box<State>,
    child_entry: Box<State>,
}

impl BestFirst {
    pub fn new(tree: &mut Tree, rank: Rank) -> Result<Self, Full> {
        let start = tree.start();
        let entry: Box<State> = start.iter().copied().chain([0]).collect();
        let mut open = Heap::new(entry.len(), rank);
        open.push(tree.root(&start), &entry, &mut tree.memory)?;
        let (closed, expanded) = (Visited::new(tree)?, List::new(1));
        Ok(Self { open, closed, expanded, child_entry: entry.clone(), entry })
    }

    /// Takes the first node off the open list.
    pub fn pop(&mut self) -> Option<Node> {
        self.open.pop(&mut self.entry)
    }

    /// Expands the node just taken, unless it is the goal or its state is closed.
    pub fn visit(&mut self, node: Node, tree: &mut Tree) -> Result<Step<Move>, Full> {
        let width = self.entry.len() - 1;
        let (state, parent) = self.entry.split_at(width);
        if tree.is_goal(state) {
            tree.close(node, Fate::Goal);
            return Ok(Step::Found(self.moves_to(node, parent[0])));
        }
        if !self.closed.insert(state, node.g, &mut tree.memory)? {
            tree.close(node, Fate::Duplicate);
            return Ok(Step::Paused);
        }
        self.child_entry[width] = self.expanded.len() as u64;
        self.expanded.push_back(node, parent, &mut tree.memory)?;
        for next in tree.expand_fully(node, state) {
            let child = tree.generate(node, state, next, &mut self.child_entry[..width]);
            if self.closed.contains(&self.child_entry[..width]) {
                tree.close(child, Fate::Duplicate);
            } else {
                self.open.push(child, &self.child_entry, &mut tree.memory)?;
            }
        }
        Ok(Step::Paused)
    }

    fn moves_to(&self, mut node: Node, parent: u64) -> Vec<Move> {
        let (mut moves, mut parent) = (Vec::new(), [parent]);
        while let Some(last) = node.last {
            moves.push(last);
            node = self.expanded.read(parent[0] as usize, &mut parent);
        }
        moves.reverse();
        moves
    }

    pub fn visited_bytes(&self) -> u64 {
        self.closed.bytes()
    }
}
