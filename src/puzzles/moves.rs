//! A move of any puzzle.

use std::fmt;

use serde::de::{self, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize};

use super::cube::Turn;

/// A face turn, or the number of the tile that slides. In JSON, a string such as `"R'"` or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Move {
    Turn(#[cfg_attr(test, ts(type = "string"))] Turn),
    Tile(u8),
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
        f.write_str("a face turn or a tile's number")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Move, E> {
        Turn::deserialize(name.into_deserializer()).map(Move::Turn)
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
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Turn(turn) => turn.fmt(f),
            Move::Tile(tile) => tile.fmt(f),
        }
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Move {
        Move::Turn(turn)
    }
}

impl From<u8> for Move {
    fn from(tile: u8) -> Move {
        Move::Tile(tile)
    }
}
