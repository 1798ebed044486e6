//! Turning a 2×2×2 by hand. Any face may be turned, and no turn changes how its colours are named.

use std::ops::Range;

use super::family::PocketDraft;
use super::solvers::TURNS;
use crate::cube::family::CubeDraft;
use crate::cube::formats::scramble::Scramble;
use crate::cube::rules::metric::TurnMetric;
use crate::cube::rules::twist::{SLICE, Twist};
use crate::cube::{self, Turn};
use crate::family::{ByHand, Fault, Notation, Rules};
use crate::puzzles::Move;

/// It knows the names of the turns.
pub(super) const CUBE: CubeDraft =
    CubeDraft { start: cube::Stickers::SOLVED, goal: cube::rules::goal::Goal::Whole(cube::Stickers::SOLVED) };

/// What a 3×3×3's moves do to its corners. Fails if one is another puzzle's.
pub fn turns(moves: &[Move]) -> Result<Vec<Turn>, Fault> {
    Scramble::of(moves)?;
    let twists = moves.iter().copied().filter_map(Twist::of);
    Ok(twists.filter(|twist| twist.layers() != SLICE).map(Twist::followed).collect())
}

impl ByHand for PocketDraft {
    fn inverse(&self, step: Move) -> Move {
        CUBE.inverse(step)
    }

    fn joined(&self, last: Move, next: Move) -> Option<Move> {
        CUBE.joined(last, next)
    }

    fn onward(&self, last: Option<Move>) -> Vec<Move> {
        let last_axis = last.and_then(Move::turn).map(|last| last.face().axis());
        TURNS.iter().copied().filter(|turn| Some(turn.face().axis()) != last_axis).map(Move::from).collect()
    }

    fn step_sizes(&self, moves: &[Move]) -> Result<Vec<usize>, Fault> {
        CUBE.step_sizes(moves)
    }

    fn length(&self, moves: &[Move], rules: &Rules) -> Result<u32, Fault> {
        let metric = TurnMetric::of(rules.metric).filter(|&metric| metric == TurnMetric::Quarter);
        Ok(metric.unwrap_or(TurnMetric::Face).length(&turns(moves)?))
    }

    fn counted(&self, moves: &[Move], _: &Rules) -> Option<Range<usize>> {
        turns(moves).ok().map(|_| 0..moves.len())
    }

    fn words(&self, moves: &[Move], notation: Notation) -> Result<Vec<String>, Fault> {
        CUBE.words(moves, notation)
    }

    fn colours_after(&self, moves: &[Move], colours: [String; 6]) -> Result<[String; 6], Fault> {
        turns(moves).map(|_| colours)
    }
}
