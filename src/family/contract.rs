//! What a kind of puzzle must be able to do.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use rand::Rng;

use super::{Approach, Fault, Form, Metric, Nearest, Notation, Options, Profile, Spec, Table, Task};
use crate::message::{Argument, Message, Parameter};
use crate::puzzles::{Draft, Move};
use crate::reader::{Dialect, Spelling};
use crate::search::Heuristic;
use crate::text::{Source, TextError};

/// One kind of puzzle, implemented by its draft: a start and a goal that may be wrong or half entered.
///
/// No method has a default, so a new puzzle cannot get another's behaviour by saying nothing.
pub trait Family: Clone + PartialEq + Into<Draft> {
    /// A real arrangement of the pieces.
    type Position;
    /// A goal that real pieces can meet.
    type Goal;

    const PROFILE: &Profile;
    const DIALECT: &dyn Dialect;
    /// What guides A* and IDA* unless another is chosen.
    const USUAL_HEURISTIC: Heuristic;

    /// The start and the goal, if both are real and one can reach the other. Sentences call the colours of U, R, F,
    /// D, L and B by `colours`.
    fn check(&self, colours: Option<&[&str; 6]>) -> Result<(Self::Position, Self::Goal), Fault>;

    /// A solvable stand-in, if the pieces are real but the goal is out of reach. What is left to do is told of the
    /// puzzle as `moves` leave it in the hand.
    fn nearest(&self, moves: &[Move]) -> Option<Nearest>;

    /// With whatever was left out and can be only one thing.
    fn filled(&self) -> Self;

    /// With a start drawn uniformly from all that can reach the goal.
    fn scrambled(&self, rng: &mut impl Rng) -> Result<Self, Fault>;

    /// With the start put at the goal.
    fn at_goal(&self) -> Self;

    fn is_at_goal(&self) -> bool;

    fn with_usual_goal(&self) -> Self;

    /// `name` is in small letters, with hyphens. `None` if no goal of this puzzle has it.
    fn with_named_goal(&self, name: &str) -> Option<Self>;

    fn goal_name(&self) -> Option<Message>;

    /// `None` for a puzzle that comes in one size.
    fn size(&self) -> Option<Size>;

    /// With `moves` played on the start, which need not be legal.
    fn after(&self, moves: &[Move]) -> Result<Self, Fault>;

    /// The same moves, as a solution in `metric` would have them.
    fn in_metric(&self, moves: &[Move], metric: Metric) -> Result<Vec<Move>, Fault>;

    /// With a written scramble played on the start.
    fn after_scramble(&self, text: &str) -> Result<Self, Fault>;

    /// `notation` is one of the profile's, here and below. The caller checks that the moves can be played.
    fn read_moves(&self, source: &Source, notation: Notation) -> Result<Vec<Move>, TextError>;

    fn write_moves(&self, moves: &[Move], notation: Notation) -> Result<String, Fault>;

    /// The start and the goal. `None` for another puzzle's form.
    fn write(&self, form: Form) -> Option<[String; 2]>;

    fn to_link(&self, moves: &[Move]) -> Link;

    /// Reads what follows a link's `?`, but for its moves.
    fn from_link(query: &str) -> Result<Self, Fault>;

    /// What that shows of the start beyond its draft. The dialect cannot be asked, since any use of it brings the
    /// whole reader into the first screen's module.
    fn spelling_in_link(query: &str) -> Option<Rc<dyn Spelling>>;

    /// Why these options suit no puzzle of this kind.
    fn misfit(options: &Options) -> Option<Message>;

    /// Whether this one is small enough for a heuristic that suits its kind.
    fn is_small_enough_for(&self, heuristic: Heuristic) -> bool;

    /// The draft has passed its check, and the options have no misfit. Fails if the method does not suit this very
    /// puzzle, or the rules put its goal out of reach.
    fn task(spec: Spec<Self::Position, Self::Goal>, approach: Approach) -> Result<Arc<dyn Task>, Fault>;

    /// Every table that its solvers read, in the order of the manifest.
    fn tables() -> Vec<Table>;

    /// The plans of `auto`, at every size and in every metric that has tables.
    #[cfg(feature = "cli")]
    fn every_plan() -> Vec<super::Plan>;
}

/// A puzzle's share of a link.
pub struct Link {
    /// This and the goal are `name=value`.
    pub start: String,
    pub goal: String,
    /// In the usual notation.
    pub moves: String,
}

/// The rows and columns that were asked for, or that a puzzle has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

impl Parameter for Size {
    #[cfg(test)]
    const TYPESCRIPT: &str = "string";

    fn argument(self) -> Argument {
        Argument::Text(self.to_string())
    }
}
