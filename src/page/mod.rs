//! The rules that only the page asks for: the choice of a method, and what its links add to a puzzle.

pub mod extras;
pub mod methods;
#[cfg(test)]
mod tests;
