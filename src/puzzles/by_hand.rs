//! Moves that a person makes on a draft of any kind.

use std::ops::Range;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::play::must_suit;
use super::{Draft, Move};
use crate::family::{ByHand, Fault, Notation, Rules};

impl Draft {
    /// The moves that take `moves` back.
    pub(crate) fn inverse(&self, moves: &[Move]) -> Vec<Move> {
        dispatch!(draft self, own => moves.iter().rev().map(|&step| own.inverse(step)).collect())
    }

    /// `moves` and then `next`, which joins the last if they count as one.
    pub(crate) fn with_move(&self, mut moves: Vec<Move>, next: Move) -> Vec<Move> {
        let joined = moves.last().and_then(|&last| dispatch!(draft self, own => own.joined(last, next)));
        moves.truncate(moves.len() - usize::from(joined.is_some()));
        moves.push(joined.unwrap_or(next));
        moves
    }

    /// Random moves from the start, none of which takes back or joins up with those before it.
    pub(crate) fn walk(&self, length: usize, seed: u64) -> Vec<Move> {
        let mut rng = Pcg64::seed_from_u64(seed);
        let (mut position, mut last) = (self.clone(), None);
        let next = || {
            let step = *dispatch!(draft &position, own => own.onward(last)).choose(&mut rng)?;
            (position, last) = (position.after(&[step]).ok()?, Some(step));
            last
        };
        std::iter::from_fn(next).take(length).collect()
    }

    pub(crate) fn step_sizes(&self, moves: &[Move]) -> Result<Vec<usize>, Fault> {
        dispatch!(draft self, own => own.step_sizes(moves))
    }

    pub(crate) fn length(&self, moves: &[Move], rules: &Rules) -> Result<u32, Fault> {
        dispatch!(draft self, own => own.length(moves, rules))
    }

    pub(crate) fn counted(&self, moves: &[Move], rules: &Rules) -> Option<Range<usize>> {
        dispatch!(draft self, own => own.counted(moves, rules))
    }

    /// As [`write_moves`](super::write_moves), with a word for each move.
    pub(crate) fn move_words(&self, moves: &[Move], notation: Notation) -> Result<Vec<String>, Fault> {
        must_suit(notation, self)?;
        dispatch!(draft self, own => own.words(moves, notation))
    }

    pub(crate) fn colours_after(&self, moves: &[Move], colours: [String; 6]) -> Result<[String; 6], Fault> {
        dispatch!(draft self, own => own.colours_after(moves, colours))
    }
}
