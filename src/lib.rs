//! Finds the fewest moves for a Rubik's Cube or a sliding-tile puzzle, and proves it.

pub mod cube;
pub mod puzzle;
pub mod search;
pub mod table;
mod text;
pub mod tiles;
#[cfg(test)]
mod typescript;
#[cfg(target_arch = "wasm32")]
mod wasm;
