//! What a board is, how it slides, and how slides are counted.

pub mod board;
pub mod metric;
pub mod packed;
pub mod shape;
pub mod sliding;
