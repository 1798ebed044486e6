//! What a cube is, how it turns, and what makes one illegal.

pub mod assembly;
pub mod check;
pub mod cubies;
#[allow(dead_code, reason = "only the rules' wasm module calls it")]
pub mod effort;
pub mod face;
pub mod fill;
pub mod flaw;
pub mod goal;
#[allow(dead_code, reason = "only the rules' wasm module calls it")]
pub mod goal_view;
pub mod metric;
pub mod move_set;
pub mod partial;
pub mod places;
pub mod repair;
pub mod say;
pub mod shuffle;
pub mod slice;
pub mod stage;
pub mod stickers;
pub mod symmetry;
pub mod target;
pub mod turn;
pub mod twist;
pub mod unentered;
#[allow(dead_code, reason = "only the rules' wasm module calls it")]
pub mod wander;
pub mod wide;
