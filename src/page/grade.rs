//! Grades a run of moves by the distance to the goal before and after each.
//!
//! One move changes the distance by at most one, so every bound also bounds its neighbours. A verdict is given
//! only where the bounds prove it.

use serde::Serialize;

use super::distances::{Distance, Distances, Range};
use crate::family::Fault;
use crate::puzzles::{Draft, Move};
use crate::search::Bounds;

/// A best move gets nearer the goal. A wasted one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Best,
    Wasted,
    Unknown,
}

/// How a run of moves compares with the fewest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grade {
    /// One for each move.
    pub verdicts: Vec<Verdict>,
    /// For the start and the position after each move, whether its distance is known.
    pub settled: Vec<bool>,
    pub start: Range,
    pub is_solved: bool,
    /// Whether the moves are a solution that is proven shortest.
    pub is_shortest: bool,
    /// A solution with fewer moves, if one is known.
    pub better: Option<Distance>,
}

/// Fails if a move cannot be played.
pub fn grade(known: &Distances, start: &Draft, moves: &[Move]) -> Result<Grade, Fault> {
    let bounds_of = |position: &Draft| {
        let Range { lower, upper, .. } = known.of(position).range;
        Bounds { lower, upper }
    };
    let (mut position, mut path) = (start.clone(), vec![bounds_of(start)]);
    for &step in moves {
        position = position.after(&[step])?;
        path.push(bounds_of(&position));
    }
    tighten(&mut path);

    let (lower, is_solved, best) = (path[0].lower, position.is_at_goal(), known.of(start).moves);
    Ok(Grade {
        verdicts: verdicts(&path),
        settled: path.iter().map(|bounds| bounds.is_met()).collect(),
        start: path[0].into(),
        is_solved,
        is_shortest: Bounds { lower, upper: is_solved.then_some(moves.len() as u32) }.is_met(),
        better: (1..moves.len()).contains(&best.len()).then(|| Distance::new(lower, Some(best))),
    })
}

/// Each position of `path` is one move from the next.
pub(super) fn tighten(path: &mut [Bounds]) {
    let forwards = (1..path.len()).map(|to| (to - 1, to));
    for (from, to) in forwards.clone().chain(forwards.rev().map(|(to, from)| (from, to))) {
        let Bounds { lower, upper } = path[from];
        path[to].lower = path[to].lower.max(lower.saturating_sub(1));
        path[to].upper = path[to].upper.into_iter().chain(upper.map(|upper| upper + 1)).min();
    }
}

pub(super) fn verdicts(path: &[Bounds]) -> Vec<Verdict> {
    let verdict = |&[before, after]: &[Bounds; 2]| {
        if after.upper.is_some_and(|upper| upper < before.lower) {
            Verdict::Best
        } else if before.upper.is_some_and(|upper| upper <= after.lower) {
            Verdict::Wasted
        } else {
            Verdict::Unknown
        }
    };
    path.array_windows().map(verdict).collect()
}
