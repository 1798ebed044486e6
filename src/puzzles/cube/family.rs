//! The cube as one of the puzzles.

use std::rc::Rc;
use std::sync::Arc;

use rand::Rng;
use serde::Deserialize;
use strum::VariantArray;

use super::formats::dialect::CubeDialect;
use super::formats::layout::{Layout, as_labelled_faces, as_net};
use super::formats::notation::{NET_COLOURS, colour_words, from_colours, in_faces};
use super::formats::read::sequence;
use super::formats::scramble::Scramble;
use super::formats::{gallery, link};
use super::rules::check;
use super::rules::flaw::FACE_LETTERS;
use super::rules::goal::Goal;
use super::rules::metric::TurnMetric;
use super::rules::stage::Stage;
use super::solvers::tables;
use super::{Cube, Face, PartialGoal, Stickers, task};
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

messages! { "cube.terms":
    indefinite() = "a cube";
    definite() = "the cube";
    plural() = "cubes";
    goals_named(stages: List, patterns: List) = "a cube, with - for a sticker that does not matter; a stage of a solve ({stages}); or a pattern ({patterns})";
    goal_advice() = "A cube's goal is another cube.";
    none_here() = "There is no cube here. Give its 54 stickers, a net or a scramble.";
    notations(names: List) = "A cube's notations are {names}.";
    colour_notation() = "Each colour move is one of R, O, Y, G, B and W, followed by 1, 2 or 3.";
}

