//! Proves that a cube has no shorter solution. `docs/cube-search.md` tells the whole story.
//!
//! Each part stands on those before it:
//!
//! - [`simd`], [`packed`], [`effects`]: cubes and turns in vector registers;
//! - [`coordinate`]: a number for what separates a cube from the subgroup H;
//! - [`near`], [`mod@layer`]: tables of the distance to H, and how they are built;
//! - [`sieve`]: looking up many coordinates at once;
//! - [`endgame`]: the last five moves;
//! - [`search`], [`mod@shards`]: IDA*, and its division among workers.

mod coordinate;
mod effects;
mod endgame;
mod layer;
mod near;
mod packed;
mod search;
mod shards;
mod sieve;
mod simd;
#[cfg(test)]
mod tests;

pub use layer::{Layer, layer_recipe};
pub use near::{NEAR_WORDS, near_recipe};
pub use search::CubeProver;
pub use shards::shards;

const fn layer(depth: u32, megabytes: u32) -> Layer {
    Layer { depth, megabytes }
}

/// The starter tier at first: a layer that takes no noticeable time to build.
pub const STARTER_LAYERS: &[Layer] = &[layer(8, 5)];
/// The starter tier once a proof turns out to be long.
pub const DEEPENED_LAYERS: &[Layer] = &[layer(8, 5), layer(9, 49)];
pub const STANDARD_LAYERS: &[Layer] = &[layer(8, 5), layer(9, 77)];
pub const LARGE_LAYERS: &[Layer] = &[layer(8, 5), layer(9, 49), layer(10, 200)];
pub const HUGE_LAYERS: &[Layer] = &[layer(8, 5), layer(9, 77), layer(10, 970)];
/// Those of every tier, shallowest first.
pub const LAYERS: [Layer; 5] = [layer(8, 5), layer(9, 49), layer(9, 77), layer(10, 200), layer(10, 970)];
