//! The searches. They turn only U, R and F, so the anchor stays at home and 7! × 3⁶ = 3,674,160 positions are left.

pub mod ball;
pub mod prover;
pub mod space;

use crate::cube::Turn;

/// `U U2 U' R R2 R' F F2 F'`
pub const TURNS: &[Turn] = Turn::ALL.split_at(9).0;
