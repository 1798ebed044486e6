//! What a 2×2×2 is, how it turns, and what makes one illegal.

pub mod check;
pub mod corners;
mod flaw;
mod repair;
pub mod say;
mod schemes;
pub mod stickers;
