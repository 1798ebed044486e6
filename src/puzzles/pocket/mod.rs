//! The 2×2×2, or pocket cube: the corners of a [cube](crate::cube), with no centres to say which way is up.
//!
//! It turns by the cube's [`Turn`](crate::cube::Turn)s. Solutions use only U, R and F, since a turn of any other face
//! is one of those with the cube held another way.
//!
//! ```
//! use fewest::{Options, Solver, Status, puzzle};
//!
//! let cube = puzzle::read("2x2: R U L", &Default::default()).draft.unwrap();
//! let answer = Solver::new().solve(&cube, &Options::default());
//! assert_eq!((answer.status, answer.length), (Status::Optimal, Some(3)));
//! ```

mod by_hand;
pub(crate) mod family;
mod formats;
pub(crate) mod rules;
#[cfg(any(test, feature = "cli", feature = "wasm-scanner"))]
pub(crate) mod scan;
#[cfg(not(target_feature = "atomics"))]
mod scrambling;
mod script;
pub(crate) mod solvers;
mod task;

pub use rules::stickers::{Stickers, StickersError};
