//! What a cube is, how it turns, and what makes one illegal.

pub mod assembly;
pub mod check;
pub mod cubies;
pub mod face;
pub mod fill;
pub mod flaw;
pub mod goal;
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
pub mod wide;
