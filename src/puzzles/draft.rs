//! Checking and altering a draft of any kind.

use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::{Deserialize, Deserializer};

use super::{Draft, Kind, Move, Puzzle, Registered};
use crate::family::{Family, Fault, Nearest, Size};
use crate::message::Message;

impl Draft {
    /// The puzzle, if both positions are real and the start can reach the goal.
    pub fn check(&self) -> Result<Puzzle, Fault> {
        self.check_in(None)
    }

    /// As [`Draft::check`], calling the colours of the faces U, R, F, D, L and B by these names.
    pub fn check_named(&self, colours: &[&str; 6]) -> Result<Puzzle, Fault> {
        self.check_in(Some(colours))
    }

    pub(crate) fn check_in(&self, colours: Option<&[&str; 6]>) -> Result<Puzzle, Fault> {
        fn check<F: Registered>(own: F, colours: Option<&[&str; 6]>) -> Result<Puzzle, Fault> {
            own.check(colours).map(|(start, goal)| F::puzzle(start, goal))
        }
        dispatch!(draft self, own => check(own, colours))
    }

    /// The stand-in for an unsolvable draft. `None` for one that is solvable or invalid.
    pub fn nearest(&self) -> Option<Nearest> {
        self.nearest_after(&[])
    }

    /// The same stand-in, with its sentence and marks for a cube that slice turns among `moves` leave held another way.
    pub fn nearest_after(&self, moves: &[Move]) -> Option<Nearest> {
        dispatch!(draft self, own => own.nearest(moves))
    }

    /// Paints each unpainted sticker that can have only one colour on a legal cube. Boards stay as they are.
    pub fn filled(&self) -> Draft {
        dispatch!(draft self, own => own.filled().into())
    }

    /// The draft of this kind that has these fields.
    #[allow(dead_code, reason = "only the rules' wasm module calls it")]
    pub(crate) fn with_fields<'de, D: Deserializer<'de>>(kind: Kind, fields: D) -> Result<Draft, D::Error> {
        dispatch!(kind kind, F => F::deserialize(fields).map(Draft::from))
    }

    pub(crate) fn at_goal(&self) -> Draft {
        dispatch!(draft self, own => own.at_goal().into())
    }

    pub(crate) fn is_at_goal(&self) -> bool {
        dispatch!(draft self, own => own.is_at_goal())
    }

    pub(crate) fn with_usual_goal(&self) -> Draft {
        dispatch!(draft self, own => own.with_usual_goal().into())
    }

    pub(crate) fn has_usual_goal(&self) -> bool {
        *self == self.with_usual_goal()
    }

    pub(crate) fn with_named_goal(&self, name: &str) -> Option<Draft> {
        dispatch!(draft self, own => own.with_named_goal(name).map(Draft::from))
    }

    pub(crate) fn goal_name(&self) -> Option<Message> {
        dispatch!(draft self, own => own.goal_name())
    }

    pub(crate) fn size(&self) -> Option<Size> {
        dispatch!(draft self, own => own.size())
    }
}

/// Keeps the goal of `draft` and draws a start, uniformly from all that can reach it. A seed always gives the
/// same start. Fails if the goal is not a real position.
pub fn scramble(draft: &Draft, seed: u64) -> Result<Draft, Fault> {
    let mut rng = Pcg64::seed_from_u64(seed);
    dispatch!(draft draft, own => own.scrambled(&mut rng).map(Draft::from))
}
