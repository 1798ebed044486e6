//! Lookup tables as plain words: their memory, their files and building them. Nothing here knows a puzzle.

mod build;
pub mod file;
mod shelf;
mod spot;
mod words;

pub use build::{Build, BuildStep, Built, Recipe, build_alone};
pub use shelf::Shelf;
pub(crate) use spot::{BloomHash, Spot};
pub use words::{OutOfMemory, SharedWords, Words};
