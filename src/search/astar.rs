//! A*: always expand the open node with the least f = g + h; on a tie the least h, and then the oldest.
//!
//! The heuristic must be consistent. Then a state first *leaves* the open list by a shortest path, so no state
//! is expanded twice, and the goal is tested there, not when it is generated. A second route to an open state
//! simply joins the list; whichever copy leaves later is dropped. Memory grows with the states.
//!
//! ```
//! # use fewest::search::{Algorithm, Settings, Step};
//! # use fewest::tiles::{self, Board, Direction::*, Shape};
//! let goal = Board::snail(Shape::new(3, 3)?);
//! let start = Board::new(goal.shape(), vec![2, 8, 3, 1, 0, 4, 7, 6, 5])?;
//! let mut search = tiles::textbook(&start, &goal, &Settings::new(Algorithm::Astar), None)?;
//! assert_eq!(search.advance(u64::MAX), Step::Found(vec![Up, Left, Down, Right]));
//! assert_eq!((search.statistics().expanded, search.statistics().generated), (4, 9));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::space::{Move, State};
use super::store::{Full, Heap, Rank, Visited};
use super::textbook::Strategy;
use super::tree::Tree;
use super::{Fate, Step, Weight};

pub(super) struct AStar {
    open: Heap,
    closed: Visited,
    state: Box<State>,
    child: Box<State>,
}

impl AStar {
    pub fn new(tree: &mut Tree) -> Result<Self, Full> {
        let start = tree.start();
        let mut open = Heap::new(start.len(), Rank::F(Weight::ONE));
        open.push(tree.root(&start), &start, &mut tree.memory)?;
        Ok(Self { open, closed: Visited::new(tree)?, child: start.clone(), state: start })
    }
}

impl Strategy for AStar {
    fn step(&mut self, tree: &mut Tree) -> Result<Step<Move>, Full> {
        let Some(node) = self.open.pop(&mut self.state) else { return Ok(Step::Exhausted) };
        // Some node of a shortest solution is always open, and its f is at most that solution's length.
        tree.prove(node.f());
        if tree.is_goal(&self.state) {
            tree.close(node, Fate::Goal);
            return Ok(Step::Found(self.closed.path_to(&self.state, node.g, &*tree.space)));
        }
        if !self.closed.insert(&self.state, node.g, &mut tree.memory)? {
            tree.close(node, Fate::Duplicate);
            return Ok(Step::Paused);
        }
        for next in tree.expand(node, &self.state) {
            let child = tree.generate(node, &self.state, next, &mut self.child);
            if self.closed.contains(&self.child) {
                tree.close(child, Fate::Duplicate);
            } else {
                self.open.push(child, &self.child, &mut tree.memory)?;
            }
        }
        Ok(Step::Paused)
    }

    fn visited_bytes(&self) -> u64 {
        self.closed.bytes()
    }
}
