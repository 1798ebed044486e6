//! The cube as one of the puzzles.

use std::sync::Arc;

use rand::Rng;
use serde::Deserialize;

use super::formats::dialect::CubeDialect;
use super::formats::layout::Layout;
use super::formats::notation::{NET_COLOURS, colour_words, from_colours, in_faces};
use super::formats::read::sequence;
use super::formats::scramble::Scramble;
use super::formats::{gallery, link};
use super::rules::check;
use super::rules::flaw::FACE_LETTERS;
use super::rules::metric::TurnMetric;
use super::solvers::tables;
use super::task::{self, CubeTask};
use super::{Cube, Face, Stickers};
use crate::family::{
    Approach, Family, Fault, Form, Link, Metric, Nearest, Notation, Options, Profile, Size, Spec, Table,
    Task, Terms,
};
use crate::message::{List, Message, messages};
use crate::puzzles::{Draft, Move};
use crate::reader::Dialect;
use crate::search::{Heuristic, SettingsError};
use crate::text::outline::outline;
use crate::text::{Source, TextError, tidied};

messages! { "cube.terms":
    indefinite() = "a cube";
    definite() = "the cube";
    plural() = "cubes";
    goals() = "a cube or a pattern's name";
    goal_advice() = "A cube's goal is another cube.";
    none_here() = "There is no cube here. Give its 54 stickers, a net or a scramble.";
    notations(names: List) = "A cube's notations are {names}.";
    colour_notation() = "Each colour move is one of R, O, Y, G, B and W, followed by 1, 2 or 3.";
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct CubeDraft {
    pub start: Stickers,
    pub goal: Stickers,
}

impl CubeDraft {
    /// With the usual goal.
    pub fn from_start(start: Stickers) -> CubeDraft {
        CubeDraft { start, goal: Stickers::SOLVED }
    }

    /// The goal is turned in the hand with the start.
    fn played(&self, scramble: &Scramble) -> CubeDraft {
        CubeDraft { start: scramble.applied_to(self.start), goal: self.goal.held(scramble.rotation) }
    }
}

impl Draft {
    pub fn solved_cube() -> Draft {
        CubeDraft::from_start(Stickers::SOLVED).into()
    }
}

impl Family for CubeDraft {
    type Position = Cube;

    const PROFILE: &Profile = &Profile {
        link_page: "cube",
        notations: &[Notation::Faces, Notation::Colours],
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
    const DIALECT: &dyn Dialect = &CubeDialect;
    const USUAL_HEURISTIC: Heuristic = Heuristic::Korf;

    fn between(&start: &Cube, &goal: &Cube) -> CubeDraft {
        CubeDraft { start: start.into(), goal: goal.into() }
    }

    fn check(&self, colours: Option<&[&str; 6]>) -> Result<[Cube; 2], Fault> {
        check::legal(*self, colours.unwrap_or(&FACE_LETTERS))
    }

    fn nearest(&self, moves: &[Move]) -> Option<Nearest> {
        check::nearest(*self, Scramble::of(moves).ok()?.rotation)
    }

    fn filled(&self) -> CubeDraft {
        let fill = |side: Stickers| if side.0.contains(&None) { side.filled().unwrap_or(side) } else { side };
        CubeDraft { start: fill(self.start), goal: fill(self.goal) }
    }

    fn scrambled(&self, rng: &mut impl Rng) -> Result<CubeDraft, Fault> {
        self.at_goal().check(None)?;
        Ok(CubeDraft { start: self.goal.moved(Cube::random(rng)), ..*self })
    }

    fn at_goal(&self) -> CubeDraft {
        CubeDraft { start: self.goal, ..*self }
    }

    fn with_usual_goal(&self) -> CubeDraft {
        CubeDraft::from_start(self.start)
    }

    fn with_named_goal(&self, name: &str) -> Option<CubeDraft> {
        Some(CubeDraft { goal: gallery::named(name)?.stickers, ..*self })
    }

    fn goal_name(&self) -> Option<Message> {
        gallery::name_of(self.goal)
    }

    fn size(&self) -> Option<Size> {
        None
    }

    fn after(&self, moves: &[Move]) -> Result<CubeDraft, Fault> {
        Ok(self.played(&Scramble::of(moves)?))
    }

    fn in_metric(&self, moves: &[Move], metric: Metric) -> Result<Vec<Move>, Fault> {
        Ok(TurnMetric::of(metric).unwrap_or(TurnMetric::Face).moves(&Scramble::of(moves)?.turns))
    }

    fn after_scramble(&self, text: &str) -> Result<CubeDraft, Fault> {
        let source = Source::of(&tidied(text)?);
        let scramble = outline(&source).and_then(|parts| sequence(&parts));
        let scramble = scramble.map_err(|error| Fault::in_text(error, &source.text))?;
        Ok(self.played(&scramble))
    }

    fn read_moves(&self, source: &Source, notation: Notation) -> Result<Vec<Move>, TextError> {
        let turns = match notation {
            Notation::Colours => {
                from_colours(&source.text).ok_or_else(|| TextError::new(colour_notation()))?
            }
            _ => sequence(&outline(source)?)?.turns,
        };
        Ok(turns.into_iter().map(Move::from).collect())
    }

    fn write_moves(&self, moves: &[Move], notation: Notation) -> Result<String, Fault> {
        match notation {
            Notation::Colours => Ok(colour_words(moves)?.concat()),
            _ => Scramble::of(moves).map(|_| in_faces(moves)),
        }
    }

    fn write(&self, form: Form) -> Option<[String; 2]> {
        let write: fn(Stickers) -> String = match form {
            Form::Canonical => |side| side.to_string(),
            Form::ColourNet => |side| side.to_net(Layout::TwelveLineNet, NET_COLOURS),
            Form::CrossNet => |side| side.to_net(Layout::CrossNet, Face::ALL.map(Face::letter)),
            Form::LabelledFaces => Stickers::to_labelled_faces,
            Form::Reid => Stickers::to_reid,
            _ => return None,
        };
        Some([self.start, self.goal].map(write))
    }

    fn to_link(&self, moves: &[Move]) -> Link {
        link::write(self, moves)
    }

    fn from_link(query: &str) -> Result<CubeDraft, Fault> {
        link::read(query)
    }

    fn misfit(options: &Options) -> Option<Message> {
        task::misfit(options)
    }

    fn is_small_enough_for(&self, _: Heuristic) -> bool {
        true
    }

    fn task(spec: Spec<Cube>, approach: Approach) -> Result<Arc<dyn Task>, SettingsError> {
        Ok(Arc::new(CubeTask::new(spec, approach)))
    }

    fn tables() -> Vec<Table> {
        tables::all()
    }

    #[cfg(feature = "cli")]
    fn every_plan() -> Vec<crate::family::Plan> {
        task::every_plan()
    }
}
