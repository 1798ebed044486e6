//! The six ways to pose one cube to the search: each axis upright, as given and inverted.

use super::moves::UPRIGHT_SYMMETRIES;
use crate::cube::rules::metric::canonical;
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
        // Turns of one face may meet where the phases do.
        let back = self.rotation.inverse();
        canonical(solution.into_iter().map(|turn| back.turn(turn)))
    }
}
