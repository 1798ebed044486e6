//! The puzzles, a folder each, and the one place that tells them apart.
//!
//! # What to write for something new
//!
//! - **A puzzle**: a folder that implements [`Family`], `ByHand`, `Scripted`, `Scrambling`, `Dialect` and `Task`, a
//!   variant in each enum here with its conversions, and a line in `register!`. Give it a command in `cli`, a type in
//!   `www/library`, and a folder in `www/src/puzzles` with a registered `Descriptor`. The compilers list the rest.
//!   `solve/tests/toy.rs` is a whole task in one file.
//! - **A format**: a recogniser in the puzzle's `formats/read`, and its writer in `tests/formats/slips`.
//! - **A metric**: a variant of `Metric`, and how the task counts and proves in it. Name it in each `misfit` and
//!   `every_plan`, and in the page's `measures.ts` and `settings.ts`.
//! - **A named goal**: a variant of `Stage`, named in `cube/rules/partial.rs` and in the page's goals.
//! - **Another rule**: a field of `Options` and of `Rules`, which puts it in the spec's key. One that changes only how
//!   the answer is found goes in `Approach`.
//! - **A table**: a `TableSpec` in the puzzle's `solvers/tables.rs`, its entry in `tables/manifest.json`, and its
//!   checksum in `tests/released/tables.tsv`.

use serde::{Deserialize, Deserializer, Serialize};

use crate::family::Family;
use cube::family::CubeDraft;
use cube::rules::goal::Goal;
use cube::{Cube, PartialGoal, Stickers};
use pocket::family::PocketDraft;
use tiles::family::TilesDraft;
use tiles::{Board, Cell, OddBoard};

/// Which puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    Cube,
    Tiles,
    /// The 2×2×2.
    Pocket,
}

/// An unchecked start and goal. [`Draft::check`] makes it a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Draft {
    /// Each side is 54 of `URFDLB`, with `?` for an unpainted sticker. In JSON the goal may be a partial one's text.
    Cube {
        #[cfg_attr(test, ts(type = "string"))]
        start: Stickers,
        #[cfg_attr(test, ts(type = "string"))]
        goal: Stickers,
    },
    /// A cube whose goal ignores some stickers. Pieces that it ignores may be left unpainted.
    #[serde(rename = "cube")]
    #[cfg_attr(test, ts(skip))]
    PartialCube { start: Stickers, goal: PartialGoal },
    /// Tiles are listed row by row, with 0 for the blank. A number may be repeated if the goal has the same tiles. In
    /// JSON `"="` is a cell that is not there, and in a goal `"?"` is any tile or the blank.
    Tiles {
        rows: usize,
        cols: usize,
        #[cfg_attr(test, ts(type = r#"Array<number | "=" | "?">"#))]
        start: Vec<u8>,
        #[cfg_attr(test, ts(type = r#"Array<number | "=" | "?">"#))]
        goal: Vec<u8>,
    },
    /// A board with missing cells, or with a goal in which some cells do not matter.
    #[serde(rename = "tiles")]
    #[cfg_attr(test, ts(skip))]
    OddTiles { rows: usize, cols: usize, start: Vec<Cell>, goal: Vec<Cell> },
    /// A 2×2×2. Each side is 24 of `URFDLB`, which only name its six colours, with `?` for an unpainted sticker. The
    /// goal is met with the cube held any way, and the usual goal by a solved cube of any colours.
    Pocket {
        #[cfg_attr(test, ts(type = "string"))]
        start: pocket::Stickers,
        #[cfg_attr(test, ts(type = "string"))]
        goal: pocket::Stickers,
    },
}

/// A start and a goal. One that comes from [`Draft::check`] can reach its goal, if every move is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    Cube {
        start: Cube,
        goal: Cube,
    },
    /// Any pieces that were left unpainted are filled in.
    PartialCube {
        start: Cube,
        goal: PartialGoal,
    },
    Tiles {
        start: Board,
        goal: Board,
    },
    /// It has missing cells or twins, or some cells of its goal do not matter.
    OddTiles {
        start: OddBoard,
        goal: OddBoard,
    },
    Pocket {
        start: pocket::Stickers,
        goal: pocket::Stickers,
    },
}

impl Draft {
    pub fn kind(&self) -> Kind {
        match self {
            Draft::Cube { .. } | Draft::PartialCube { .. } => Kind::Cube,
            Draft::Tiles { .. } | Draft::OddTiles { .. } => Kind::Tiles,
            Draft::Pocket { .. } => Kind::Pocket,
        }
    }

    pub(crate) fn partial_goal(&self) -> Option<PartialGoal> {
        if let &Draft::PartialCube { goal, .. } = self { Some(goal) } else { None }
    }
}

impl Kind {
    /// Its smaller size, which has the same moves. Whoever asks for a cube may get either.
    pub(crate) fn smaller(self) -> Option<Kind> {
        (self == Kind::Cube).then_some(Kind::Pocket)
    }

    /// The size of this puzzle that has so many layers.
    pub(crate) fn with_layers(self, layers: usize) -> Option<Kind> {
        self.smaller()
            .and_then(|smaller| [(2, smaller), (3, self)].into_iter().find(|size| size.0 == layers))
            .map(|size| size.1)
    }
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Draft {
        match puzzle {
            &Puzzle::Cube { start, goal } => Draft::Cube { start: start.into(), goal: goal.into() },
            &Puzzle::PartialCube { start, goal } => Draft::PartialCube { start: start.into(), goal },
            Puzzle::Tiles { start, goal } => TilesDraft::between(start, goal).into(),
            Puzzle::OddTiles { start, goal } => {
                TilesDraft::of_cells(start.shape(), start.cells(), goal.cells()).into()
            }
            &Puzzle::Pocket { start, goal } => Draft::Pocket { start, goal },
        }
    }
}

