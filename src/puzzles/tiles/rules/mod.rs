//! What a board is, how it slides, and how slides are counted.

pub mod board;
pub mod cell;
pub mod check;
pub mod floor;
pub mod goal;
pub mod metric;
pub mod odd;
pub mod packed;
pub mod reach;
pub mod say;
pub mod shape;
pub mod slide;
pub mod sliding;
