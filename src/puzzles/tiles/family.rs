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
use super::rules::slide::slide;
use super::solvers::tables;
use super::task::{self, TilesTask};
use super::{Board, Shape};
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
    pub start: Vec<u8>,
    pub goal: Vec<u8>,
}

impl TilesDraft {
    pub(super) fn read_slides<'a>(
        &self,
        text: &'a str,
        notation: Notation,
    ) -> Result<Vec<Slide<'a>>, TextError> {
        let Some(mover) = Mover::of(notation) else { return read_numbered(text) };
        let shape = self.shape().map_err(|fault| TextError::new(fault.coded))?;
        let board = Board::new(shape, self.start.clone()).map_err(|error| TextError::new(error.message()))?;
        read_directions(text, &board, mover)
    }

    pub fn between(start: &Board, goal: &Board) -> TilesDraft {
        TilesDraft::new(start.shape(), start.tiles(), goal.tiles())
    }

    pub fn new(shape: Shape, start: &[u8], goal: &[u8]) -> TilesDraft {
        TilesDraft { rows: shape.rows(), cols: shape.cols(), start: start.to_vec(), goal: goal.to_vec() }
    }

    pub fn shape(&self) -> Result<Shape, Fault> {
        check::shape(self.rows, self.cols)
    }

    pub fn with_goal(&self, goal: &Board) -> TilesDraft {
        TilesDraft::new(goal.shape(), &self.start, goal.tiles())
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
    type Position = Board;
    type Goal = Board;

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

    fn check(&self, _: Option<&[&str; 6]>) -> Result<(Board, Board), Fault> {
        check::legal(self).map(Into::into)
    }

    fn nearest(&self, _: &[Move]) -> Option<Nearest> {
        check::nearest(self)
    }

    fn filled(&self) -> TilesDraft {
        self.clone()
    }

    fn scrambled(&self, rng: &mut impl Rng) -> Result<TilesDraft, Fault> {
        let (_, goal) = self.at_goal().check(None)?;
        Ok(TilesDraft::between(&Board::random(&goal, rng), &goal))
    }

    fn at_goal(&self) -> TilesDraft {
        TilesDraft { start: self.goal.clone(), ..self.clone() }
    }

    fn is_at_goal(&self) -> bool {
        self.start == self.goal
    }

    fn with_usual_goal(&self) -> TilesDraft {
        TilesDraft { goal: (1..self.start.len()).chain([0]).map(|tile| tile as u8).collect(), ..self.clone() }
    }

    fn with_named_goal(&self, name: &str) -> Option<TilesDraft> {
        Some(self.with_goal(&name.parse::<NamedGoal>().ok()?.board(self.shape().ok()?)))
    }

    fn goal_name(&self) -> Option<Message> {
        let shape = self.shape().ok()?;
        NamedGoal::VARIANTS
            .iter()
            .find(|named| named.board(shape).tiles() == self.goal)
            .map(|named| named.name())
    }

    fn size(&self) -> Option<Size> {
        Some(Size { rows: self.rows, cols: self.cols })
    }

    fn after(&self, moves: &[Move]) -> Result<TilesDraft, Fault> {
        let mut after = self.clone();
        slide(self.shape()?, &mut after.start, moves)?;
        Ok(after)
    }

    fn in_metric(&self, moves: &[Move], _: Metric) -> Result<Vec<Move>, Fault> {
        Ok(moves.to_vec())
    }

    fn after_scramble(&self, text: &str) -> Result<TilesDraft, Fault> {
        self.after(&read_moves(&self.clone().into(), text, Notation::Tiles)?)
    }

    fn read_moves(&self, source: &Source, notation: Notation) -> Result<Vec<Move>, TextError> {
        Ok(self.read_slides(&source.text, notation)?.into_iter().map(|(tile, _)| tile.into()).collect())
    }

    fn write_moves(&self, moves: &[Move], notation: Notation) -> Result<String, Fault> {
        let ways = slide(self.shape()?, &mut self.start.clone(), moves)?;
        Ok(match Mover::of(notation) {
            None => moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
            Some(mover) => ways.into_iter().map(|way| letter(way, mover)).collect::<Vec<_>>().join(" "),
        })
    }

    fn write(&self, form: Form) -> Option<[String; 2]> {
        let write = |tiles: &[u8]| match form {
            Form::Canonical => Some(rows(tiles, self.cols, 1, " ", "/")),
            Form::Grid => Some(rows(tiles, self.cols, tiles.iter().max()?.to_string().len(), " ", "\n")),
            Form::Arrays => Some(format!("[[{}]]", rows(tiles, self.cols, 1, ",", "],["))),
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
        self.shape().is_ok_and(|shape| super::suits(heuristic, shape).is_ok())
    }

    fn task(spec: Spec<Board>, approach: Approach) -> Result<Arc<dyn Task>, Fault> {
        Ok(Arc::new(TilesTask::new(spec, approach).map_err(|misfit| Fault::invalid(misfit.message()))?))
    }

    fn tables() -> Vec<Table> {
        tables::all()
    }

    #[cfg(feature = "cli")]
    fn every_plan() -> Vec<crate::family::Plan> {
        task::every_plan()
    }
}
