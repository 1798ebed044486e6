//! The bounds along a solve, each made as tight as its neighbours allow.
//!
//! The rules allow the inverse of each move that they allow, so such a move changes the distance by at most its cost.
//! Any other may change it by any amount, and no bound crosses it.

use super::attempt::Attempt;
use super::distances::{Distances, Range};
use crate::puzzles::Move;
use crate::search::Bounds;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub bounds: Bounds,
    /// The position whose own solution gives the upper bound.
    source: usize,
    /// The longest search of this one, in seconds.
    pub searched: f64,
}

impl Point {
    /// Whether a search could tell more.
    pub fn is_open(&self) -> bool {
        let range = Range::from(self.bounds);
        !(range.is_exact || range.is_out_of_reach)
    }
}

impl Attempt {
    /// One for each position.
    pub(super) fn path(&self, distances: &Distances) -> Vec<Point> {
        let point = |(source, subject)| {
            let known = distances.known(subject);
            Point { bounds: known.bounds, source, searched: known.searched }
        };
        let mut path: Vec<Point> = self.positions.iter().enumerate().map(point).collect();
        let forwards = (1..path.len()).map(|to| (to - 1, to));
        for (from, to) in forwards.clone().chain(forwards.rev().map(|(to, from)| (from, to))) {
            let (terms, Point { bounds, source, .. }, to) =
                (&self.terms[from.min(to)], path[from], &mut path[to]);
            if !terms.is_allowed {
                continue;
            }
            to.bounds.lower = to.bounds.lower.max(bounds.lower.saturating_sub(terms.cost));
            let upper = bounds.upper.map(|upper| upper + terms.cost);
            if upper.is_some_and(|upper| to.bounds.upper.is_none_or(|own| upper < own)) {
                (to.bounds.upper, to.source) = (upper, source);
            }
        }
        path
    }

    /// The moves behind a position's upper bound: along the solve to another position, and that one's solution.
    pub(super) fn solution(&self, distances: &Distances, path: &[Point], index: usize) -> Option<Vec<Move>> {
        let (position, source) = (&self.positions[index].position, path[index].source);
        let own = distances.known(&self.positions[source]).moves;
        let moves = match index <= source {
            true => position.around(&self.motions[index..source], &own),
            false => {
                let undone = self.motions[source..index].iter().rev();
                position.around(&Vec::from_iter(undone.map(|motion| motion.undone(position))), &own)
            }
        };
        position.is_solved_by(&moves).then_some(moves)
    }
}
