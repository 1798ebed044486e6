//! Greedy best-first search: always expand the open node with the least h; on a tie the oldest.
//!
//! It ignores the moves made so far, so it is often quick and its solution is often long. It proves nothing beyond
//! the start's h. Memory grows with the states.
//!
//! ```
//! # use fewest::search::{Algorithm, Settings, Step};
//! # use fewest::tiles::{self, Board, Shape};
//! let goal = Board::blank_last(Shape::new(3, 3)?);
//! let start = Board::new(goal.shape(), vec![8, 6, 7, 2, 5, 4, 3, 0, 1])?; // 31 moves away.
//! let mut search = tiles::textbook(&start, &goal, &Settings::new(Algorithm::Greedy), None)?;
//! let Step::Found(moves) = search.advance(u64::MAX) else { panic!("all 3×3 boards fit in memory") };
//! assert!(moves.len() > 31);
//! assert_eq!(search.lower_bound(), 21);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::Step;
use super::best_first::BestFirst;
use super::space::Move;
use super::store::{Full, Rank};
use super::textbook::Strategy;
use super::tree::Tree;

pub(super) struct Greedy(BestFirst);

impl Greedy {
    pub fn new(tree: &mut Tree) -> Result<Self, Full> {
        BestFirst::new(tree, Rank::H).map(Self)
    }
}

impl Strategy for Greedy {
    fn step(&mut self, tree: &mut Tree) -> Result<Step<Move>, Full> {
        let Some(node) = self.0.pop() else { return Ok(Step::Exhausted) };
        self.0.visit(node, tree)
    }

    fn visited_bytes(&self) -> u64 {
        self.0.visited_bytes()
    }
}
