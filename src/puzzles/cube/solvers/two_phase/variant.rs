//! The six ways to pose one cube to the search: each axis upright, as given and inverted.

use super::moves::UPRIGHT_SYMMETRIES;
use crate::cube::rules::symmetry::{SYMMETRIES, Symmetry};
use crate::cube::{Cube, Turn};

pub struct Variant {
    pub cube: Cube,
    rotation: &'static Symmetry,
    is_inverse: bool,
}

impl Variant {
    /// Leaves out any variant whose search would only mirror an earlier one's.
    pub fn distinct(cube: Cube) -> Vec<Variant> {
        let mut variants: Vec<Variant> = Vec::new();
        for (posed, is_inverse) in [(cube, false), (cube.inverse(), true)] {
            for rotation in SYMMETRIES.iter().step_by(UPRIGHT_SYMMETRIES) {
                let cube = rotation.cube(&posed);
                let mut images = SYMMETRIES[..UPRIGHT_SYMMETRIES].iter().map(|symmetry| symmetry.cube(&cube));
                if !images.any(|image| variants.iter().any(|earlier| earlier.cube == image)) {
                    variants.push(Variant { cube, rotation, is_inverse });
                }
            }
        }
        variants
    }

    /// Turns a solution of this variant into one of the cube as given.
    pub fn restore(&self, mut solution: Vec<Turn>) -> Vec<Turn> {
        if self.is_inverse {
            solution = solution.into_iter().rev().map(Turn::inverse).collect();
        }
        let back = self.rotation.inverse();
        merged(solution.into_iter().map(|turn| back.turn(turn)))
    }
}

/// Joins turns of one face that only the opposite face separates, as can happen where the phases meet.
pub fn merged(turns: impl Iterator<Item = Turn>) -> Vec<Turn> {
    let mut merged: Vec<Turn> = Vec::new();
    for turn in turns {
        let face = turn.face();
        let mut commuting = merged.iter().rev().take_while(|earlier| earlier.face().axis() == face.axis());
        let earlier = commuting.position(|earlier| earlier.face() == face);
        let quarters =
            turn.quarters() + earlier.map_or(0, |back| merged.remove(merged.len() - 1 - back).quarters());
        if quarters != 4 {
            merged.push(Turn::new(face, quarters % 4));
        }
    }
    merged
}
