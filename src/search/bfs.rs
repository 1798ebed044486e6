//! Breadth-first search: expand the states one move away, then those two moves away, and so on.
//!
//! Every move must cost the same; then the first path to a state is a shortest one. So a child is tested
//! for the goal when it is generated, a whole layer sooner than on expansion. Memory grows with the states.
//!
//! ```
//! # use fewest::search::{Algorithm, Settings, Step};
//! # use fewest::tiles::{self, Board, Direction::*, Shape};
//! let goal = Board::snail(Shape::new(3, 3)?);
//! let start = Board::new(goal.shape(), vec![2, 8, 3, 1, 0, 4, 7, 6, 5])?;
//! let mut search = tiles::textbook(&start, &goal, &Settings::new(Algorithm::Bfs), None)?;
//! assert_eq!(search.advance(u64::MAX), Step::Found(vec![Up, Left, Down, Right]));
//! assert_eq!(search.lower_bound(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::space::{Move, State};
use super::store::{Full, List, Visited};
use super::textbook::Strategy;
use super::tree::Tree;
use super::{Fate, Step};

pub(super) struct BreadthFirst {
    queue: List,
    visited: Visited,
    state: Box<State>,
    child: Box<State>,
}

impl BreadthFirst {
    pub fn new(tree: &mut Tree) -> Result<Self, Full> {
        let start = tree.start();
        let (mut queue, mut visited) = (List::new(start.len()), Visited::new(tree)?);
        visited.insert(&start, 0, &mut tree.memory)?;
        queue.push_back(tree.root(&start), &start, &mut tree.memory)?;
        Ok(Self { queue, visited, child: start.clone(), state: start })
    }
}

impl Strategy for BreadthFirst {
    fn step(&mut self, tree: &mut Tree) -> Result<Step<Move>, Full> {
        let Some(node) = self.queue.pop_front(&mut self.state, &mut tree.memory) else {
            return Ok(Step::Exhausted);
        };
        // Every state as near as this one has been generated, and none was the goal.
        tree.prove(node.g + 1);
        for next in tree.expand(node, &self.state) {
            let child = tree.generate(node, &self.state, next, &mut self.child);
            if tree.is_goal(&self.child) {
                tree.close(child, Fate::Goal);
                return Ok(Step::Found(self.visited.path_to(&self.child, child.g, &*tree.space)));
            } else if self.visited.insert(&self.child, child.g, &mut tree.memory)? {
                self.queue.push_back(child, &self.child, &mut tree.memory)?;
            } else {
                tree.close(child, Fate::Duplicate);
            }
        }
        Ok(Step::Paused)
    }

    fn visited_bytes(&self) -> u64 {
        self.visited.bytes()
    }
}
