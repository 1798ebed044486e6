//! Turning a cube by hand.

use std::ops::Range;

use super::family::CubeDraft;
use super::formats::notation::colour_words;
use super::formats::scramble::Scramble;
use super::rules::move_set::Counting;
use super::rules::twist::Twist;
use super::{Turn, WideTurn};
use crate::family::{ByHand, Fault, Notation, Rules};
use crate::puzzles::Move;

impl ByHand for CubeDraft {
    fn inverse(&self, step: Move) -> Move {
        Twist::of(step).map_or(step, |twist| written_like(step, twist.inverse()))
    }

    /// The same quarter turn twice is a half turn. One that is taken back still counts.
    fn joined(&self, last: Move, next: Move) -> Option<Move> {
        let twist =
            Twist::of(next).filter(|&twist| Twist::of(last) == Some(twist) && twist.quarters() != 2)?;
        Some(written_like(next, twist.by(2)))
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

    /// In a plain metric, a slice turn and its two faces turned together count alike, as one or as two. Under any
    /// other rules, moves count as they are written.
    fn length(&self, moves: &[Move], rules: &Rules) -> Result<u32, Fault> {
        let (counting, turns) = (Counting::of(rules).map_err(Fault::invalid)?, Scramble::of(moves)?.turns);
        let twists: Vec<Twist> = moves.iter().copied().filter_map(Twist::of).collect();
        let is_plain = self.goal.partial().is_none() && !counting.auf;
        Ok(match counting.metric() {
            Some(metric) if is_plain || !counting.allows(&twists) && !counting.auf => metric.length(&turns),
            _ => counting.length(&twists),
        })
    }

    fn counted(&self, moves: &[Move], rules: &Rules) -> Option<Range<usize>> {
        let counting = Counting::of(rules).ok()?;
        let twists: Vec<Twist> = moves.iter().copied().map(Twist::of).collect::<Option<_>>()?;
        // To a whole goal in a plain metric, any turn is as good as the face turns that it comes to.
        let is_plain = self.goal.partial().is_none() && !counting.auf && counting.metric().is_some();
        let first = usize::from(counting.auf && twists.first().is_some_and(|twist| twist.is_of_top_face()));
        (is_plain || counting.allows(&twists)).then(|| first..first + counting.counted(&twists).len())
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

fn written_like(step: Move, twist: Twist) -> Move {
    twist.named(step.wide().is_some_and(WideTurn::is_short))
}
