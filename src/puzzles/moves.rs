//! A move of any puzzle.

use std::fmt;

use serde::de::{self, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize};

use super::cube::formats::read::sequence;
use super::cube::rules::move_set::MoveSet;
use super::cube::rules::twist::Twist;
use super::cube::{SliceTurn, Turn, WideTurn};
use super::tiles::TwinSlide;
use crate::family::Fault;
use crate::text::outline::outline;
use crate::text::{Source, tidied};

/// A face, slice or wide turn, or the number of the tile that slides. In JSON, a string such as `"R'"` or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Move {
    Turn(#[cfg_attr(test, ts(type = "string"))] Turn),
    Tile(u8),
    /// The moves after it name faces as the cube is then held.
    #[cfg_attr(test, ts(skip))]
    Slice(SliceTurn),
    /// And so do those after this.
    #[cfg_attr(test, ts(skip))]
    Wide(WideTurn),
    /// In JSON, a string such as `"1R"`.
    #[cfg_attr(test, ts(skip))]
    Twin(TwinSlide),
}

/// The derived form tries each variant in turn. In a page every miss builds a JavaScript error, which held a
/// depth-first answer of 73,075 slides up for over two seconds.
impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        deserializer.deserialize_any(MoveVisitor)
    }
}

struct MoveVisitor;

impl de::Visitor<'_> for MoveVisitor {
    type Value = Move;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a turn or a tile's number")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Move, E> {
        if let Some(slide) = TwinSlide::read(name) {
            return Ok(slide.into());
        }
        let mut turns = Twist::all().flat_map(|twist| [false, true].map(|is_short| twist.named(is_short)));
        let named = turns.find(|step: &Move| step.to_string() == name);
        named.ok_or_else(|| E::custom("a turn is written like R, R2, R', Rw or M"))
    }

    fn visit_i64<E: de::Error>(self, tile: i64) -> Result<Move, E> {
        u8::deserialize(tile.into_deserializer()).map(Move::Tile)
    }

    fn visit_u64<E: de::Error>(self, tile: u64) -> Result<Move, E> {
        u8::deserialize(tile.into_deserializer()).map(Move::Tile)
    }
}

impl Move {
    pub(crate) fn turn(self) -> Option<Turn> {
        if let Move::Turn(turn) = self { Some(turn) } else { None }
    }

    pub(crate) fn slice(self) -> Option<SliceTurn> {
        if let Move::Slice(slice) = self { Some(slice) } else { None }
    }

    pub(crate) fn wide(self) -> Option<WideTurn> {
        if let Move::Wide(wide) = self { Some(wide) } else { None }
    }

    pub(crate) fn twin(self) -> Option<TwinSlide> {
        if let Move::Twin(slide) = self { Some(slide) } else { None }
    }
}

/// A set of allowed turns, however it was written, as its names in one order with a space between them.
pub(crate) fn move_set(text: &str) -> Result<String, Fault> {
    MoveSet::read(text).map(|set| set.to_string()).map_err(Fault::invalid)
}

/// Reads turns, and keeps slice and wide ones as they are. A move set and free U turns tell them from face turns.
pub(crate) fn turns_as_made(text: &str) -> Result<Vec<Move>, Fault> {
    let source = Source::of(&tidied(text)?);
    let scramble = outline(&source).and_then(|parts| sequence(&parts));
    scramble.map(|scramble| scramble.made).map_err(|error| Fault::in_text(error, &source.text))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Turn(turn) => turn.fmt(f),
            Move::Tile(tile) => tile.fmt(f),
            Move::Slice(slice) => slice.fmt(f),
            Move::Wide(wide) => wide.fmt(f),
            Move::Twin(slide) => slide.fmt(f),
        }
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Move {
        Move::Turn(turn)
    }
}

impl From<SliceTurn> for Move {
    fn from(slice: SliceTurn) -> Move {
        Move::Slice(slice)
    }
}

impl From<WideTurn> for Move {
    fn from(wide: WideTurn) -> Move {
        Move::Wide(wide)
    }
}

impl From<TwinSlide> for Move {
    fn from(slide: TwinSlide) -> Move {
        Move::Twin(slide)
    }
}

impl From<u8> for Move {
    fn from(tile: u8) -> Move {
        Move::Tile(tile)
    }
}
