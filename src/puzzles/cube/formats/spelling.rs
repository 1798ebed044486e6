//! A cube with the symbols that its text used, as the reader carries it.

use std::any::Any;
use std::rc::Rc;

use super::layout::Layout;
use super::read::{Entered, colour_words, known_colours, say};
use super::scramble::Scramble;
use super::stages::StageName;
use crate::cube::family::CubeDraft;
use crate::cube::rules::assembly::Assembly;
use crate::cube::rules::goal::Goal;
use crate::cube::rules::stickers::Rotation;
use crate::cube::{Face, Stickers};
use crate::family::{Fault, Notation, Repair, Side};
use crate::puzzles::{Draft, Registered};
use crate::reader::{Candidate, Parsed, Spelling, of_outcome};
use crate::text::{Found, Outcome};

/// Positions in errors are counted in `text`.
pub(super) fn candidate(outcome: Outcome<Entered>, text: &str) -> Parsed {
    if let Ok(Found { start, goal: Some(goal), .. }) = &outcome {
        goal_of(goal, start)?;
    }
    of_outcome(outcome, text, |Found { start, goal, read_as, mut remarks }| {
        let unpainted = (Stickers([None; 54]).into(), false);
        let aimed = goal.map(|goal| goal.goal_of(&start).unwrap_or(unpainted));
        let (goal, is_turned) = aimed.unwrap_or((Stickers::SOLVED.into(), false));
        remarks.extend(is_turned.then(say::goal_turned));
        remarks.extend(start.odd_colours(text));
        let draft = CubeDraft { start: start.stickers, goal };
        Candidate {
            remarks,
            slip: start.slip.clone().map(|slip| Box::new(Fault::in_text(slip, text))),
            spelling: Some(Rc::new(start)),
            has_own_goal: aimed.is_some(),
            ..Candidate::new(draft.into(), read_as)
        }
    })
}

pub(super) fn of_scramble(scramble: &Scramble) -> Rc<dyn Spelling> {
    Rc::new(Entered::scrambled(scramble))
}

/// How its scramble leaves it in the hand.
pub fn rotation(cube: &Candidate) -> Option<Rotation> {
    entered(cube)?.rotation
}

/// The goal is turned so that its centres are where the start has them.
pub(super) fn aim(start: &mut Candidate, goal: &Candidate) -> Result<(), Fault> {
    let [from, mut to] = [&*start, goal].map(as_entered);
    // A link's cube is taken as it is held.
    to.rotation = to.rotation.filter(|_| !start.is_link && !goal.is_link);
    let (goal, is_turned) = goal_of(&to, &from)?;
    start.remarks.extend(is_turned.then(say::goal_turned));
    start.draft = CubeDraft { start: from.stickers, goal }.into();
    Ok(())
}

/// A colour in the name is that of one of the start's centres.
pub(super) fn aim_at_stage(start: &Candidate, name: &StageName) -> Option<Draft> {
    let start = as_entered(start);
    Some(CubeDraft { start: start.stickers, goal: name.goal(start.colours())?.into() }.into())
}

/// A list with dashes may not show its order. It is then in its start's, or else in the usual one.
pub(super) fn likeliest_goal<'a>(start: &Candidate, goals: &[&'a Candidate]) -> Option<&'a Candidate> {
    let order = as_entered(start).order.unwrap_or(Layout::Faces(Face::ALL));
    let is_meant = |goal: &Entered| goal.has_dashes() && goal.order == Some(order);
    let mut meant = goals.iter().copied().filter(|goal| entered(goal).is_some_and(is_meant));
    meant.next().filter(|_| meant.next().is_none())
}

fn goal_of(goal: &Entered, start: &Entered) -> Result<(Goal, bool), Fault> {
    goal.goal_of(start).map_err(|cause| Fault::invalid(cause).on(Side::Goal))
}

/// A link has no symbols of its own.
fn as_entered(cube: &Candidate) -> Entered {
    let stickers = CubeDraft::of(&cube.draft).expect("it was read as a cube").start;
    let mut entered = entered(cube).cloned().unwrap_or_else(|| stickers.into());
    entered.stickers = stickers;
    entered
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
        let is_named = self.is_colour_net || self.symbols.and_then(colour_words).is_some();
        (is_named || self.is_turned()).then(|| Entered::colours(self).map(String::from))
    }

    fn is_turned(&self) -> bool {
        self.rotation.is_some_and(|rotation| rotation != Face::ALL)
    }

    fn names(&self) -> Option<[String; 6]> {
        if let Some(words) = known_colours(self.symbols?) {
            return Some(words.map(String::from));
        }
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
