//! What is known of how far positions are from their goals, in single moves.
//!
//! A lower bound comes only from a search, and an upper bound only from moves that replay to the goal. Nothing
//! that a link claims gets in, so where the two meet the distance is proved.

use std::collections::HashMap;

use serde::Serialize;

use crate::family::Metric;
use crate::puzzles::{Draft, Move, to_link};
use crate::search::Bounds;

/// Bounds as the page shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Range {
    pub lower: u32,
    pub upper: Option<u32>,
    /// Whether a solution of `upper` moves is proven shortest.
    pub is_exact: bool,
}

impl From<Bounds> for Range {
    fn from(bounds: Bounds) -> Range {
        Range { lower: bounds.lower, upper: bounds.upper, is_exact: bounds.is_met() }
    }
}

/// What is known of one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Distance {
    pub range: Range,
    /// The best solution, or none.
    pub moves: Vec<Move>,
}

impl Distance {
    pub(super) fn new(lower: u32, solution: Option<Vec<Move>>) -> Distance {
        let upper = solution.as_ref().map(|moves| moves.len() as u32);
        Distance { range: Bounds { lower, upper }.into(), moves: solution.unwrap_or_default() }
    }
}

/// By each position's link, which holds its goal and its size too.
#[derive(Default)]
pub struct Distances(HashMap<String, Distance>);

impl Distances {
    pub fn of(&self, position: &Draft) -> Distance {
        if position.is_at_goal() {
            return Distance::new(0, Some(Vec::new()));
        }
        self.0.get(&to_link(position, &[])).cloned().unwrap_or_else(|| Distance::new(1, None))
    }

    /// `lower` must be proved, in the usual metric. `moves` count only if they reach the goal. Returns whether either was new.
    pub fn learn(&mut self, position: &Draft, lower: u32, moves: &[Move]) -> bool {
        let Distance { range, moves: best } = self.of(position);
        // A slice turn is two moves here.
        let moves = &position.in_metric(moves, Metric::default()).unwrap_or_default();
        let is_shorter = range.upper.is_none_or(|upper| moves.len() < upper as usize)
            && position.after(moves).is_ok_and(|end| end.is_at_goal());
        let is_new = is_shorter || lower > range.lower;
        if is_new {
            let solution = if is_shorter { Some(moves.to_vec()) } else { range.upper.map(|_| best) };
            self.0.insert(to_link(position, &[]), Distance::new(lower.max(range.lower), solution));
        }
        is_new
    }

    /// Carries what is known across a move, which brings the goal at most one nearer.
    pub fn learn_after(&mut self, position: &Draft, step: Move) -> bool {
        let Distance { range, moves } = self.of(position);
        let rest = moves.strip_prefix(&[step]).unwrap_or_default();
        position.after(&[step]).is_ok_and(|next| self.learn(&next, range.lower.saturating_sub(1), rest))
    }
}
