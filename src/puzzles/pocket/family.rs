//! The 2×2×2 as one of the puzzles.

use std::rc::Rc;
use std::sync::Arc;

use rand::Rng;
use serde::Deserialize;

use super::Stickers;
use super::by_hand::turns;
use super::formats::dialect::PocketDialect;
use super::formats::{link, write};
use super::rules::check;
use super::task::{self, PocketTask};
use crate::cube::Cube;
use crate::cube::formats::notation::in_faces;
use crate::cube::formats::read::sequence;
use crate::cube::rules::flaw::FACE_LETTERS;
use crate::family::{
    Approach, Family, Fault, Form, Link, Metric, Nearest, Notation, Options, Profile, Size, Spec, Table,
    Task, Terms,
};
use crate::message::{List, Message, messages};
use crate::puzzles::{Draft, Move};
use crate::reader::{Dialect, Spelling};
use crate::search::Heuristic;
use crate::text::outline::outline;
use crate::text::{Source, TextError, tidied};

messages! { "pocket.terms":
    indefinite() = "a 2×2×2";
    definite() = "the 2×2×2";
    plural() = "2×2×2 cubes";
    goals() = "another 2×2×2";
    goal_advice() = "Partial goals and patterns are for the 3×3×3. A 2×2×2's goal is another 2×2×2.";
    none_here() = "There is no 2×2×2 here. Give its 24 stickers, a net or a scramble.";
    notations(names: List) = "A 2×2×2's notation is {names}.";
}

/// A goal is met with the cube held any way. [`Stickers::SOLVED`] is met by a solved cube of any colours.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct PocketDraft {
    pub start: Stickers,
    pub goal: Stickers,
}

impl PocketDraft {
    /// With the usual goal.
    pub fn from_start(start: Stickers) -> PocketDraft {
        PocketDraft { start, goal: Stickers::SOLVED }
    }
}

impl Draft {
    pub fn solved_pocket() -> Draft {
        PocketDraft::from_start(Stickers::SOLVED).into()
    }
}

impl Family for PocketDraft {
    type Position = Stickers;
    type Goal = Stickers;

    const PROFILE: &Profile = &Profile {
        link_page: "pocket",
        notations: &[Notation::Faces],
        #[cfg(feature = "cli")]
        noun: "cube",
        #[cfg(feature = "cli")]
        prints_length: false,
        terms: Terms {
            indefinite,
            in_full: indefinite,
            definite,
            plural,
            goals,
            goal_advice,
            none_here,
            notations,
        },
    };
    const DIALECT: &dyn Dialect = &PocketDialect;
    const USUAL_HEURISTIC: Heuristic = Heuristic::Manhattan;

    fn check(&self, colours: Option<&[&str; 6]>) -> Result<(Stickers, Stickers), Fault> {
        check::legal(*self, colours.unwrap_or(&FACE_LETTERS)).map(|()| (self.start, self.goal))
    }

    fn nearest(&self, moves: &[Move]) -> Option<Nearest> {
        check::nearest(*self, self.after(moves).ok()?.start)
    }

    fn filled(&self) -> PocketDraft {
        let [start, goal] = [self.start, self.goal]
            .map(|side| side.0.contains(&None).then(|| side.filled()).flatten().unwrap_or(side));
        PocketDraft { start, goal }
    }

    fn scrambled(&self, rng: &mut impl Rng) -> Result<PocketDraft, Fault> {
        let at_goal = PocketDraft { start: self.goal, ..*self };
        at_goal.check(None)?;
        let start = Stickers::corners_of(at_goal.start.on_cube().moved(Cube::random(rng)));
        Ok(PocketDraft { start: start.held_like(&at_goal.start).unwrap_or(start), ..at_goal })
    }

    /// A real cube keeps its own colours, and the way that it is held.
    fn at_goal(&self) -> PocketDraft {
        let own = self.start.corners().and_then(|_| self.start.aimed_at(self.goal));
        PocketDraft { start: own.unwrap_or(self.goal), ..*self }
    }

    fn is_at_goal(&self) -> bool {
        self.start.shows(self.goal)
    }

    fn with_usual_goal(&self) -> PocketDraft {
        PocketDraft::from_start(self.start)
    }

    fn with_named_goal(&self, _: &str) -> Option<PocketDraft> {
        None
    }

    fn goal_name(&self) -> Option<Message> {
        None
    }

    fn size(&self) -> Option<Size> {
        None
    }

    fn after(&self, moves: &[Move]) -> Result<PocketDraft, Fault> {
        Ok(PocketDraft { start: self.start.after(&turns(moves)?), ..*self })
    }

    fn in_metric(&self, moves: &[Move], _: Metric) -> Result<Vec<Move>, Fault> {
        Ok(turns(moves)?.into_iter().map(Move::from).collect())
    }

    fn after_scramble(&self, text: &str) -> Result<PocketDraft, Fault> {
        let source = Source::of(&tidied(text)?);
        let scramble = outline(&source).and_then(|parts| sequence(&parts));
        let start = self.start.played(&scramble.map_err(|error| Fault::in_text(error, &source.text))?);
        Ok(PocketDraft { start, ..*self })
    }

    fn read_moves(&self, source: &Source, _: Notation) -> Result<Vec<Move>, TextError> {
        let made = sequence(&outline(source)?)?.made;
        Ok(self.in_metric(&made, Metric::Face).expect("a scramble's moves are a cube's"))
    }

    fn write_moves(&self, moves: &[Move], _: Notation) -> Result<String, Fault> {
        Ok(in_faces(&turns(moves)?))
    }

    fn write(&self, form: Form) -> Option<[String; 2]> {
        Some([write::in_form(self.start, form)?, write::in_form(self.goal, form)?])
    }

    fn to_link(&self, moves: &[Move]) -> Link {
        link::write(self, &turns(moves).unwrap_or_default())
    }

    fn from_link(query: &str) -> Result<PocketDraft, Fault> {
        link::read(query)
    }

    fn spelling_in_link(_: &str) -> Option<Rc<dyn Spelling>> {
        None
    }

    fn misfit(options: &Options) -> Option<Message> {
        task::misfit(options)
    }

    fn is_small_enough_for(&self, _: Heuristic) -> bool {
        true
    }

    fn task(spec: Spec<Stickers>, approach: Approach) -> Result<Arc<dyn Task>, Fault> {
        Ok(Arc::new(PocketTask::new(spec, approach)))
    }

    fn tables() -> Vec<Table> {
        Vec::new()
    }

    #[cfg(feature = "cli")]
    fn every_plan() -> Vec<crate::family::Plan> {
        Vec::new()
    }
}
