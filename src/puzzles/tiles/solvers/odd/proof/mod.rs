//! Proofs for odd boards: by the ordinary board's prover where there is an exact tray, and else by IDA* with pattern
//! databases that are built for the goal.

mod parked;
mod patterns;
mod prover;
mod recipe;

pub use parked::ParkedProver;
pub use patterns::Patterns;
pub use prover::OddProver;
