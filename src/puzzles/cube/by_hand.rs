//! Turning a cube by hand.

use super::Turn;
use super::family::CubeDraft;
use super::formats::notation::turns;
use crate::family::{ByHand, Fault, Metric};
use crate::puzzles::Move;

impl ByHand for CubeDraft {
    fn inverse(&self, step: Move) -> Move {
        step.turn().map_or(step, |turn| turn.inverse().into())
    }

    /// The same quarter turn twice is a half turn. One that is taken back still counts.
    fn joined(&self, last: Move, next: Move) -> Option<Move> {
        let quarter = next.turn().filter(|turn| last == next && turn.quarters() != 2)?;
        Some(Turn::new(quarter.face(), 2).into())
    }

    fn onward(&self, last: Option<Move>) -> Vec<Move> {
        let last = last.and_then(Move::turn);
        Turn::ALL
            .into_iter()
            .filter(|turn| last.is_none_or(|last| turn.may_follow(last)))
            .map(Move::from)
            .collect()
    }

    fn step_sizes(&self, moves: &[Move]) -> Result<Vec<usize>, Fault> {
        Ok(vec![1; turns(moves)?.len()])
    }

    fn length(&self, moves: &[Move], _: Metric) -> Result<u32, Fault> {
        Ok(turns(moves)?.len() as u32)
    }
}
