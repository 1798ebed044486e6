//! What a kind of puzzle must say about its positions at a given distance from the goal.

use super::{Family, Fault, Metric};
use crate::message::messages;
use crate::puzzles::{Draft, Move};

messages! { "scramble":
    too_far(distance: u32, farthest: u32) = "No position is {distance} moves from this goal: the farthest are {farthest}.";
    too_slow(distance: u32, most: u32) = "It would take too long to find and prove a position {distance} moves from this \
        goal, if there is one. Ask for {most} or fewer.";
    whole_goal_only() = "A scramble at a distance needs a goal that ignores nothing, and a board with no missing cells or \
        identical tiles.";
}

pub trait Scrambling: Family {
    /// The draft is at its goal, and the metric suits it. Fails if no position is that far, or none is found soon.
    fn source(&self, distance: u32, metric: Metric) -> Result<Source, Fault>;
}

/// The runs of moves that count one each from a position, and do not take back the move that led there.
pub type Strides = Box<dyn Fn(&Draft, Option<Move>) -> Vec<Vec<Move>>>;

/// Where positions at one distance come from.
pub enum Source {
    /// The puzzle is small enough to number them all.
    Layer { count: u32, position: Box<dyn Fn(u32) -> Draft> },
    /// They are looked for by random walks.
    Walks(Strides),
}

impl Source {
    /// `most` is the greatest distance that walks reach in seconds, and `farthest` that of any position, if it is known.
    pub fn walks(distance: u32, most: u32, farthest: Option<u32>, strides: Strides) -> Result<Source, Fault> {
        match farthest {
            Some(farthest) if distance > farthest => Err(Fault::invalid(too_far(distance, farthest))),
            _ if distance > most => Err(Fault::invalid(too_slow(distance, most))),
            _ => Ok(Source::Walks(strides)),
        }
    }
}
