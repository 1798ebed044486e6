//! The searches that solve a board, each with its tables.

pub mod conflict;
pub mod heuristics;
pub mod iteration;
pub mod multi;
pub mod odd;
pub mod optimal;
pub mod quick;
pub mod shards;
pub mod space;
pub mod tables;
