//! Solvers for boards with missing cells, twins, or a goal in which some cells do not matter.

pub mod answer;
mod classes;
pub mod proof;
pub mod space;
mod targets;
#[cfg(test)]
mod tests;
mod tray;

pub use classes::Classes;
pub use tray::Tray;
