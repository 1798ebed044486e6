//! Finds the fewest moves for a Rubik's Cube or a sliding-tile puzzle, and proves it.
//!
//! [`puzzle::read`] turns text into a puzzle, and a [`Solver`] takes it to an [`Answer`]. The solver builds the
//! tables that it needs, so nothing has to be set up.
//!
//! ```
//! use fewest::{Options, Solver, Status, puzzle};
//!
//! let cube = puzzle::read("F U' B' D'", &Default::default()).puzzle()?;
//! let answer = Solver::new().solve(&(&cube).into(), &Options::default());
//! let moves: Vec<String> = answer.moves.iter().map(ToString::to_string).collect();
//! assert_eq!((answer.status, moves.join(" ").as_str()), (Status::Optimal, "D B U F'"));
//! # Ok::<(), puzzle::Fault>(())
//! ```
//!
//! A goal may ignore part of the cube, and [`Options`] may allow only some turns:
//!
//! ```
//! use fewest::{Options, Solver, puzzle};
//!
//! let case = puzzle::read("R U2 R' U' R U' R' U -> oll", &Default::default()).puzzle()?;
//! let mut options = Options::default();
//! (options.moves, options.auf) = (Some("R U".to_owned()), true);
//! let answer = Solver::new().solve(&(&case).into(), &options);
//! assert_eq!((answer.length, answer.moves.len()), (Some(7), 8));
//! # Ok::<(), puzzle::Fault>(())
//! ```
//!
//! An answer carries two bounds, and is [`Status::Optimal`] only when they meet. A hard puzzle takes long to prove,
//! so give it [`Options::time_limit`] or [`Solver::with_stop_flag`], and take the best answer so far.
//!
//! | To | Use |
//! |---|---|
//! | Read, check, scramble, write or link to either puzzle | [`puzzle`] |
//! | Choose a method, a metric, the turns to use, a list, tables or a time limit | [`Options`] |
//! | Keep tables between runs | [`Solver::with_folder`] |
//! | Show progress | [`Solver::solve_observed`] |
//! | Find where a solve lost moves | [`Solver::review`] |
//! | Draw a puzzle at a proven distance | [`Solver::scramble`] |
//! | Turn a cube or slide tiles | [`cube`], [`pocket`] for the 2×2×2, [`tiles`] |
//! | Step through a textbook algorithm | [`search`] |
//!
//! The default feature, `cli`, is the `fewest` command. A library can do without it.

// The small wasm modules export only the rules or the reader, and the linker drops the rest.
#![cfg_attr(all(target_arch = "wasm32", not(target_feature = "atomics")), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod family;
mod message;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[allow(dead_code, reason = "only the rules' wasm module calls it")]
mod page;
#[cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "only the command and the scanner's wasm module call it")
)]
mod picture;
pub mod puzzle;
mod puzzles;
mod reader;
mod request;
pub mod review;
pub mod search;
mod solve;
mod table;
mod text;
#[cfg(test)]
mod typescript;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use family::{Method, Metric, Options, Tier};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Event, Solver};
pub use puzzles::{cube, pocket, tiles};
pub use solve::{Activity, Answer, Offer, Outlook, Status, Stop};

/// The manual's examples run with the doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
