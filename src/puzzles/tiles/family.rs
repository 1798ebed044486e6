//! Sliding tiles as one of the puzzles.

use std::rc::Rc;
use std::sync::Arc;

use rand::Rng;
use serde::Deserialize;
use strum::VariantArray;

use super::formats::dialect::TilesDialect;
use super::formats::link;
use super::formats::notation::{Mover, Slide, letter, read_directions, read_numbered, rows};
use super::rules::check;
use super::rules::goal::NamedGoal;
use super::rules::odd::{laid_out, meets};
use super::rules::reach;
use super::rules::slide::Slider;
use super::solvers::odd::space::HEURISTICS;
use super::solvers::tables;
use super::task::{self, TilesTask};
use super::task_odd::OddTask;
use super::{Board, Cell, OddBoard, Shape};
use crate::family::{
    Approach, Family, Fault, Form, Link, Metric, Nearest, Notation, Options, Profile, Size, Spec, Table,
    Task, Terms,
};
use crate::message::{List, Message, messages};
use crate::puzzles::{Draft, Move, read_moves};
use crate::reader::{Dialect, Spelling};
use crate::search::Heuristic;
use crate::text::{Source, TextError};

messages! { "tiles.terms":
    indefinite() = "a board";
    in_full() = "a board of tiles";
    definite() = "the board";
    plural() = "boards";
    goals() = "a board, blank-last, blank-first or snail";
    goal_advice() = "Give a board, blank-last, blank-first or snail.";
    none_here() = "There is no board here. Give its rows, such as 2 8 3/1 0 4/7 6 5.";
    notations(names: List) = "A board's notations are {names}.";
}

#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct TilesDraft {
    pub rows: usize,
    pub cols: usize,
    pub start: Vec<Cell>,
    pub goal: Vec<Cell>,
}

impl TilesDraft {
    /// Each slide that can be played has its usual name.
    pub(super) fn read_slides<'a>(
        &self,
        text: &'a str,
        notation: Notation,
    ) -> Result<Vec<Slide<'a>>, TextError> {
        let slider = self.slider().map_err(|fault| TextError::new(fault.coded))?;
        match Mover::of(notation) {
            Some(mover) => read_directions(text, slider, mover),
            None => read_numbered(text, slider),
        }
    }

    pub(super) fn slider(&self) -> Result<Slider, Fault> {
        Ok(Slider::new(self.shape()?, &self.start))
    }

    pub fn between(start: &Board, goal: &Board) -> TilesDraft {
        TilesDraft::new(start.shape(), start.tiles(), goal.tiles())
    }

    pub fn new(shape: Shape, start: &[u8], goal: &[u8]) -> TilesDraft {
        TilesDraft::of_cells(shape, &Cell::of_tiles(start), &Cell::of_tiles(goal))
    }

    pub fn of_cells(shape: Shape, start: &[Cell], goal: &[Cell]) -> TilesDraft {
        TilesDraft { rows: shape.rows(), cols: shape.cols(), start: start.to_vec(), goal: goal.to_vec() }
    }

    pub fn shape(&self) -> Result<Shape, Fault> {
        check::shape(self.rows, self.cols)
    }

    /// The tiles of both sides, if an ordinary board is meant. A repeat that the other side lacks is a slip in one.
    pub fn as_plain(&self) -> Option<[Vec<u8>; 2]> {
        let tiles = [Cell::tiles(&self.start)?, Cell::tiles(&self.goal)?];
        (!Cell::has_twins(&self.start) || !Cell::has_twins(&self.goal)).then_some(tiles)
    }
}

impl Draft {
    /// A board that is at its goal.
    pub fn solved_tiles(shape: Shape, goal: NamedGoal) -> Draft {
        let goal = goal.board(shape);
        TilesDraft::between(&goal, &goal).into()
    }
}

impl Family for TilesDraft {
    /// An ordinary board is one too, and [`OddBoard::plain`] tells it.
    type Position = OddBoard;
    type Goal = OddBoard;

    const PROFILE: &Profile = &Profile {
        link_page: "slide",
        notations: &[Notation::Tiles, Notation::TileMoves, Notation::BlankMoves],
        #[cfg(feature = "cli")]
        noun: "board",
        #[cfg(feature = "cli")]
        prints_length: true,
        terms: Terms { indefinite, in_full, definite, plural, goals, goal_advice, none_here, notations },
    };
    const DIALECT: &dyn Dialect = &TilesDialect;
    const USUAL_HEURISTIC: Heuristic = Heuristic::Manhattan;

    fn check(&self, _: Option<&[&str; 6]>) -> Result<(OddBoard, OddBoard), Fault> {
        check::legal(self).map(Into::into)
    }

    fn nearest(&self, _: &[Move]) -> Option<Nearest> {
        check::nearest(self)
    }

