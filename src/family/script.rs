//! What a kind of puzzle must say for a written solve to be reviewed.

use std::ops::Range;

use super::{ByHand, Fault, Notation, Rules};
use crate::message::Message;
use crate::puzzles::{Draft, Move};
use crate::text::Source;

/// A written solve, move by move, with its repeats written out.
#[derive(Default)]
pub struct Script {
    pub motions: Vec<Motion>,
    /// Whether some parentheses could as well mean moves on the inverse.
    pub has_parentheses: bool,
    pub remarks: Vec<Message>,
}

/// One move, or one turn of the whole puzzle in the hand.
pub struct Motion {
    /// Where it is written in the source's text.
    pub span: Range<usize>,
    /// What it does to the puzzle as a search has it, which no rotation turns. Nothing, for a rotation.
    pub made: Vec<Move>,
    /// The same, on the puzzle as it is held. These also turn it in the hand.
    pub in_hand: Vec<Move>,
    pub is_inverse: bool,
    /// Whether a sensor recorded it, and so may have cut one movement in two.
    pub is_timed: bool,
}

impl Motion {
    /// As a search would take it back.
    pub fn undone(&self, puzzle: &Draft) -> Motion {
        Motion { span: self.span.clone(), made: puzzle.inverse(&self.made), in_hand: Vec::new(), ..*self }
    }
}

/// Free turns play no part here: `rules` have none.
pub trait Scripted: ByHand {
    /// With `on_inverse`, moves in parentheses are made on the inverse.
    fn script(
        &self,
        source: &Source,
        notation: Notation,
        rules: &Rules,
        on_inverse: bool,
    ) -> Result<Script, Fault>;

    /// The moves in a form that can be joined to others. `None` if the rules do not allow them.
    fn admitted(&self, moves: &[Move], rules: &Rules) -> Option<Vec<Move>>;

    /// Admitted `moves` that follow the motions `before`, less any that plainly cancel, for whoever holds the puzzle.
    fn as_held(&self, before: &[&Motion], moves: &[Move], rules: &Rules) -> Vec<Move>;

    /// The puzzle that is solved by the inverse of each of this one's solutions, if there is one.
    fn inverted(&self) -> Option<Self>;
}
