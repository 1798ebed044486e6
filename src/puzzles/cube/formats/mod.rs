//! Cubes and their moves as text.

#[cfg(any(feature = "cli", feature = "wasm-reader"))]
mod batch;
pub mod dialect;
pub mod gallery;
pub mod layout;
pub mod link;
pub mod notation;
pub mod read;
pub mod scramble;
mod solves;
pub mod spelling;
mod stages;
pub mod twizzle;
mod viewers;
