//! Chooses the position of a solve to search next, and for how long.
//!
//! Short searches of every position come first, so that the whole solve has bounds soon. Each pass works back from the
//! end, where positions are easy and each proof gives the one before it both its bounds to within a move.

use serde::Serialize;

use super::attempt::Attempt;
use super::distances::{Distances, Subject};
use super::path::Point;
use crate::puzzles::{Draft, Move};

/// The share of the time limit that a position gets in each pass, and how far apart its positions are.
const PASSES: [(f64, usize); 4] = [(0.05, 5), (0.05, 1), (0.25, 1), (1.0, 1)];
/// Going back from the end, positions mostly get harder. After so many failures at the full limit, the rest would too.
const MOST_MISSES: usize = 3;

/// A search to make.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Probe {
    /// How many steps lead to the position.
    pub index: usize,
    pub position: Draft,
    pub seconds: f64,
    /// The best solution so far, if there is one.
    pub known: Vec<Move>,
}

impl Attempt {
    /// `None` once no position is worth a search of up to `limit` seconds. Tell `distances` when it has been searched.
    pub fn probe(&self, distances: &Distances, limit: f64) -> Option<Probe> {
        let path = self.path(distances);
        let is_open = |&index: &usize| {
            let is_rotated = index > 0 && self.motions[index - 1].made.is_empty();
            path[index].is_open() && !is_rotated
        };
        let in_pass = |(share, stride): (f64, usize)| {
            let backwards = (1..path.len()).rev().filter(|index| index % stride == 0).filter(is_open);
            let most = if share < 1.0 { usize::MAX } else { MOST_MISSES };
            // The start may settle everything.
            let mut indices = [0].into_iter().filter(is_open).chain(backwards.take(most));
            Some((indices.find(|&index| path[index].searched < share * limit)?, share * limit))
        };
        let (index, seconds) = PASSES.into_iter().find_map(in_pass)?;
        Some(self.probe_on(distances, &path, index, seconds))
    }

    /// The same, for the one position after `index` steps.
    pub fn probe_at(&self, distances: &Distances, limit: f64, index: usize) -> Option<Probe> {
        let path = self.path(distances);
        let is_wanted = path.get(index).is_some_and(|point| point.is_open() && point.searched < limit);
        is_wanted.then(|| self.probe_on(distances, &path, index, limit))
    }

    fn probe_on(&self, distances: &Distances, path: &[Point], index: usize, seconds: f64) -> Probe {
        let Subject { position, rules, .. } = &self.positions[index];
        let known = position.as_held(&[], &self.solution(distances, path, index).unwrap_or_default(), rules);
        Probe { index, position: position.clone(), seconds, known }
    }

    pub fn subject(&self, probe: &Probe) -> &Subject {
        &self.positions[probe.index]
    }
}
