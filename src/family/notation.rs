//! The ways to write puzzles and their moves. Each puzzle says which are its own.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Fault, from_name};
use crate::message::messages;
use crate::text::TextError;

/// The most moves in one text, after repeats and commutators are written out.
pub const MAX_MOVES: usize = 100_000;

messages! { "moves":
    over_limit() = "Written out, the moves are more than the limit of 100,000.";
}

pub fn too_many_moves(at: &str) -> TextError {
    TextError::at(at, over_limit())
}

/// A way to write moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Notation {
    /// `D B U F'`
    Faces,
    /// `O1W1R1Y3`: the centre's colour in the twelve-line net, and clockwise quarter turns.
    Colours,
    /// The number of each tile that slides.
    Tiles,
    /// `U`, `D`, `L` or `R`: the way that the tile goes.
    TileMoves,
    /// `U`, `D`, `L` or `R`: the way that the blank goes.
    BlankMoves,
}

impl FromStr for Notation {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Notation, Fault> {
        from_name(name)
    }
}

/// A way to write a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Form {
    /// One line: a cube's 54 letters in URFDLB order, or a board's rows joined by `/`.
    Canonical,
    /// A cube as the twelve-line net of R, O, Y, G, B and W.
    ColourNet,
    /// A cube unfolded into a cross, in face letters.
    CrossNet,
    /// A cube with one named face a line.
    LabelledFaces,
    /// A cube's twenty pieces in Reid's notation.
    Reid,
    /// A board with one row a line.
    Grid,
    /// A board as nested arrays.
    Arrays,
}

impl FromStr for Form {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Form, Fault> {
        from_name(name)
    }
}
