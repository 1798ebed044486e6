//! Depth-first search: follow the first move that leads somewhere new, and back up only at a dead end.
//!
//! The visited set keeps it from going round in circles, so it finds a solution if all the states fit in
//! memory. That solution is seldom short, and the search proves nothing about the shortest.
//!
//! ```
//! # use fewest::search::{Algorithm, Settings, Step};
//! # use fewest::tiles::{self, Board, Shape};
//! let goal = Board::snail(Shape::new(3, 3)?);
//! let start = Board::new(goal.shape(), vec![1, 2, 3, 0, 8, 4, 7, 6, 5])?; // One move away.
//! let mut search = tiles::textbook(&start, &goal, &Settings::new(Algorithm::Dfs), None)?;
//! let Step::Found(moves) = search.advance(u64::MAX) else { panic!("all 3×3 boards fit in memory") };
//! assert!(moves.len() > 1);
//! assert_eq!(search.lower_bound(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::path::Path;
use super::space::Move;
use super::store::{Full, Visited};
use super::textbook::Strategy;
use super::tree::Tree;
use super::{Fate, Step};

pub(super) struct DepthFirst {
    path: Path,
    visited: Visited,
}

impl DepthFirst {
    pub fn new(tree: &mut Tree) -> Result<Self, Full> {
        let mut visited = Visited::new(tree)?;
        visited.insert(tree.space.start(), 0, &mut tree.memory)?;
        Ok(Self { path: Path::new(tree), visited })
    }
}

impl Strategy for DepthFirst {
    fn step(&mut self, tree: &mut Tree) -> Result<Step<Move>, Full> {
        let Some(child) = self.path.next_child(tree) else { return Ok(Step::Exhausted) };
        if tree.is_goal(self.path.child()) {
            tree.close(child, Fate::Goal);
            return Ok(Step::Found(self.path.moves_to(child)));
        } else if self.visited.insert(self.path.child(), child.g, &mut tree.memory)? {
            self.path.descend(child, tree)?;
        } else {
            tree.close(child, Fate::Duplicate);
        }
        Ok(Step::Paused)
    }

    fn visited_bytes(&self) -> u64 {
        self.visited.bytes()
    }
}
