//! The puzzles, a folder each.

pub mod cube;
pub mod tiles;
