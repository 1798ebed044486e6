//! What a kind of puzzle must say about moves that a person makes.

use std::ops::Range;

use super::{Family, Fault, Notation, Rules};
use crate::puzzles::Move;

/// Moves are played from the draft's start.
pub trait ByHand: Family {
    /// The move that takes `step` back.
    fn inverse(&self, step: Move) -> Move;

    /// The one move that `last` and then `next` count as, if they are one movement made in two goes.
    fn joined(&self, last: Move, next: Move) -> Option<Move>;

    /// The moves that can be played now, and do not take back or join up with `last`, which led here.
    fn onward(&self, last: Option<Move>) -> Vec<Move>;

    /// How many of the moves each movement of the hand makes.
    fn step_sizes(&self, moves: &[Move]) -> Result<Vec<usize>, Fault>;

    fn length(&self, moves: &[Move], rules: &Rules) -> Result<u32, Fault>;

    /// Which of the moves count: all but any free ones at either end. `None` if the rules do not allow them.
    fn counted(&self, moves: &[Move], rules: &Rules) -> Option<Range<usize>>;

    /// The moves written a word each. `notation` is one of the profile's.
    fn words(&self, moves: &[Move], notation: Notation) -> Result<Vec<String>, Fault>;

    /// The colours of U, R, F, D, L and B, as the moves leave the puzzle in the hand.
    fn colours_after(&self, moves: &[Move], colours: [String; 6]) -> Result<[String; 6], Fault>;
}
