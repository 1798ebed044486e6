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

// Only names: `family` has the types that all puzzles share, `puzzles` the puzzles, and `reader` their text.
pub use crate::family::{Choice, Fault, FaultStatus, Form, Nearest, Notation, Repair, Side};
pub use crate::puzzles::cube::formats::gallery::{Pattern, patterns};
pub use crate::puzzles::cube::formats::twizzle::twizzle_link;
pub use crate::puzzles::tiles::rules::goal::NamedGoal;
pub use crate::puzzles::{
    Draft, Kind, Move, Puzzle, read_moves, scramble, to_link, with_metric, with_rules, write, write_moves,
    write_steps,
};
pub use crate::reader::{ReadOptions, Reading, decode, from_link, read};
pub use crate::text::{MAX_TEXT_BYTES, Position};
