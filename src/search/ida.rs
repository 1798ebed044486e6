//! IDA*: depth-first search that cuts off each node whose f = g + h exceeds a bound.
//!
//! The first bound is the start's h, and each next one is the least f that was cut off. If h never
//! overestimates, no node of a solution within the bound is cut off, so the first solution is a shortest one.
//! It remembers only its path.
//!
//! With a weight, f is g + W × h, rounded down, and the first solution is at most W times the shortest.
//!
//! ```
//! # use fewest::search::{Algorithm, Settings, Step};
//! # use fewest::tiles::{self, Board, Direction::*, Shape};
//! let goal = Board::snail(Shape::new(3, 3)?);
//! let start = Board::new(goal.shape(), vec![2, 8, 3, 1, 0, 4, 7, 6, 5])?;
//! let mut search = tiles::textbook(&start, &goal, &Settings::new(Algorithm::Ida), None)?;
//! assert_eq!(search.advance(u64::MAX), Step::Found(vec![Up, Left, Down, Right]));
//! assert_eq!(search.nodes(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::path::Path;
use super::space::Move;
use super::store::Full;
use super::textbook::Strategy;
use super::tree::{Node, Tree};
use super::{Fate, Step, Weight};

pub(super) struct IdaStar {
    path: Path,
    weight: Weight,
    bound: u32,
    next_bound: u32,
    /// The least unweighted f that this iteration has cut off.
    least_cut: u32,
    solved: bool,
}

impl IdaStar {
    pub fn new(tree: &mut Tree, weight: Weight) -> Self {
        let bound = weight.f(0, tree.space.estimate(&tree.start()));
        tree.begin_iteration(bound);
        Self {
            path: Path::new(tree),
            weight,
            bound,
            next_bound: u32::MAX,
            least_cut: u32::MAX,
            solved: false,
        }
    }
}

impl Strategy for IdaStar {
    fn step(&mut self, tree: &mut Tree) -> Result<Step<Move>, Full> {
        let f = |node: Node| self.weight.f(node.g, node.h());
        match self.path.next_child(tree) {
            Some(child) if f(child) > self.bound => {
                self.next_bound = self.next_bound.min(f(child));
                self.least_cut = self.least_cut.min(child.f());
                tree.close(child, Fate::CutOff);
            }
            Some(child) if child.h() == 0 && tree.is_goal(self.path.child()) => {
                self.solved = true;
                tree.close(child, Fate::Goal);
                return Ok(Step::Found(self.path.moves_to(child)));
            }
            Some(child) => self.path.descend(child, tree)?,
            None if self.solved => return Ok(Step::Exhausted),
            None => {
                // Some node of a shortest solution was cut off.
                tree.prove(self.least_cut);
                (self.bound, self.next_bound, self.least_cut) = (self.next_bound, u32::MAX, u32::MAX);
                tree.begin_iteration(self.bound);
                self.path.restart(tree);
            }
        }
        Ok(Step::Paused)
    }
}
