//! The host outside the browser: it gives searches threads, a clock and a folder of tables.

mod folder;
mod proofs;
mod review;
mod room;
mod run;
mod scramble;
mod solver;
mod stopwatch;
mod supply;
#[cfg(test)]
mod tests;
mod threads;

pub(crate) use folder::Folder;
pub use solver::{Event, Solver};
pub(crate) use supply::{Observer, SupplyError};
