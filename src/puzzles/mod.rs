//! The puzzles, a folder each, and the one place that tells them apart.
//!
//! A new puzzle is a folder that implements [`Family`], a variant in each enum here, and a line in `register!`.

use serde::{Deserialize, Serialize};

use crate::family::Family;
use cube::family::CubeDraft;
use cube::{Cube, Stickers};
use tiles::Board;
use tiles::family::TilesDraft;

/// Which puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    Cube,
    Tiles,
}

/// An unchecked start and goal. [`Draft::check`] makes it a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Draft {
    /// Each side is 54 of `URFDLB`, with `?` for an unpainted sticker.
    Cube {
        #[cfg_attr(test, ts(type = "string"))]
        start: Stickers,
        #[cfg_attr(test, ts(type = "string"))]
        goal: Stickers,
    },
    /// Tiles are listed row by row, with 0 for the blank.
    Tiles { rows: usize, cols: usize, start: Vec<u8>, goal: Vec<u8> },
}

/// A start and a goal. One that comes from [`Draft::check`] can reach its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    Cube { start: Cube, goal: Cube },
    Tiles { start: Board, goal: Board },
}

/// Ties a family to its variants.
pub(crate) trait Registered: Family {
    const KIND: Kind;

    /// `None` for another puzzle's draft.
    fn of(draft: &Draft) -> Option<Self>;

    fn puzzle(positions: [Self::Position; 2]) -> Puzzle;
}

/// Writes every match on the kind of puzzle. They are static, so each wasm module links only what it calls.
macro_rules! register {
    ($($variant:ident $fields:tt => $folder:ident::$family:ident,)*) => {
        impl Kind {
            /// In the order that they are tried and named.
            pub(crate) const ALL: &[Kind] = &[$(Kind::$variant),*];
        }

        impl Draft {
            pub fn kind(&self) -> Kind {
                match self {
                    $(Draft::$variant { .. } => Kind::$variant,)*
                }
            }
        }

        $(
            impl From<$family> for Draft {
                fn from($family $fields: $family) -> Draft {
                    Draft::$variant $fields
                }
            }

            impl Registered for $family {
                const KIND: Kind = Kind::$variant;

                fn of(draft: &Draft) -> Option<$family> {
                    let Draft::$variant $fields = draft.clone() else { return None };
                    Some($family $fields)
                }

                fn puzzle([start, goal]: [Self::Position; 2]) -> Puzzle {
                    Puzzle::$variant { start, goal }
                }
            }
        )*

        /// Evaluates an expression with a name for the family, and for the value as that family has it.
        macro_rules! dispatch {
            (kind $kind:expr, $F:ident => $body:expr) => {
                match $kind {
                    $(Kind::$variant => {
                        type $F = $crate::puzzles::$folder::family::$family;
                        $body
                    })*
                }
            };
            (draft $draft:expr, $own:ident => $body:expr) => {
                match Draft::clone($draft) {
                    $(Draft::$variant $fields => {
                        let $own = $crate::puzzles::$folder::family::$family $fields;
                        $body
                    })*
                }
            };
            (puzzle $puzzle:expr, $F:ident($start:ident, $goal:ident) => $body:expr) => {
                match $puzzle {
                    $(Puzzle::$variant { start: $start, goal: $goal } => {
                        type $F = $crate::puzzles::$folder::family::$family;
                        $body
                    })*
                }
            };
        }
    };
}

register! {
    Cube { start, goal } => cube::CubeDraft,
    Tiles { rows, cols, start, goal } => tiles::TilesDraft,
}

pub mod cube;

pub mod tiles;

// What is done to a puzzle of any kind. These come after `register!`, whose `dispatch!` they use.
#[allow(dead_code, reason = "only the rules' wasm module calls it")]
mod by_hand;
mod draft;
mod kind;
mod moves;
mod play;
pub(crate) mod solving;
mod write;

pub use draft::scramble;
pub use moves::Move;
pub use play::{read_moves, write_moves};
pub use write::{to_link, with_metric, write};
