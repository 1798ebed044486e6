//! From a picture of a board to its start and its goal.

use serde::{Deserialize, Serialize};

use crate::family::Fault;
use crate::picture::{Picture, Quad};

mod grid;
mod numbers;
mod say;

/// What the user has said about the pictures. The scan finds whatever is left out.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Hints {
    /// Rows and columns.
    pub size: Option<(usize, usize)>,
    /// The corners of the tiles, without the frame.
    pub outline: Option<Quad>,
    /// The empty cell of the start.
    pub blank: Option<usize>,
    /// The same corners in the finished picture.
    pub finished_outline: Option<Quad>,
}

/// A board as a picture shows it. 0 is the blank, and tiles that look alike share a number.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardScan {
    pub outline: Quad,
    /// Where the board is in the finished picture, if there is one.
    pub finished_outline: Option<Quad>,
    pub rows: usize,
    pub cols: usize,
    pub start: Vec<u8>,
    pub goal: Vec<u8>,
    /// The cells of the start whose tiles may belong elsewhere, or be other tiles.
    pub doubtful: Vec<usize>,
    pub basis: Basis,
}

/// What told the tiles' places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// The numbers printed on them.
    Numbers,
    /// The finished picture.
    Finished,
    /// How their edges fit each other.
    Edges,
}

pub fn scan(_picture: &Picture, _finished: Option<&Picture>, _hints: &Hints) -> Result<BoardScan, Fault> {
    Err(Fault::invalid(say::no_board()))
}
