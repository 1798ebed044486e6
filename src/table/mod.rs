//! Lookup tables as plain words: their memory, their files and building them. Nothing here knows a puzzle.

mod build;
pub mod file;
mod words;

pub use build::{Build, BuildStep, Built, Recipe, build_alone};
pub use words::{OutOfMemory, SharedWords, Words};
