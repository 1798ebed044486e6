//! Boards and their moves as text.

#[cfg(any(feature = "cli", feature = "wasm-reader"))]
mod batch;
pub mod dialect;
pub mod link;
pub mod notation;
mod pairs;
pub mod read;
mod rivals;
mod slides;
