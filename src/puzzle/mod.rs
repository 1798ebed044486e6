//! A puzzle of either kind: reading it, checking it and linking to it.

use crate::cube::Cube;
use crate::tiles::Board;

/// A start and a goal that it can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Cube { start: Cube, goal: Cube },
    Tiles { start: Board, goal: Board },
}
