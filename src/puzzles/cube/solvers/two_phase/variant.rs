//! The six ways to pose one cube to the search: each axis upright, as given and inverted.

use super::moves::UPRIGHT_SYMMETRIES;
use super::turn_set::TurnSet;
use crate::cube::rules::metric::canonical;
use crate::cube::rules::symmetry::{SYMMETRIES, Symmetry};
use crate::cube::{Cube, Turn};

pub struct Variant {
    pub cube: Cube,
    /// The turns that a solution may use, as this variant sees them. They hold their own inverses.
    pub allowed: TurnSet,
    rotation: &'static Symmetry,
    is_inverse: bool,
}

impl Variant {
    /// Leaves out any variant whose search would only mirror an earlier one's. The first is the cube as given.
    pub fn distinct(cube: Cube, allowed: TurnSet) -> Vec<Variant> {
        let mut variants: Vec<Variant> = Vec::new();
        for (posed, is_inverse) in [(cube, false), (cube.inverse(), true)] {
            for rotation in SYMMETRIES.iter().step_by(UPRIGHT_SYMMETRIES) {
                let (cube, allowed) = (rotation.cube(&posed), allowed.image(rotation));
                let is_mirrored = |symmetry: &Symmetry| {
                    let image = symmetry.cube(&cube);
                    variants
                        .iter()
                        .any(|earlier| earlier.cube == image && earlier.allowed == allowed.image(symmetry))
                };
                if !SYMMETRIES[..UPRIGHT_SYMMETRIES].iter().any(is_mirrored) {
                    variants.push(Variant { cube, allowed, rotation, is_inverse });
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
        // Turns of one face may meet where the phases do. What they merge into is allowed if they are.
        let back = self.rotation.inverse();
        canonical(solution.into_iter().map(|turn| back.turn(turn)))
    }
}