    fn filled(&self) -> TilesDraft {
        self.clone()
    }

    fn scrambled(&self, rng: &mut impl Rng) -> Result<TilesDraft, Fault> {
        let (start, goal) = self.at_goal().check(None)?;
        Ok(match goal.plain() {
            Some(goal) => TilesDraft::between(&Board::random(&goal, rng), &goal),
            None => TilesDraft { start: reach::random(&start, &goal, rng), ..self.clone() },
        })
    }

    fn at_goal(&self) -> TilesDraft {
        TilesDraft { start: laid_out(&self.start, &self.goal), ..self.clone() }
    }

    fn is_at_goal(&self) -> bool {
        meets(&self.start, &self.goal)
    }

    fn with_usual_goal(&self) -> TilesDraft {
        let goal = (1..self.start.len()).chain([0]).map(|tile| Cell::Tile(tile as u8)).collect();
        TilesDraft { goal, ..self.clone() }
    }

    fn with_named_goal(&self, name: &str) -> Option<TilesDraft> {
        let goal = name.parse::<NamedGoal>().ok()?.over(self.shape().ok()?, &self.start);
        Some(TilesDraft { goal, ..self.clone() })
    }

    fn goal_name(&self) -> Option<Message> {
        let shape = self.shape().ok()?;
        NamedGoal::VARIANTS
            .iter()
            .find(|named| named.over(shape, &self.start) == self.goal)
            .map(|named| named.name())
    }

    fn size(&self) -> Option<Size> {
        Some(Size { rows: self.rows, cols: self.cols })
    }

    fn after(&self, moves: &[Move]) -> Result<TilesDraft, Fault> {
        let mut slider = self.slider()?;
        slider.play_all(moves)?;
        Ok(TilesDraft { start: slider.cells, ..self.clone() })
    }

    fn in_metric(&self, moves: &[Move], _: Metric) -> Result<Vec<Move>, Fault> {
        Ok(moves.to_vec())
    }

    fn after_scramble(&self, text: &str) -> Result<TilesDraft, Fault> {
        self.after(&read_moves(&self.clone().into(), text, Notation::Tiles)?)
    }

    fn read_moves(&self, source: &Source, notation: Notation) -> Result<Vec<Move>, TextError> {
        Ok(self.read_slides(&source.text, notation)?.into_iter().map(|(step, _)| step).collect())
    }

    fn write_moves(&self, moves: &[Move], notation: Notation) -> Result<String, Fault> {
        let ways = self.slider()?.play_all(moves)?;
        Ok(match Mover::of(notation) {
            None => moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
            Some(mover) => ways.into_iter().map(|way| letter(way, mover)).collect::<Vec<_>>().join(" "),
        })
    }

    fn write(&self, form: Form) -> Option<[String; 2]> {
        let write = |cells: &[Cell]| match form {
            Form::Canonical => Some(rows(cells, self.cols, 1, " ", "/")),
            Form::Grid => {
                Some(rows(cells, self.cols, cells.iter().map(|it| it.to_string().len()).max()?, " ", "\n"))
            }
            Form::Arrays => {
                let arrays = format!("[[{}]]", rows(cells, self.cols, 1, ",", "],["));
                Some(arrays.replace('=', r#""=""#).replace('?', r#""?""#))
            }
            _ => None,
        };
        Some([write(&self.start)?, write(&self.goal)?])
    }

    fn to_link(&self, moves: &[Move]) -> Link {
        link::write(self, moves)
    }

    fn from_link(query: &str) -> Result<TilesDraft, Fault> {
        link::read(query)
    }

    fn spelling_in_link(_: &str) -> Option<Rc<dyn Spelling>> {
        None
    }

    fn misfit(options: &Options) -> Option<Message> {
        task::misfit(options)
    }

    fn is_small_enough_for(&self, heuristic: Heuristic) -> bool {
        HEURISTICS.contains(&heuristic)
            || self.as_plain().is_some() && self.shape().is_ok_and(|it| super::suits(heuristic, it).is_ok())
    }

    fn task(spec: Spec<OddBoard>, approach: Approach) -> Result<Arc<dyn Task>, Fault> {
        let task = match spec.start.plain().zip(spec.goal.plain()) {
            Some((start, goal)) => TilesTask::new(Spec { start, goal, rules: spec.rules }, approach)
                .map(|task| Arc::new(task) as _),
            None => OddTask::new(spec, approach).map(|task| Arc::new(task) as _),
        };
        task.map_err(|misfit| Fault::invalid(misfit.message()))
    }

    fn tables() -> Vec<Table> {
        tables::all()
    }

    #[cfg(feature = "cli")]
    fn every_plan() -> Vec<crate::family::Plan> {
        task::every_plan()
    }
}
