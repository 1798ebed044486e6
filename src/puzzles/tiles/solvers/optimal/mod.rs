//! Shortest solutions in the single-tile metric, for rectangles of up to 16 cells and the 5×5.
//!
//! Each file stands on those before it:
//!
//! | File | Job |
//! |---|---|
//! | `orders` | numbers the orders of a group's tiles |
//! | `layout` | numbers the entries of a group's table |
//! | `pattern` | reads a group's distance from one bit an entry |
//! | `sets` | splits each board's tiles into groups |
//! | `build` | fills the tables |
//! | `view` | fits any goal to the tables' one goal |
//! | `automaton` | rules out move strings that repeat the effect of others |
//! | `duplicates` | finds those strings |
//! | `shards` | splits an iteration between workers |
//! | `node` | what the search keeps of a board |
//! | `sieve` | looks up a batch of children |
//! | `leads` | keeps an iteration's deepest nodes, for the next to try first |
//! | `prover` | IDA* |
//! | `either_way` | runs it from whichever end is cheaper |

mod automaton;
mod build;
mod duplicates;
mod either_way;
mod layout;
mod leads;
mod node;
mod orders;
mod pattern;
mod prover;
mod sets;
mod sieve;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use automaton::AUTOMATON_WORDS;
pub(crate) use duplicates::automaton_recipe;
pub(crate) use either_way::EitherWay;
pub(crate) use prover::TileProver;
pub(crate) use sets::{ALL, PatternSet, sets_for};
pub(crate) use view::Estimator;
