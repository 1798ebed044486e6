//! Turning a cube by hand.

use super::family::CubeDraft;
use super::formats::notation::colour_words;
use super::formats::scramble::Scramble;
use super::rules::metric::TurnMetric;
use super::{SliceTurn, Turn};
use crate::family::{ByHand, Fault, Metric, Notation};
use crate::puzzles::Move;

impl ByHand for CubeDraft {
    fn inverse(&self, step: Move) -> Move {
        let slice = step.slice().map(|slice| slice.inverse().into());
        step.turn().map(|turn| turn.inverse().into()).or(slice).unwrap_or(step)
    }

    /// The same quarter turn twice is a half turn. One that is taken back still counts.
    fn joined(&self, last: Move, next: Move) -> Option<Move> {
        let turn = next.turn().or(next.slice().map(SliceTurn::followed));
        let half = Turn::new(turn.filter(|turn| last == next && turn.quarters() != 2)?.face(), 2);
        Some(if next.slice().is_some() { SliceTurn::beside(half).into() } else { half.into() })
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
        Scramble::of(moves).map(|_| vec![1; moves.len()])
    }

    /// A slice turn and its two faces turned together count alike, as one or as two.
    fn length(&self, moves: &[Move], metric: Metric) -> Result<u32, Fault> {
        Ok(TurnMetric::of(metric).unwrap_or(TurnMetric::Face).length(&Scramble::of(moves)?.turns))
    }

    fn words(&self, moves: &[Move], notation: Notation) -> Result<Vec<String>, Fault> {
        match notation {
            Notation::Colours => colour_words(moves),
            _ => Scramble::of(moves).map(|_| moves.iter().map(Move::to_string).collect()),
        }
    }

    fn colours_after(&self, moves: &[Move], colours: [String; 6]) -> Result<[String; 6], Fault> {
        let mut after = colours.clone();
        for (colour, place) in colours.into_iter().zip(Scramble::of(moves)?.rotation) {
            after[place as usize] = colour;
        }
        Ok(after)
    }
}
