//! Iterative deepening: depth-first search to a depth of 1, then of 2, and so on.
//!
//! Every move must cost the same. It finds a shortest solution as breadth-first search does, but remembers
//! only its path. The price is that it meets a state once for every route to it, and again in each iteration.
//!
//! ```
//! # use fewest::search::{Algorithm, Settings, Step};
//! # use fewest::tiles::{self, Board, Direction::*, Shape};
//! let goal = Board::snail(Shape::new(3, 3)?);
//! let start = Board::new(goal.shape(), vec![2, 8, 3, 1, 0, 4, 7, 6, 5])?;
//! let mut search = tiles::textbook(&start, &goal, &Settings::new(Algorithm::Iddfs), None)?;
//! assert_eq!(search.advance(u64::MAX), Step::Found(vec![Up, Left, Down, Right]));
//! let nodes: Vec<u64> = search.statistics().iterations.iter().map(|bound| bound.generated).collect();
//! assert_eq!(nodes, [4, 12, 20, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::path::Path;
use super::space::Move;
use super::store::Full;
use super::textbook::Strategy;
use super::tree::Tree;
use super::{Fate, Step};

pub(super) struct IterativeDeepening {
    path: Path,
    /// Nodes at this depth are generated and tested, but not expanded.
    bound: u32,
    solved: bool,
}

impl IterativeDeepening {
    pub fn new(tree: &mut Tree) -> Self {
        tree.begin_iteration(1);
        Self { path: Path::new(tree), bound: 1, solved: false }
    }
}

impl Strategy for IterativeDeepening {
    fn step(&mut self, tree: &mut Tree) -> Result<Step<Move>, Full> {
        match self.path.next_child(tree) {
            Some(child) if child.g < self.bound => self.path.descend(child, tree)?,
            Some(child) if tree.is_goal(self.path.child()) => {
                self.solved = true;
                tree.close(child, Fate::Goal);
                return Ok(Step::Found(self.path.moves_to(child)));
            }
            Some(child) => tree.close(child, Fate::CutOff),
            None if self.solved => return Ok(Step::Exhausted),
            None => {
                self.bound += 1;
                tree.prove(self.bound);
                tree.begin_iteration(self.bound);
                self.path.restart(tree);
            }
        }
        Ok(Step::Paused)
    }
}
