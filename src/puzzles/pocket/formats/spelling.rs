//! What the recognisers found, as a 2×2×2 with the symbols that its text used.

use std::rc::Rc;

use super::say;
use crate::cube::Face;
use crate::cube::formats::read::{self as cube, Entered};
use crate::cube::rules::stickers::Rotation;
use crate::cube::rules::stickers::faces_of;
use crate::family::{Fault, Notation, Repair};
use crate::pocket::Stickers;
use crate::pocket::family::PocketDraft;
use crate::puzzles::{Draft, Registered};
use crate::reader::{Candidate, Parsed, Spelling, of_outcome};
use crate::text::{Found, Outcome, Unread};

struct Symbols(Entered);

/// Positions in errors are counted in `text`.
pub fn candidate(outcome: Outcome<Entered>, text: &str) -> Parsed {
    let is_larger = |found: &Found<Entered>| found.start.rotation.is_none() && !found.start.is_pocket;
    let has_larger = match &outcome {
        Ok(found) => is_larger(found),
        Err(Unread::Ambiguous { choices, .. }) => choices.iter().any(|(_, found)| is_larger(found)),
        Err(Unread::Error(_)) => false,
    };
    if has_larger {
        return Err(Fault::invalid(say::is_larger()).into());
    }
    of_outcome(outcome, text, |Found { start, read_as, mut remarks, .. }| {
        remarks.extend(start.odd_colours(text));
        let stickers = corners(start.stickers, start.rotation);
        Candidate {
            remarks,
            slip: start.slip.clone().map(|slip| Box::new(Fault::in_text(slip, text))),
            spelling: Some(Rc::new(Symbols(start))),
            ..Candidate::new(PocketDraft::from_start(stickers).into(), say::form(read_as))
        }
    })
}

/// A scramble names a 3×3×3's colours after where its `rotation` leaves the centres, but here a letter keeps its colour.
pub fn corners(cube: crate::cube::Stickers, rotation: Option<Rotation>) -> Stickers {
    Stickers::corners_of(cube).recoloured(faces_of(rotation.unwrap_or(Face::ALL)))
}

impl Spelling for Symbols {
    fn notation(&self) -> Notation {
        Notation::Faces
    }

    fn colours(&self) -> Option<[String; 6]> {
        Spelling::colours(&self.0).filter(|_| self.0.is_pocket)
    }

    fn names(&self) -> Option<[String; 6]> {
        self.0.names()
    }

    /// Marks the stickers whose symbols are no colour, and offers the colours that they must have.
    fn explain(&self, slip: Fault, draft: &Draft) -> Fault {
        let Some(draft) = PocketDraft::of(draft) else { return slip };
        let (marks, filled) = (draft.start.unpainted(), draft.start.filled().filter(Stickers::is_legal));
        let repair = |start: Stickers| {
            Repair::new(
                cube::say::only_colour(),
                start.to_string(),
                PocketDraft { start, ..draft }.into(),
                marks.clone(),
            )
        };
        Fault { repairs: Vec::from_iter(filled.map(repair)), marks, ..slip }
    }
}
