//! Slides on cells that need not make a board, as while one is being entered.

use std::fmt;

use serde::{Serialize, Serializer};

use super::cell::Cell;
use super::say;
use crate::family::Fault;
use crate::puzzles::Move;
use crate::tiles::{Direction, Shape};

/// The slide of a tile that has a twin, which its number alone may not tell. It is written like `1R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TwinSlide {
    pub tile: u8,
    /// The way that the tile goes.
    pub way: Direction,
}

impl TwinSlide {
    pub(crate) fn read(word: &str) -> Option<TwinSlide> {
        let (number, letter) = word.split_at_checked(word.len().checked_sub(1)?)?;
        let way = Direction::ALL.into_iter().find(|way| way.letter().eq_ignore_ascii_case(letter))?;
        Some(TwinSlide { tile: number.parse().ok()?, way })
    }
}

impl fmt::Display for TwinSlide {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.tile, self.way.letter())
    }
}

impl Serialize for TwinSlide {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

/// Cells on which slides are played, and by which they are named.
#[derive(Clone)]
pub struct Slider {
    shape: Shape,
    pub cells: Vec<Cell>,
    blank: Option<usize>,
    has_twin: [bool; 256],
}

impl Slider {
    pub fn new(shape: Shape, cells: &[Cell]) -> Slider {
        let blank =
            cells.iter().position(|&cell| cell == Cell::BLANK).filter(|_| cells.len() == shape.cells());
        Slider { shape, cells: cells.to_vec(), blank, has_twin: Cell::twins(cells) }
    }

    fn tile_beside(&self, way: Direction) -> Option<u8> {
        self.cells[self.shape.neighbour(self.blank?, way)?].tile()
    }

    /// The move that would take the blank this way.
    pub fn name(&self, way: Direction) -> Option<Move> {
        let tile = self.tile_beside(way)?;
        let twin = TwinSlide { tile, way: way.opposite() };
        Some(if self.has_twin[usize::from(tile)] { twin.into() } else { tile.into() })
    }

    pub fn step(&mut self, way: Direction) -> Option<Move> {
        let (name, from) = (self.name(way)?, self.blank?);
        self.blank = self.shape.neighbour(from, way);
        self.cells.swap(from, self.blank?);
        Some(name)
    }

    /// Plays the move with this `number` in its sequence. Gives the way that the blank went, and the move's usual name.
    pub fn play(&mut self, number: usize, step: Move) -> Result<(Direction, Move), Fault> {
        let is_meant = |&way: &Direction| {
            let names = |tile: u8| [tile.into(), TwinSlide { tile, way: way.opposite() }.into()];
            self.tile_beside(way).is_some_and(|tile| names(tile).contains(&step))
        };
        let say = match Vec::from_iter(Direction::ALL.into_iter().filter(is_meant))[..] {
            [way] => return Ok((way, self.step(way).expect("a tile is there"))),
            [] if step.twin().is_some() => say::cannot_slide_so,
            [] => say::cannot_slide,
            _ => say::which_twin,
        };
        Err(Fault::invalid(say(number, &step.to_string())))
    }

    /// Gives the way that the blank went each time.
    pub fn play_all(&mut self, moves: &[Move]) -> Result<Vec<Direction>, Fault> {
        (1..).zip(moves).map(|(number, &step)| Ok(self.play(number, step)?.0)).collect()
    }
}

/// Adds a step, or takes back the one that it undoes.
pub fn push_step(steps: &mut Vec<Direction>, way: Direction) {
    if steps.pop_if(|last| *last == way.opposite()).is_none() {
        steps.push(way);
    }
}
