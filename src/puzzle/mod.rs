//! A puzzle of either kind: reading it, checking it and linking to it.
//!
//! Text becomes a [`Draft`] through [`read`]. A draft may be wrong or half entered; [`Draft::check`] makes it
//! a [`Puzzle`], or gives a [`Fault`] that says why not and how to repair it.
//!
//! ```
//! use fewest::puzzle::{FaultStatus, ReadOptions, read};
//!
//! let reading = read("[[2,8,3],[1,0,4],[7,6,5]] -> snail", &ReadOptions::default());
//! assert_eq!(reading.puzzle()?.to_string(), "2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5");
//!
//! let fault = read("8 0 1/4 3 2/7 3 6", &ReadOptions::default()).puzzle().unwrap_err();
//! assert_eq!(fault.status, FaultStatus::Invalid);
//! assert_eq!(fault.message, "There is more than one tile 3, and no tile 5.");
//! assert_eq!(fault.repairs[0].state, "8 0 1/4 3 2/7 5 6");
//! # Ok::<(), fewest::puzzle::Fault>(())
//! ```

#[cfg(feature = "cli")]
pub(crate) mod batch;
mod check;
mod draft;
mod fault;
mod gallery;
mod link;
mod moves;
mod nearest;
mod read;
mod reading;
mod twizzle;
mod viewers;
mod write;

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};

pub use draft::{Draft, NamedGoal, scramble};
pub use fault::{Choice, Fault, FaultStatus, Repair, Side};
pub use gallery::{Pattern, patterns};
pub use link::{from_link, to_link};
pub use moves::{Move, Notation, read_moves, write_moves};
pub use nearest::Nearest;
#[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
pub(crate) use read::read_text;
pub use read::{ReadOptions, decode, read};
pub use reading::Reading;
pub use twizzle::twizzle_link;
pub use write::{Form, write};

use crate::cube::Cube;
pub use crate::text::{MAX_TEXT_BYTES, Position};
use crate::tiles::Board;

/// A start and a goal. One that comes from [`Draft::check`] can reach its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Cube { start: Cube, goal: Cube },
    Tiles { start: Board, goal: Board },
}

/// Which puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Cube,
    Tiles,
}

/// The canonical text.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Draft::from(self).fmt(f)
    }
}

/// The variant with this name in JSON, so that names are spelled in one place.
fn from_name<'de, T: Deserialize<'de>>(name: &'de str) -> Result<T, Fault> {
    let parsed = T::deserialize(StrDeserializer::<serde::de::value::Error>::new(name));
    parsed.map_err(|error| Fault::invalid(error.to_string().replace("variant", "name")))
}
