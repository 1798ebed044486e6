//! The 2×2×2 as text. Moves, and all that may stand round a puzzle, are read by the cube's recognisers.

#[cfg(any(feature = "cli", feature = "wasm-reader"))]
mod batch;
pub mod dialect;
pub mod link;
mod painting;
mod read;
mod say;
mod spelling;
pub mod write;
