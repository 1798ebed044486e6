//! A cube with the symbols that its text used, as the reader carries it.

use std::any::Any;
use std::rc::Rc;

use super::read::{Entered, colour_words, say};
use crate::cube::Stickers;
use crate::cube::family::CubeDraft;
use crate::cube::rules::assembly::Assembly;
use crate::family::{Fault, Notation, Repair};
use crate::puzzles::{Draft, Registered};
use crate::reader::{Candidate, Parsed, Spelling, of_outcome};
use crate::text::{Found, Outcome};

/// Positions in errors are counted in `text`.
pub(super) fn candidate(outcome: Outcome<Entered>, text: &str) -> Parsed {
    of_outcome(outcome, text, |Found { start, goal, read_as, mut remarks }| {
        let turned = goal.as_ref().map(|goal| goal.held_like(&start));
        remarks.extend((turned != goal.map(|goal| goal.stickers)).then(say::goal_turned));
        let draft = CubeDraft { start: start.stickers, goal: turned.unwrap_or(Stickers::SOLVED).into() };
        Candidate {
            remarks,
            slip: start.slip.clone().map(|slip| Box::new(Fault::in_text(slip, text))),
            spelling: Some(Rc::new(start)),
            has_own_goal: turned.is_some(),
            ..Candidate::new(draft.into(), read_as)
        }
    })
}

/// The goal is turned so that its centres are where the start has them.
pub(super) fn aim(start: &mut Candidate, goal: &Candidate) {
    let [from, to] =
        [&*start, goal].map(|cube| CubeDraft::of(&cube.draft).expect("both were read as cubes").start);
    let turned = entered(goal).zip(entered(start)).map_or(to, |(goal, start)| goal.held_like(start));
    start.remarks.extend((turned != to).then(say::goal_turned));
    start.draft = CubeDraft { start: from, goal: turned.into() }.into();
}

/// Chooses between a text as it stands and the same with its colours translated. Letters may spell `ROT` by chance,
/// and the names of faces above lines of words spell a scramble.
pub(super) fn plain_or_translated(plain: Parsed, translated: Parsed) -> Parsed {
    let start = |parsed: &Parsed| Some(CubeDraft::of(&parsed.as_ref().ok()?.draft)?.start);
    let is_stickers = plain.as_ref().ok().and_then(entered).is_some_and(|cube| cube.symbols.is_some());
    let is_kept = match (start(&plain), start(&translated)) {
        (None, _) => false,
        (Some(cube), None) => is_stickers || Assembly::of(&cube).is_some(),
        (Some(cube), Some(other)) => Assembly::of(&cube).is_some() && (is_stickers || cube == other),
    };
    if is_kept { plain } else { translated }
}

fn entered(cube: &Candidate) -> Option<&Entered> {
    (cube.spelling.as_deref()? as &dyn Any).downcast_ref()
}

impl Spelling for Entered {
    fn notation(&self) -> Notation {
        if self.is_colour_net { Notation::Colours } else { Notation::Faces }
    }

    fn colours(&self) -> Option<[String; 6]> {
        Some(colour_words(self.symbols?)?.map(String::from))
    }

    fn symbols(&self) -> Option<[String; 6]> {
        let name = |symbol: char| {
            if symbol.is_alphabetic() { symbol.to_string() } else { format!("“{symbol}”") }
        };
        Some(self.symbols?.map(name))
    }

    /// Marks the stickers whose symbols are no colour, and offers the colours that they must have.
    fn explain(&self, slip: Fault, draft: &Draft) -> Fault {
        let Some(CubeDraft { start, goal }) = CubeDraft::of(draft) else { return slip };
        let marks: Vec<usize> = (0..54).filter(|&sticker| start.0[sticker].is_none()).collect();
        let repair = start.filled().filter(|filled| filled.cube().is_some()).map(|start| {
            Repair::new(
                say::only_colour(),
                start.to_string(),
                CubeDraft { start, goal }.into(),
                marks.clone(),
            )
        });
        Fault { marks, repairs: repair.into_iter().collect(), ..slip }
    }
}
