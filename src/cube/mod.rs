//! The Rubik's Cube: its rules, and the solvers that stand on them.

mod cubies;
mod face;
pub(crate) mod optimal;
pub mod symmetry;
mod turn;
pub(crate) mod two_phase;

pub use cubies::{CORNER_FACES, Cube, Cubie, EDGE_FACES};
pub use face::Face;
pub use turn::Turn;
