//! The three ways to count a cube's moves.
//!
//! Solvers keep the centres still, so in every metric a solution is a list of face turns. A slice turn is then its
//! two faces turned together, as `R L'` for `M` with the cube held otherwise afterwards.

use super::slice::with_slice_turns;
use crate::cube::{Face, Turn};
use crate::family::Metric;
use crate::puzzles::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnMetric {
    /// Any turn of a face is one move.
    Face,
    /// A half turn is two.
    Quarter,
    /// Any turn of a face or of a middle slice is one.
    Slice,
}

impl TurnMetric {
    pub const ALL: [TurnMetric; 3] = [TurnMetric::Face, TurnMetric::Quarter, TurnMetric::Slice];

    /// `None` for another puzzle's metric.
    pub fn of(metric: Metric) -> Option<TurnMetric> {
        match metric {
            Metric::Single | Metric::Face => Some(TurnMetric::Face),
            Metric::Quarter => Some(TurnMetric::Quarter),
            Metric::Slice => Some(TurnMetric::Slice),
            Metric::Multi => None,
        }
    }

    /// Face turns have two names, and must have one key.
    pub fn name(self) -> Metric {
        match self {
            TurnMetric::Face => Metric::default(),
            TurnMetric::Quarter => Metric::Quarter,
            TurnMetric::Slice => Metric::Slice,
        }
    }

    /// `turns` as a solution in this metric is written.
    pub fn moves(self, turns: &[Turn]) -> Vec<Move> {
        match self {
            TurnMetric::Face | TurnMetric::Quarter => turns.iter().copied().map(Move::from).collect(),
            TurnMetric::Slice => with_slice_turns(turns),
        }
    }

    pub fn most_turns_a_move(self) -> u32 {
        if self == TurnMetric::Slice { 2 } else { 1 }
    }

    /// What `turns` count for as they stand, with nothing cancelled.
    pub fn length(self, turns: &[Turn]) -> u32 {
        match self {
            TurnMetric::Face => turns.len() as u32,
            TurnMetric::Quarter => turns.iter().map(|turn| if turn.quarters() == 2 { 2 } else { 1 }).sum(),
            TurnMetric::Slice => in_slices(turns).count() as u32,
        }
    }
}

/// Whether two turns, made together, move only the slice between their faces.
pub fn is_slice(turn: Turn, other: Turn) -> bool {
    other == Turn::new(turn.face().opposite(), 4 - turn.quarters())
}

/// Cuts `turns` into slice turns, which are two long, and lone face turns.
pub fn in_slices(mut turns: &[Turn]) -> impl Iterator<Item = &[Turn]> {
    std::iter::from_fn(move || {
        let count = if matches!(*turns, [turn, next, ..] if is_slice(turn, next)) { 2 } else { 1 };
        turns.split_off(..count)
    })
}

/// The one way to write `turns` in which each [may follow](Turn::may_follow) the one before. It is no longer in
/// any metric.
pub fn canonical(turns: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
    // For each run of turns about one axis, the quarters of its two faces.
    let mut runs: Vec<(usize, [u8; 2])> = Vec::new();
    for turn in turns {
        let (axis, side) = (turn.face().axis(), turn.face() as usize / 3);
        let (_, mut quarters) = runs.pop_if(|run| run.0 == axis).unwrap_or_default();
        quarters[side] = (quarters[side] + turn.quarters()) % 4;
        runs.extend((quarters != [0, 0]).then_some((axis, quarters)));
    }
    let written = |(axis, quarters): (usize, [u8; 2])| {
        [0, 1].map(|side| (quarters[side] > 0).then(|| Turn::new(Face::ALL[axis + 3 * side], quarters[side])))
    };
    runs.into_iter().flat_map(written).flatten().collect()
}
