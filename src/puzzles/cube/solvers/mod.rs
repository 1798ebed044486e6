//! The searches that solve a cube, each with its tables.

pub mod korf;
pub mod optimal;
pub mod space;
pub mod tables;
pub mod two_phase;