fn goals() -> Message {
    let patterns: Vec<String> = gallery::names().collect();
    goals_named(
        List::or(Stage::VARIANTS.iter().map(<&str>::from)),
        List::or(patterns.iter().map(String::as_str)),
    )
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct CubeDraft {
    pub start: Stickers,
    pub goal: Goal,
}

impl CubeDraft {
    /// With the usual goal.
    pub fn from_start(start: Stickers) -> CubeDraft {
        CubeDraft { start, goal: Stickers::SOLVED.into() }
    }

    /// A whole goal is turned in the hand with the start. A partial one stays where it is.
    fn played(&self, scramble: &Scramble) -> CubeDraft {
        let goal = match self.goal {
            Goal::Whole(goal) => goal.held(scramble.rotation).into(),
            Goal::Partial(goal) => goal.held(scramble.rotation).into(),
        };
        CubeDraft { start: scramble.applied_to(self.start), goal }
    }
}

impl Draft {
    pub fn solved_cube() -> Draft {
        CubeDraft::from_start(Stickers::SOLVED).into()
    }
}

impl Family for CubeDraft {
    type Position = Cube;
    type Goal = Goal<Cube>;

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

    fn check(&self, colours: Option<&[&str; 6]>) -> Result<(Cube, Goal<Cube>), Fault> {
        check::legal(*self, colours.unwrap_or(&FACE_LETTERS))
    }

    fn nearest(&self, moves: &[Move]) -> Option<Nearest> {
        check::nearest(*self, Scramble::of(moves).ok()?.rotation)
    }

    fn filled(&self) -> CubeDraft {
        let fill = |side: Stickers| if side.0.contains(&None) { side.filled().unwrap_or(side) } else { side };
        CubeDraft {
            start: fill(self.start),
            goal: self.goal.whole().map_or(self.goal, |goal| fill(goal).into()),
        }
    }

    fn scrambled(&self, rng: &mut impl Rng) -> Result<CubeDraft, Fault> {
        let at_goal = self.at_goal();
        at_goal.check(None)?;
        Ok(CubeDraft { start: at_goal.start.moved(Cube::random(rng)), ..at_goal })
    }

    fn at_goal(&self) -> CubeDraft {
        match self.goal {
            Goal::Whole(start) => CubeDraft { start, ..*self },
            Goal::Partial(goal) => {
                CubeDraft { start: goal.example().unwrap_or(Cube::SOLVED).into(), goal: goal.afresh().into() }
            }
        }
    }

    fn is_at_goal(&self) -> bool {
        match self.goal {
            Goal::Whole(goal) => self.start == goal,
            Goal::Partial(goal) => self.check(None).is_ok_and(|(start, _)| goal.is_met_by(&start)),
        }
    }

    fn with_usual_goal(&self) -> CubeDraft {
        CubeDraft::from_start(self.start)
    }

    fn with_named_goal(&self, name: &str) -> Option<CubeDraft> {
        let pattern = || Some(gallery::named(name)?.stickers.into());
        Some(CubeDraft { goal: PartialGoal::named(name).map(Goal::from).or_else(pattern)?, ..*self })
    }

    fn goal_name(&self) -> Option<Message> {
        match self.goal {
            Goal::Whole(goal) => gallery::name_of(goal),
            Goal::Partial(goal) => goal.name(),
        }
    }

    fn size(&self) -> Option<Size> {
        None
    }

    fn after(&self, moves: &[Move]) -> Result<CubeDraft, Fault> {
        Ok(self.played(&Scramble::of(moves)?))
    }

    fn in_metric(&self, moves: &[Move], metric: Metric) -> Result<Vec<Move>, Fault> {
        let (metric, turns) =
            (TurnMetric::of(metric).unwrap_or(TurnMetric::Face), Scramble::of(moves)?.turns);
        // To a goal that stays where it is, a slice turn is not its two faces' turns.
        Ok(if self.goal.partial().is_some() { moves.to_vec() } else { metric.moves(&turns) })
    }

    fn after_scramble(&self, text: &str) -> Result<CubeDraft, Fault> {
        let source = Source::of(&tidied(text)?);
        let scramble = outline(&source).and_then(|parts| sequence(&parts));
        let scramble = scramble.map_err(|error| Fault::in_text(error, &source.text))?;
        // A partial goal is set on the cube as the scramble leaves it in the hand.
        let played = self.played(&scramble);
        Ok(if self.goal.partial().is_some() { CubeDraft { goal: self.goal, ..played } } else { played })
    }

    fn read_moves(&self, source: &Source, notation: Notation) -> Result<Vec<Move>, TextError> {
        let turns = match notation {
            Notation::Colours => {
                from_colours(&source.text).ok_or_else(|| TextError::new(colour_notation()))?
            }
            _ if self.goal.partial().is_some() => return Ok(sequence(&outline(source)?)?.made),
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
        let lay_out: fn(&str) -> String = match form {
            Form::Canonical => str::to_owned,
            Form::ColourNet => |side| as_net(side, Layout::TwelveLineNet, NET_COLOURS),
            Form::CrossNet => |side| as_net(side, Layout::CrossNet, Face::ALL.map(Face::letter)),
            Form::LabelledFaces => as_labelled_faces,
            // It has no centres, which a painted goal may or may not ignore.
            Form::Reid => {
                let goal = self.goal.whole().map_or_else(|| self.goal.to_string(), Stickers::to_reid);
                return Some([self.start.to_reid(), goal]);
            }
            _ => return None,
        };
        let mut goal = self.goal.to_string();
        if self.goal.partial().is_none_or(|goal| goal.painted().is_some()) {
            let (stickers, drift) = goal.split_at(54);
            goal = lay_out(stickers) + drift;
        }
        Some([lay_out(&self.start.to_string()), goal])
    }

    fn to_link(&self, moves: &[Move]) -> Link {
        link::write(self, moves)
    }

    fn from_link(query: &str) -> Result<CubeDraft, Fault> {
        link::read(query)
    }

    fn spelling_in_link(query: &str) -> Option<Rc<dyn Spelling>> {
        link::spelling(query)
    }

    fn misfit(options: &Options) -> Option<Message> {
        task::misfit(options)
    }

    fn is_small_enough_for(&self, _: Heuristic) -> bool {
        true
    }

    fn task(spec: Spec<Cube, Goal<Cube>>, approach: Approach) -> Result<Arc<dyn Task>, Fault> {
        task::choose(spec, approach)
    }

    fn tables() -> Vec<Table> {
        tables::all()
    }

    #[cfg(feature = "cli")]
    fn every_plan() -> Vec<crate::family::Plan> {
        task::every_plan()
    }
}
