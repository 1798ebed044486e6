//! The searches that solve a cube, each with its tables.

pub mod korf;
pub mod optimal;
pub mod space;
pub mod tables;
mod turn_set;
pub mod two_phase;
