//! The result of reading: the puzzle, and how the text was taken.

use serde::Serialize;

use super::{Draft, Fault, Kind, Move, NamedGoal, Notation, Puzzle, patterns};
use crate::tiles::Shape;
use crate::tiles::formats::notation;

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
    /// The colours of U, R, F, D, L and B, if the text named them: `white`, `yellow`, `red`, `orange`,
    /// `green` and `blue` in some order.
    pub colours: Option<[String; 6]>,
    /// Absent exactly when there is a puzzle to solve.
    pub fault: Option<Fault>,
}

impl Reading {
    /// The puzzle to solve, or why there is none.
    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        match (&self.fault, &self.draft) {
            (None, Some(draft)) => draft.check(),
            (fault, _) => Err(fault.clone().unwrap_or_else(|| Fault::invalid("There is no puzzle."))),
        }
    }

    pub(super) fn of(draft: Draft, read_as: impl Into<String>) -> Reading {
        Reading { read_as: read_as.into(), ..Reading::blank(draft.kind(), Some(draft), None) }
    }

    pub(super) fn failed(kind: Kind, fault: Fault) -> Reading {
        Reading::blank(kind, None, Some(fault))
    }

    fn blank(kind: Kind, draft: Option<Draft>, fault: Option<Fault>) -> Reading {
        let notation = Notation::usual(kind);
        Reading {
            draft,
            read_as: String::new(),
            remarks: vec![],
            notation,
            moves: vec![],
            colours: None,
            fault,
        }
    }

    pub(super) fn naming_goal(mut self) -> Reading {
        if let Some(draft) = self.draft.as_ref().filter(|draft| !draft.has_usual_goal()) {
            self.read_as += &format!("; goal: {}", goal_name(draft));
        }
        self
    }

    /// Checks the draft, unless the text itself had a fault.
    pub(super) fn checked(mut self, colours: Option<&[String; 6]>) -> Reading {
        if let (None, Some(draft)) = (&self.fault, &self.draft) {
            self.fault = match colours {
                Some(names) => draft.check_named(&names.each_ref().map(String::as_str)).err(),
                None => draft.check().err(),
            };
        }
        self
    }
}

/// The goal's name if it has one, and else its canonical text.
fn goal_name(draft: &Draft) -> String {
    match draft {
        Draft::Cube { goal, .. } => {
            let pattern = patterns().into_iter().find(|pattern| pattern.stickers == *goal);
            pattern.map_or_else(|| goal.to_string(), |pattern| pattern.name.to_lowercase())
        }
        Draft::Tiles { rows, cols, goal, .. } => {
            let is_it = |named: &NamedGoal| {
                Shape::new(*rows, *cols).is_ok_and(|shape| named.board(shape).tiles() == goal)
            };
            let named = NamedGoal::ALL.into_iter().find(is_it);
            named.map_or_else(|| notation::rows(goal, *cols, 1, " ", "/"), |named| named.name().to_owned())
        }
    }
}
