//! Why there is no puzzle to solve, and what would make one.

use serde::Serialize;

use super::{Draft, Move, Reading};
use crate::text::{Position, TextError};

/// What is wrong with a text or a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
#[non_exhaustive]
pub struct Fault {
    pub status: FaultStatus,
    /// The cause, as a sentence. It includes the position and names the choices.
    pub message: String,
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
    /// This and the rest are as in a [`Reading`].
    pub read_as: String,
    pub remarks: Vec<String>,
    pub moves: Vec<Move>,
    pub colours: Option<[String; 6]>,
}

impl Choice {
    pub(super) fn of(cause: &str, label: &str, reading: &Reading) -> Option<Choice> {
        let Reading { draft, read_as, remarks, moves, colours, .. } = reading.clone();
        Some(Choice {
            cause: cause.to_owned(),
            label: label.to_owned(),
            draft: draft?,
            read_as,
            remarks,
            moves,
            colours,
        })
    }
}

impl From<TextError> for Fault {
    fn from(error: TextError) -> Fault {
        Fault::invalid(error.message)
    }
}

impl Fault {
    pub(crate) fn invalid(message: impl Into<String>) -> Fault {
        Fault {
            status: FaultStatus::Invalid,
            message: message.into(),
            side: Side::Start,
            marks: Vec::new(),
            position: None,
            incomplete: false,
            repairs: Vec::new(),
            choices: Vec::new(),
        }
    }

    pub(crate) fn unsolvable(message: impl Into<String>) -> Fault {
        Fault { status: FaultStatus::Unsolvable, ..Fault::invalid(message) }
    }

    /// An error met in reading `text`.
    pub(super) fn in_text(error: TextError, text: &str) -> Fault {
        let position = error.position(text);
        let place = position.map(|Position { line, column }| format!("Line {line}, column {column}: "));
        Fault { position, ..Fault::invalid(place.unwrap_or_default() + &error.message) }
    }

    pub(super) fn on(self, side: Side) -> Fault {
        match side {
            Side::Start => self,
            Side::Goal => Fault { side, message: format!("In the goal: {}", self.message), ..self },
        }
    }
}
