//! Sliding-tile puzzles: their rules, and the solvers that stand on them.

mod board;
pub(crate) mod conflict;
mod iteration;
pub(crate) mod multi;
pub(crate) mod notation;
pub(crate) mod optimal;
mod metric;
pub(crate) mod quick;
mod shape;

pub use board::{Board, BoardError};
pub use metric::Metric;
pub use shape::{Direction, Shape, ShapeError};
