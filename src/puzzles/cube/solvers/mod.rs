//! The searches that solve a cube, each with its tables.

pub mod general;
pub mod korf;
pub mod optimal;
mod simd;
pub mod space;
pub mod tables;
pub mod two_phase;
