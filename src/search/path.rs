//! The recursion of a depth-first search, kept as data so that it can pause and go millions of moves deep.
//!
//! Only the state at the tip is stored; backing up undoes a move. Children are generated one at a time.

use std::mem;

use super::space::{Move, Moves, State};
use super::store::{Full, List};
use super::tree::{Node, Tree};

pub(super) struct Path {
    ancestors: List,
    tip: Node,
    state: Box<State>,
    untried: Moves,
    child: Box<State>,
}

impl Path {
    /// A path that has just expanded the start.
    pub fn new(tree: &mut Tree) -> Path {
        let (state, child) = (tree.start(), tree.start());
        let mut path =
            Path { ancestors: List::new(0), tip: Node::default(), state, untried: Moves::default(), child };
        path.restart(tree);
        path
    }

    /// Expands the start again, once [`Path::next_child`] has backed all the way up to it.
    pub fn restart(&mut self, tree: &mut Tree) {
        self.tip = tree.root(&self.state);
        self.untried = tree.expand(self.tip, &self.state);
    }

    /// Generates the next child of the deepest node that has one left.
    pub fn next_child(&mut self, tree: &mut Tree) -> Option<Node> {
        loop {
            if let Some(next) = self.untried.next() {
                return Some(tree.generate(self.tip, &self.state, next, &mut self.child));
            }
            let tried = self.tip.last?;
            self.tip = self.ancestors.pop_back(&mut [])?;
            tree.space.apply(&mut self.state, tree.space.inverse(tried));
            self.untried = tree.space.moves(&self.state, self.tip.last).after(tried);
        }
    }

    /// The state of the child just generated.
    pub fn child(&self) -> &State {
        &self.child
    }

    /// Expands the child just generated.
    pub fn descend(&mut self, child: Node, tree: &mut Tree) -> Result<(), Full> {
        self.ancestors.push_back(self.tip, &[], &mut tree.memory)?;
        self.tip = child;
        mem::swap(&mut self.state, &mut self.child);
        self.untried = tree.expand(child, &self.state);
        Ok(())
    }

    /// The moves from the start to the child just generated.
    pub fn moves_to(&self, child: Node) -> Vec<Move> {
        let ancestors = (0..self.ancestors.len()).map(|depth| self.ancestors.node(depth));
        ancestors.chain([self.tip, child]).filter_map(|node| node.last).collect()
    }
}
