//! Nearly solving a puzzle that cannot be solved.

use serde::Serialize;

use crate::message::{Message, messages};
use crate::puzzles::Draft;

messages! { "nearest":
    after_moves(left_to_do: Message) = "After the moves, {left_to_do}";
}

/// A solvable stand-in. Its solution, played on the real puzzle, leaves only a little to do by hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Nearest {
    /// What to solve: the same start, and a goal that it can reach.
    pub draft: Draft,
    /// What is left to do, as a sentence.
    pub message: String,
    /// The same, for the page to translate.
    #[serde(skip_serializing_if = "Message::is_for_page_only")]
    pub(crate) coded: Message,
    /// What to say instead if the solution has no moves.
    #[serde(skip_serializing_if = "Message::is_for_page_only")]
    pub(crate) without_moves: Message,
    /// The stickers or cells that are still wrong after the solution.
    pub marks: Vec<usize>,
    /// The two tiles that stay exchanged.
    pub swapped: Option<[u8; 2]>,
}

impl Nearest {
    /// `left_to_do` is a sentence but for its capital.
    pub(crate) fn new(draft: Draft, left_to_do: Message, marks: Vec<usize>) -> Nearest {
        let (coded, without_moves) = (after_moves(left_to_do.clone()), left_to_do.capitalised());
        Nearest { draft, message: coded.to_string(), coded, without_moves, marks, swapped: None }
    }
}
