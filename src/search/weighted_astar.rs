//! Weighted A*: always expand the open node with the least g + W × h; on a tie the least h, and then the oldest.
//!
//! The heuristic must be consistent. Then each state is expanded with a g of at most W times its distance, though
//! none is ever reopened, and so the solution is at most W times the shortest. Memory grows with the states.
//!
//! ```
//! # use fewest::search::{Algorithm, Settings, Step, Weight};
//! # use fewest::tiles::{self, Board, Shape};
//! let goal = Board::blank_last(Shape::new(3, 3)?);
//! let start = Board::new(goal.shape(), vec![8, 6, 7, 2, 5, 4, 3, 0, 1])?; // 31 moves away.
//! let settings = Settings::new(Algorithm::WeightedAstar(Weight::new(2.0).unwrap()));
//! let mut search = tiles::textbook(&start, &goal, &settings, None)?;
//! let Step::Found(moves) = search.advance(u64::MAX) else { panic!("all 3×3 boards fit in memory") };
//! assert!(moves.len() <= 2 * 31 && search.lower_bound() <= 31);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::best_first::BestFirst;
use super::space::Move;
use super::store::{Full, Rank};
use super::textbook::Strategy;
use super::tree::Tree;
use super::{Step, Weight};

pub(super) struct WeightedAStar {
    search: BestFirst,
    weight: Weight,
}

impl WeightedAStar {
    pub fn new(tree: &mut Tree, weight: Weight) -> Result<Self, Full> {
        Ok(Self { search: BestFirst::new(tree, Rank::F(weight))?, weight })
    }
}

impl Strategy for WeightedAStar {
    fn step(&mut self, tree: &mut Tree) -> Result<Step<Move>, Full> {
        let Some(node) = self.search.pop() else { return Ok(Step::Exhausted) };
        // Some state of a shortest solution is always open, and its g + W × h is at most W times that length.
        tree.prove(self.weight.f_over_weight(node.g, node.h()));
        self.search.visit(node, tree)
    }

    fn visited_bytes(&self) -> u64 {
        self.search.visited_bytes()
    }
}
