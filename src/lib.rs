//! Finds the fewest moves for a Rubik's Cube or a sliding-tile puzzle, and proves it.
//!
//! [`puzzle::read`] turns text into a puzzle, and [`Solver`] takes it to an [`Answer`]. [`cube`] and [`tiles`]
//! hold the rules, and [`search`] the textbook algorithms.

// The small wasm module exports only the rules, and the linker drops the rest.
#![cfg_attr(all(target_arch = "wasm32", not(target_feature = "atomics")), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod cube;
#[cfg(not(target_arch = "wasm32"))]
mod native;
pub mod puzzle;
pub mod search;
mod solve;
mod table;
mod text;
pub mod tiles;
#[cfg(test)]
mod typescript;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{Event, Solver};
pub use solve::{Activity, Answer, Method, Offer, Options, Outlook, Status, Tier};
