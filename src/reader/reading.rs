//! The result of reading: the puzzle, and how the text was taken.

use serde::Serialize;

use super::say;
use crate::family::{Choice, CodedChoice, Fault, FaultStatus, Metric, Notation};
use crate::message::Message;
use crate::puzzles::{Draft, Kind, Move, Puzzle};

/// What a text was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle as entered, even if it is illegal. Absent if the text is unreadable or ambiguous.
    pub draft: Option<Draft>,
    /// The form of the text, such as `colour net`, and any goal but the usual one. Empty if none was recognised.
    pub read_as: String,
    /// Sentences on other possible readings, and on anything that was skipped.
    pub remarks: Vec<String>,
    /// The notation that suits the text: colours for the twelve-line net.
    pub notation: Notation,
    /// The moves that a link carried, or a solution that was written beside the puzzle.
    pub moves: Vec<Move>,
    /// That solution as it was written, with its rotations and comments, for [`Solver::review`](crate::Solver::review).
    pub solution: Option<String>,
    /// The metric that a link named. Give it to the solver in its [`Options`](crate::Options).
    pub metric: Option<Metric>,
    /// The only turns that a link allows, for [`Options::moves`](crate::Options::moves).
    pub only: Option<String>,
    /// Whether a link makes U turns free, for [`Options::auf`](crate::Options::auf).
    pub auf: bool,
    /// The colours of U, R, F, D, L and B, if the text named them: `white`, `yellow`, `red`, `orange`,
    /// `green` and `blue` in some order. Also if a scramble leaves a 3×3×3 held another way than it began, which
    /// is with white on top and green in front.
    pub colours: Option<[String; 6]>,
    /// Absent exactly when there is a puzzle to solve.
    pub fault: Option<Fault>,
    #[serde(skip_serializing_if = "Message::is_for_page_only")]
    pub(crate) coded: CodedReading,
}

/// A reading's words, for the page to translate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CodedReading {
    read_as: Option<Message>,
    remarks: Vec<Message>,
    /// Whether the colours are a scramble's, and so say nothing of the next puzzle.
    pub(super) is_turned: bool,
}

impl Reading {
    /// The puzzle to solve, or why there is none.
    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        match (&self.fault, &self.draft) {
            (None, Some(draft)) => draft.check(),
            (fault, _) => Err(fault.clone().unwrap_or_else(|| Fault::invalid(say::no_puzzle()))),
        }
    }

    /// Whether the pieces are real, though the goal may be out of reach.
    pub(crate) fn has_real_pieces(&self) -> bool {
        self.fault.as_ref().is_none_or(|fault| fault.status == FaultStatus::Unsolvable)
    }

    /// With neither a draft nor a fault yet.
    pub(super) fn new(notation: Notation, read_as: Option<Message>, remarks: Vec<Message>) -> Reading {
        Reading {
            draft: None,
            read_as: read_as.iter().map(Message::to_string).collect(),
            remarks: remarks.iter().map(Message::to_string).collect(),
            notation,
            moves: Vec::new(),
            solution: None,
            metric: None,
            only: None,
            auf: false,
            colours: None,
            fault: None,
            coded: CodedReading { read_as, remarks, is_turned: false },
        }
    }

    pub(crate) fn failed(kind: Kind, fault: Fault) -> Reading {
        Reading::failed_as(kind, None, fault)
    }

    pub(super) fn failed_as(kind: Kind, read_as: Option<Message>, fault: Fault) -> Reading {
        Reading { fault: Some(fault), ..Reading::new(kind.profile().usual_notation(), read_as, Vec::new()) }
    }

    /// `None` if there is no draft.
    pub(super) fn into_choice(self, cause: Message, label: Message) -> Option<Choice> {
        let Reading { draft, read_as, remarks, moves, solution, metric, only, auf, colours, coded, .. } =
            self;
        let form = coded.read_as.filter(|form| *form != label);
        let chosen = form.into_iter().fold(label.clone(), say::label_and_form);
        Some(Choice {
            cause: cause.to_string(),
            label: label.to_string(),
            draft: draft?,
            read_as,
            remarks,
            moves,
            solution,
            metric,
            only,
            auf,
            colours,
            coded: CodedChoice { cause, label, chosen, remarks: coded.remarks, is_turned: coded.is_turned },
        })
    }
}
