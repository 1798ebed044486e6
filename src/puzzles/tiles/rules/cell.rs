//! What a draft says of one cell.

use std::fmt;

use serde::de::{self, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// In text and in JSON, a number, `=` or `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Cell {
    /// Tile 0 is the blank. Tiles with one number are identical: twins.
    Tile(u8),
    /// The cell is not there.
    Missing,
    /// In a goal: any tile, or the blank.
    Any,
}

impl Cell {
    pub const BLANK: Cell = Cell::Tile(0);

    pub fn tile(self) -> Option<u8> {
        if let Cell::Tile(tile) = self { Some(tile) } else { None }
    }

    /// Whether a cell of a goal is met by `held`.
    pub fn accepts(self, held: Cell) -> bool {
        self == held || self == Cell::Any
    }

    pub(crate) fn read(word: &str) -> Option<Cell> {
        match word {
            "=" => Some(Cell::Missing),
            "?" => Some(Cell::Any),
            number => number.parse().ok().map(Cell::Tile),
        }
    }

    pub(crate) fn of_tiles(tiles: &[u8]) -> Vec<Cell> {
        tiles.iter().copied().map(Cell::Tile).collect()
    }

    /// `None` unless every cell is a tile.
    pub(crate) fn tiles(cells: &[Cell]) -> Option<Vec<u8>> {
        cells.iter().map(|cell| cell.tile()).collect()
    }

    /// For each number, whether it is there more than once.
    pub(crate) fn twins(cells: &[Cell]) -> [bool; 256] {
        let (mut seen, mut twins) = ([false; 256], [false; 256]);
        for tile in cells.iter().filter_map(|cell| cell.tile()).map(usize::from) {
            twins[tile] = std::mem::replace(&mut seen[tile], true);
        }
        twins
    }

    /// A second blank does not count.
    pub(crate) fn has_twins(cells: &[Cell]) -> bool {
        Cell::twins(cells)[1..].contains(&true)
    }

    /// How many of `cells` are this.
    pub(crate) fn count_in(self, cells: &[Cell]) -> usize {
        cells.iter().filter(|&&cell| cell == self).count()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cell::Tile(tile) => tile.fmt(f),
            Cell::Missing => f.write_str("="),
            Cell::Any => f.write_str("?"),
        }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Cell::Tile(tile) => serializer.serialize_u8(tile),
            sign => serializer.serialize_str(&sign.to_string()),
        }
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        deserializer.deserialize_any(CellVisitor)
    }
}

struct CellVisitor;

impl de::Visitor<'_> for CellVisitor {
    type Value = Cell;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a tile's number, "=" or "?""#)
    }

    fn visit_str<E: de::Error>(self, sign: &str) -> Result<Cell, E> {
        let cell = Cell::read(sign).filter(|cell| cell.tile().is_none());
        cell.ok_or_else(|| E::invalid_type(de::Unexpected::Str(sign), &self))
    }

    fn visit_i64<E: de::Error>(self, tile: i64) -> Result<Cell, E> {
        u8::deserialize(tile.into_deserializer()).map(Cell::Tile)
    }

    fn visit_u64<E: de::Error>(self, tile: u64) -> Result<Cell, E> {
        u8::deserialize(tile.into_deserializer()).map(Cell::Tile)
    }
}
