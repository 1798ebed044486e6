//! The Rubik's Cube: its rules, and the solvers that stand on them.

mod by_hand;
pub(crate) mod family;
pub(crate) mod formats;
pub(crate) mod rules;
#[cfg(any(test, feature = "cli", feature = "wasm-scanner"))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has a camera"))]
pub(crate) mod scan;
#[cfg(not(target_feature = "atomics"))]
mod scrambling;
mod script;
pub(crate) mod solvers;
pub(crate) mod task;
pub(crate) mod task_under_rules;
#[cfg(test)]
mod tests;

pub use rules::cubies::Cube;
pub(crate) use rules::cubies::{CORNER_FACES, Cubie, EDGE_FACES};
pub use rules::face::Face;
pub use rules::partial::PartialGoal;
pub use rules::slice::SliceTurn;
pub use rules::stickers::{Stickers, StickersError};
pub use rules::turn::Turn;
pub use rules::wide::WideTurn;
pub use solvers::korf::KorfTables;
pub use solvers::space::{estimate, textbook};
