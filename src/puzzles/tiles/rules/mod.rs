//! What a board is, how it slides, and how slides are counted.

pub mod board;
pub mod check;
pub mod goal;
pub mod metric;
pub mod packed;
pub mod say;
pub mod shape;
pub mod slide;
pub mod sliding;
