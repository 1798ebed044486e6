//! Proves that a cube has no shorter solution, in any metric. `docs/cube-search.md` has an outline.
//!
//! Each part stands on those before it:
//!
//! | Files | Job |
//! |---|---|
//! | `packed`, `effects` | cubes and moves in vector registers |
//! | `orders`, `rows`, `coset` | number what separates a cube from G, the group of half turns |
//! | `ball`, `way`, `keys`, `deepen` | the cosets near G: their table, moving a list of them, and building it |
//! | `sieve`, `stacks`, `endgame`, `search` | IDA*, in batches |
//! | `join` | meets in the middle, for the lengths that IDA* is too slow for |
//! | `prover` | chooses between the two, and splits a length into shards |
//! | `free_turns` | one prover after another, for the cubes that free U turns make |

mod ball;
mod coset;
mod deepen;
mod effects;
mod endgame;
mod free_turns;
mod join;
mod keys;
mod orders;
mod packed;
mod prover;
mod rows;
mod search;
mod sieve;
mod stacks;
#[cfg(test)]
mod tests;
mod way;

pub use ball::{Ball, Balls, Extent};
pub use deepen::recipe;
pub use free_turns::{FreeTurnProver, FreeTurns};
pub use prover::{CubeProver, Proof};
