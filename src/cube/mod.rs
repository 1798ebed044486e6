//! The Rubik's Cube: its rules, and the solvers that stand on them.

pub(crate) mod assembly;
mod cubies;
mod face;
mod fill;
pub(crate) mod flaw;
pub(crate) mod korf;
pub(crate) mod layout;
pub(crate) mod notation;
pub(crate) mod optimal;
mod places;
pub(crate) mod read;
mod repair;
#[cfg(any(test, all(target_arch = "wasm32", not(target_feature = "atomics"))))]
pub(crate) mod scan;
pub(crate) mod scramble;
mod space;
mod stickers;
pub(crate) mod symmetry;
mod turn;
pub(crate) mod two_phase;

pub use cubies::Cube;
pub(crate) use cubies::{CORNER_FACES, Cubie, EDGE_FACES};
pub use face::Face;
pub use korf::KorfTables;
pub use space::{estimate, textbook};
pub use stickers::{Stickers, StickersError};
pub use turn::Turn;
