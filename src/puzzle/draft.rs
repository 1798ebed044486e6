//! A puzzle as it was entered, right or wrong.

use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};

use super::{Fault, Form, Kind, Puzzle, from_name, write};
use crate::cube::{Cube, Stickers};
use crate::tiles::{Board, Shape};

/// An unchecked start and goal. [`Draft::check`] makes it a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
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

/// The common goals of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NamedGoal {
    BlankLast,
    BlankFirst,
    Snail,
}

impl NamedGoal {
    pub(super) const ALL: [NamedGoal; 3] = [NamedGoal::BlankLast, NamedGoal::BlankFirst, NamedGoal::Snail];

    pub(super) fn name(self) -> &'static str {
        match self {
            NamedGoal::BlankLast => "blank-last",
            NamedGoal::BlankFirst => "blank-first",
            NamedGoal::Snail => "snail",
        }
    }

    pub fn board(self, shape: Shape) -> Board {
        match self {
            NamedGoal::BlankLast => Board::blank_last(shape),
            NamedGoal::BlankFirst => Board::blank_first(shape),
            NamedGoal::Snail => Board::snail(shape),
        }
    }
}

impl FromStr for NamedGoal {
    type Err = Fault;

    fn from_str(name: &str) -> Result<NamedGoal, Fault> {
        from_name(name)
    }
}

impl Draft {
    pub fn solved_cube() -> Draft {
        Draft::Cube { start: Stickers::SOLVED, goal: Stickers::SOLVED }
    }

    /// A board that is at its goal.
    pub fn solved_tiles(shape: Shape, goal: NamedGoal) -> Draft {
        let goal = goal.board(shape);
        Draft::of_tiles(shape, goal.tiles(), goal.tiles())
    }

    pub(super) fn of_tiles(shape: Shape, start: &[u8], goal: &[u8]) -> Draft {
        Draft::Tiles { rows: shape.rows(), cols: shape.cols(), start: start.to_vec(), goal: goal.to_vec() }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Draft::Cube { .. } => Kind::Cube,
            Draft::Tiles { .. } => Kind::Tiles,
        }
    }

    /// Paints each unpainted sticker that can have only one colour on a legal cube. Boards stay as they are.
    pub fn filled(&self) -> Draft {
        let fill =
            |side: &Stickers| if side.0.contains(&None) { side.filled().unwrap_or(*side) } else { *side };
        match self {
            Draft::Cube { start, goal } => Draft::Cube { start: fill(start), goal: fill(goal) },
            Draft::Tiles { .. } => self.clone(),
        }
    }

    /// The draft with its start put at its goal.
    pub(super) fn at_goal(&self) -> Draft {
        let mut draft = self.clone();
        match &mut draft {
            Draft::Cube { start, goal } => *start = *goal,
            Draft::Tiles { start, goal, .. } => start.clone_from(goal),
        }
        draft
    }
}

/// Keeps the goal of `draft` and draws a start, uniformly from all that can reach it. A seed always gives the
/// same start. Fails if the goal is not a real position.
pub fn scramble(draft: &Draft, seed: u64) -> Result<Draft, Fault> {
    let mut rng = Pcg64::seed_from_u64(seed);
    Ok(match (draft.at_goal().check()?, draft) {
        (Puzzle::Tiles { goal, .. }, _) => {
            Draft::of_tiles(goal.shape(), Board::random(&goal, &mut rng).tiles(), goal.tiles())
        }
        (_, &Draft::Cube { goal, .. }) => Draft::Cube { start: goal.moved(Cube::random(&mut rng)), goal },
        _ => unreachable!("checking keeps a draft's kind"),
    })
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Draft {
        match puzzle {
            &Puzzle::Cube { start, goal } => Draft::Cube { start: start.into(), goal: goal.into() },
            Puzzle::Tiles { start, goal } => Draft::of_tiles(start.shape(), start.tiles(), goal.tiles()),
        }
    }
}

/// The canonical text: one line, with `-> goal` unless the goal is the usual one.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&write(self, Form::Canonical).map_err(|_| fmt::Error)?)
    }
}
