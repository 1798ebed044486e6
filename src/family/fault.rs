//! Why there is no puzzle to solve, and what would make one.

use serde::Serialize;

use crate::message::{Message, messages};
use crate::puzzles::{Draft, Move};
use crate::text::{Position, TextError};

messages! { "fault":
    at(line: u32, column: u32, cause: Message) = "Line {line}, column {column}: {cause}";
    in_goal(sentence: Message) = "In the goal: {sentence}";
}

/// What is wrong with a text or a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
#[non_exhaustive]
pub struct Fault {
    pub status: FaultStatus,
    /// The cause, as a sentence. It includes the position and names the choices.
    pub message: String,
    /// The same, for the page to translate.
    #[serde(skip_serializing_if = "Message::is_for_page_only")]
    pub(crate) coded: Message,
    /// Which of the two positions the marks are on.
    pub side: Side,
    /// The stickers or cells to point at.
    pub marks: Vec<usize>,
    /// The place in the text, if it could not be read.
    pub position: Option<Position>,
    /// Nothing is wrong so far, but some stickers are unpainted.
    pub incomplete: bool,
    /// Likely corrections, best first.
    pub repairs: Vec<Repair>,
    /// The readings of a text that has no obvious one.
    pub choices: Vec<Choice>,
}

/// Whether a fault is in the pieces themselves, or only in where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FaultStatus {
    /// Unreadable, or not a real puzzle.
    Invalid,
    /// Real pieces, but the goal is out of reach.
    Unsolvable,
}

/// One of a puzzle's two positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Start,
    Goal,
}

/// A likely correction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Repair {
    /// The corrected cube as 54 letters in URFDLB order, or the corrected board as canonical text.
    pub state: String,
    /// What to change, as a sentence.
    pub message: String,
    /// The same, for the page to translate.
    #[serde(skip_serializing_if = "Message::is_for_page_only")]
    pub(crate) coded: Message,
    /// The whole draft after the change.
    pub draft: Draft,
    /// The stickers or cells that change, on the fault's side.
    pub marks: Vec<usize>,
}

/// One way to read an ambiguous text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Choice {
    /// Why there is a choice. A place that shows the choices needs no more of the fault's message.
    pub cause: String,
    pub label: String,
    pub draft: Draft,
    /// This and the rest are as in a `Reading`.
    pub read_as: String,
    pub remarks: Vec<String>,
    pub moves: Vec<Move>,
    pub solution: Option<String>,
    pub metric: Option<super::Metric>,
    pub only: Option<String>,
    pub auf: bool,
    pub colours: Option<[String; 6]>,
    #[serde(skip_serializing_if = "Message::is_for_page_only")]
    pub(crate) coded: CodedChoice,
}

/// A choice's words, for the page to translate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CodedChoice {
    pub cause: Message,
    pub label: Message,
    /// How the text was read, once this is chosen: the label, and the form unless the label is that.
    pub chosen: Message,
    pub remarks: Vec<Message>,
    /// Whether the colours are a scramble's.
    pub is_turned: bool,
}

impl Repair {
    pub(crate) fn new(change: Message, state: String, draft: Draft, marks: Vec<usize>) -> Repair {
        Repair { state, message: change.to_string(), coded: change, draft, marks }
    }
}

impl From<TextError> for Fault {
    fn from(error: TextError) -> Fault {
        Fault::invalid(error.message)
    }
}

impl Fault {
    pub(crate) fn invalid(cause: Message) -> Fault {
        Fault {
            status: FaultStatus::Invalid,
            message: cause.to_string(),
            coded: cause,
            side: Side::Start,
            marks: Vec::new(),
            position: None,
            incomplete: false,
            repairs: Vec::new(),
            choices: Vec::new(),
        }
    }

    pub(crate) fn unsolvable(cause: Message) -> Fault {
        Fault { status: FaultStatus::Unsolvable, ..Fault::invalid(cause) }
    }

    /// An error met in reading `text`.
    pub(crate) fn in_text(error: TextError, text: &str) -> Fault {
        match error.position(text) {
            position @ Some(Position { line, column }) => {
                Fault { position, ..Fault::invalid(at(line, column, error.message)) }
            }
            None => error.into(),
        }
    }

    pub(crate) fn on(self, side: Side) -> Fault {
        match side {
            Side::Start => self,
            Side::Goal => Fault { side, ..self.reworded(in_goal) },
        }
    }

    /// With one more sentence.
    pub(crate) fn then(self, next: Message) -> Fault {
        self.reworded(|cause| cause.then(next))
    }

    pub(crate) fn reworded(self, change: impl FnOnce(Message) -> Message) -> Fault {
        let coded = change(self.coded);
        Fault { message: coded.to_string(), coded, ..self }
    }
}
