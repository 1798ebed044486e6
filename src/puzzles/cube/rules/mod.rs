//! What a cube is, how it turns, and what makes one illegal.

pub mod assembly;
pub mod check;
pub mod cubies;
pub mod face;
pub mod fill;
pub mod flaw;
pub mod metric;
pub mod places;
pub mod repair;
pub mod say;
pub mod slice;
pub mod stickers;
pub mod symmetry;
pub mod turn;
