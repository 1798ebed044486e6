//! Reviews a written solve: how far from the goal each move leaves the puzzle, and so where moves were lost.
//!
//! ```
//! use fewest::review::Verdict;
//! use fewest::{Options, Solver, puzzle};
//!
//! let cube = puzzle::read("R U F", &Default::default()).draft.unwrap();
//! let review = Solver::new().review(&cube, "F' U2 U // slip\ny F'", None, &Options::default())?;
//! let distances: Vec<u32> = review.steps.iter().map(|step| step.distance.lower).collect();
//! assert_eq!(distances, [2, 2, 1, 1, 0]);
//! assert_eq!((review.steps[1].written.as_str(), review.steps[1].verdict), ("U2", Verdict::Wasted));
//! # Ok::<(), puzzle::Fault>(())
//! ```

#![allow(dead_code, reason = "only the rules' wasm module calls some of it")]

// `attempt` reads the solve, `distances` keeps what searches have found, and `probe` says what to search next.
pub(crate) mod attempt;
pub(crate) mod distances;
pub(crate) mod finish;
mod grade;
pub(crate) mod lines;
mod own_puzzle;
mod path;
pub(crate) mod probe;
#[cfg(test)]
mod tests;

pub use attempt::Parentheses;
pub use distances::Range;
pub use grade::{Review, Stage, Step, Verdict};
