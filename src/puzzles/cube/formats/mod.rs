//! Cubes and their moves as text.

pub mod layout;
pub mod notation;
pub mod read;
pub mod scramble;
