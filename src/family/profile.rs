//! What the code that serves every puzzle may ask about one.

use super::Notation;
use crate::message::{List, Message};

pub struct Profile {
    /// `cube` in `#cube?…`.
    pub link_page: &'static str,
    /// The usual one first.
    pub notations: &'static [Notation],
    /// The command line's word for it, in `invalid cube: …`.
    #[cfg(feature = "cli")]
    pub noun: &'static str,
    /// Whether the command line puts the length above the moves, and -1 for a goal that is out of reach.
    #[cfg(feature = "cli")]
    pub prints_length: bool,
    pub terms: Terms,
}

/// What shared sentences call the puzzle.
pub struct Terms {
    /// `a board`
    pub indefinite: fn() -> Message,
    /// `a board of tiles`, where it must be told from another puzzle.
    pub in_full: fn() -> Message,
    /// `the board`
    pub definite: fn() -> Message,
    /// `boards`
    pub plural: fn() -> Message,
    /// What may be given as a goal, to follow “Give”.
    pub goals: fn() -> Message,
    /// A sentence for someone who gave another puzzle's goal.
    pub goal_advice: fn() -> Message,
    /// For a text that holds none.
    pub none_here: fn() -> Message,
    /// The sentence that lists its notations.
    pub notations: fn(List) -> Message,
}

impl Profile {
    pub fn link_opening(&self) -> String {
        format!("#{}?", self.link_page)
    }

    pub fn usual_notation(&self) -> Notation {
        self.notations[0]
    }

    pub fn notation_names(&self) -> List {
        List::and(self.notations.iter().map(<&str>::from))
    }
}
