//! One reader for pasted text, files, links and the command line.

use serde::{Deserialize, Serialize};

use super::{Draft, Fault, Kind, Move, Notation, Puzzle, link};
use crate::cube::{self, Stickers};
use crate::text;

/// What is known about a text beforehand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Without it, the text decides.
    pub kind: Option<Kind>,
    /// Rows and columns, for a flat list of tiles.
    pub size: Option<(usize, usize)>,
    /// Another puzzle's text, or `blank-last`, `blank-first` or `snail`. It replaces any goal in the text.
    pub goal: Option<String>,
    /// What sentences call the colours of U, R, F, D, L and B. Without it, what the text calls them.
    pub colours: Option<[String; 6]>,
}

/// What a text was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle as entered, even if it is illegal. Absent if the text is unreadable or ambiguous.
    pub draft: Option<Draft>,
    /// The form of the text, such as `colour net`. Empty if none was recognised.
    pub read_as: String,
    /// Sentences on other possible readings, and on anything that was skipped.
    pub remarks: Vec<String>,
    /// The notation that suits the text: colours for the twelve-line net.
    pub notation: Notation,
    /// The moves that a link carried.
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

/// The text in a file's bytes: UTF-8, UTF-16 or Windows-1252, of at most [`MAX_TEXT_BYTES`](text::MAX_TEXT_BYTES).
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    text::decode(bytes).map(String::from).map_err(|error| Fault::invalid(error.message))
}

/// Reads a puzzle from text or a file's bytes, in any form of `docs/formats.md`.
pub fn read(input: impl AsRef<[u8]>, options: &ReadOptions) -> Reading {
    let text = match decode(input.as_ref()) {
        Ok(text) => text::tidy(&text),
        Err(fault) => return Reading::failed(options.kind.unwrap_or(Kind::Cube), fault),
    };
    if text.contains("#cube") || text.contains("#slide") {
        return link::from_link(&text);
    }
    let (start, goal) = text.split_once("->").map_or((&*text, None), |(start, goal)| (start, Some(goal)));
    let goal = options.goal.as_deref().or(goal).map(str::trim);
    if options.kind == Some(Kind::Tiles) || (options.kind.is_none() && start.contains('/')) {
        let goal = goal.map(|goal| format!("&goal={goal}")).unwrap_or_default();
        return Reading {
            read_as: "rows".to_owned(),
            ..link::from_link(&format!("#slide?start={start}{goal}"))
        };
    }
    let cube = |side: &str| {
        side.trim()
            .parse()
            .or_else(|_| cube::read::moves(side).map(|moves| moves.applied_to(Stickers::SOLVED)))
    };
    match cube(start).and_then(|start| Ok(Draft::Cube { start, goal: cube(goal.unwrap_or(""))? })) {
        Ok(draft) => Reading::of(draft, "canonical text").checked(options.colours.as_ref()),
        Err(error) => Reading::failed(Kind::Cube, Fault::in_text(error, &text)),
    }
}
