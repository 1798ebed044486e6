//! Sliding-tile puzzles: their rules, and the solvers that stand on them.

mod board;
pub(crate) mod conflict;
mod heuristics;
mod iteration;
mod metric;
pub(crate) mod multi;
pub(crate) mod notation;
pub(crate) mod optimal;
mod packed;
pub(crate) mod quick;
pub(crate) mod read;
mod shape;
mod sliding;
mod space;

pub use board::{Board, BoardError};
pub(crate) use heuristics::suits;
pub use heuristics::{PatternTables, estimate};
pub use metric::Metric;
pub use packed::{PackedBoard, PackedBoardError};
pub use shape::{Direction, Shape, ShapeError};
pub use sliding::Sliding;
pub use space::textbook;
