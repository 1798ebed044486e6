//! Boards and their moves as text.

pub mod notation;
pub mod read;
