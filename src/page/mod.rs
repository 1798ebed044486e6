//! The rules that only the page asks for: practice, the choice of a method, and what its links add to a puzzle.

pub mod distances;
pub mod extras;
pub mod grade;
pub mod methods;
#[cfg(test)]
mod tests;
