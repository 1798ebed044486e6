//! Sliding-tile puzzles: their rules, and the solvers that stand on them.

mod by_hand;
pub(crate) mod family;
pub(crate) mod formats;
mod policy;
pub(crate) mod rules;
#[cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "only the command and the scanner's wasm module call it")
)]
pub(crate) mod scan;
#[cfg(not(target_feature = "atomics"))]
mod scrambling;
mod script;
pub(crate) mod solvers;
pub(crate) mod task;
mod task_odd;

pub use rules::board::{Board, BoardError};
pub use rules::cell::Cell;
pub use rules::odd::OddBoard;
pub use rules::packed::{PackedBoard, PackedBoardError};
pub use rules::shape::{Direction, Shape, ShapeError};
pub use rules::slide::TwinSlide;
pub use rules::sliding::Sliding;
pub(crate) use solvers::heuristics::suits;
pub use solvers::heuristics::{PatternTables, estimate};
pub use solvers::space::textbook;

pub use crate::family::Metric;