/// Ties a family to its variants.
pub(crate) trait Registered: Family {
    /// `None` for another puzzle's draft.
    fn of(draft: &Draft) -> Option<Self>;

    fn puzzle(start: Self::Position, goal: Self::Goal) -> Puzzle;
}

impl From<CubeDraft> for Draft {
    fn from(CubeDraft { start, goal }: CubeDraft) -> Draft {
        match goal {
            Goal::Whole(goal) => Draft::Cube { start, goal },
            Goal::Partial(goal) => Draft::PartialCube { start, goal },
        }
    }
}

impl Registered for CubeDraft {
    fn of(draft: &Draft) -> Option<CubeDraft> {
        match *draft {
            Draft::Cube { start, goal } => Some(CubeDraft { start, goal: goal.into() }),
            Draft::PartialCube { start, goal } => Some(CubeDraft { start, goal: goal.into() }),
            _ => None,
        }
    }

    fn puzzle(start: Cube, goal: Goal<Cube>) -> Puzzle {
        match goal {
            Goal::Whole(goal) => Puzzle::Cube { start, goal },
            Goal::Partial(goal) => Puzzle::PartialCube { start, goal },
        }
    }
}

impl From<TilesDraft> for Draft {
    fn from(TilesDraft { rows, cols, start, goal }: TilesDraft) -> Draft {
        match (Cell::tiles(&start), Cell::tiles(&goal)) {
            (Some(start), Some(goal)) => Draft::Tiles { rows, cols, start, goal },
            _ => Draft::OddTiles { rows, cols, start, goal },
        }
    }
}

impl Registered for TilesDraft {
    fn of(draft: &Draft) -> Option<TilesDraft> {
        match draft.clone() {
            Draft::Tiles { rows, cols, start, goal } => {
                Some(TilesDraft { rows, cols, start: Cell::of_tiles(&start), goal: Cell::of_tiles(&goal) })
            }
            Draft::OddTiles { rows, cols, start, goal } => Some(TilesDraft { rows, cols, start, goal }),
            _ => None,
        }
    }

    fn puzzle(start: OddBoard, goal: OddBoard) -> Puzzle {
        match (start.plain(), goal.plain()) {
            (Some(start), Some(goal)) => Puzzle::Tiles { start, goal },
            _ => Puzzle::OddTiles { start, goal },
        }
    }
}

impl From<PocketDraft> for Draft {
    fn from(PocketDraft { start, goal }: PocketDraft) -> Draft {
        Draft::Pocket { start, goal }
    }
}

impl Registered for PocketDraft {
    fn of(draft: &Draft) -> Option<PocketDraft> {
        let Draft::Pocket { start, goal } = *draft else { return None };
        Some(PocketDraft { start, goal })
    }

    fn puzzle(start: pocket::Stickers, goal: pocket::Stickers) -> Puzzle {
        Puzzle::Pocket { start, goal }
    }
}

/// Writes the matches that choose a family. They are static, so each wasm module links only what it calls.
macro_rules! register {
    ($($variant:ident => $folder:ident::$family:ident,)*) => {
        impl Kind {
            /// In the order that they are tried and named.
            pub(crate) const ALL: &[Kind] = &[$(Kind::$variant),*];
        }

        impl<'de> Deserialize<'de> for Draft {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Draft, D::Error> {
                #[derive(Deserialize)]
                #[serde(tag = "kind", rename_all = "snake_case")]
                enum Tagged {
                    $($variant($family),)*
                }
                Tagged::deserialize(deserializer).map(|tagged| match tagged {
                    $(Tagged::$variant(own) => own.into(),)*
                })
            }
        }

        /// Evaluates an expression with a name for the family, or for the draft as that family has it.
        macro_rules! dispatch {
            (kind $kind:expr, $F:ident => $body:expr) => {
                match $kind {
                    $($crate::puzzles::Kind::$variant => {
                        type $F = $crate::puzzles::$folder::family::$family;
                        $body
                    })*
                }
            };
            (draft $draft:expr, $own:ident => $body:expr) => {
                dispatch!(kind Draft::kind($draft), F => {
                    let $own = <F as $crate::puzzles::Registered>::of($draft).expect("a draft is of its kind");
                    $body
                })
            };
        }
    };
}

register! {
    Cube => cube::CubeDraft,
    Tiles => tiles::TilesDraft,
    Pocket => pocket::PocketDraft,
}

pub mod cube;

pub mod pocket;

pub mod tiles;

// What is done to a puzzle of any kind. These come after `register!`, whose `dispatch!` they use.
#[allow(dead_code, reason = "only the rules' wasm module calls it all")]
mod by_hand;
mod draft;
mod kind;
mod moves;
mod play;
#[cfg(not(target_feature = "atomics"))]
mod scrambler;
mod script;
pub(crate) mod solving;
mod write;

pub use draft::scramble;
pub use moves::Move;
pub(crate) use moves::{move_set, turns_as_made};
pub use play::{read_moves, write_moves};
#[cfg(not(target_feature = "atomics"))]
pub(crate) use scrambler::Scrambler;
pub use write::{to_link, with_metric, with_rules, write, write_steps};
