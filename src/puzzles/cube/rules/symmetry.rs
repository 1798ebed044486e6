//! The 48 ways to rotate or mirror the whole cube. None of them changes a position's distance from solved.

use std::array;
use std::sync::LazyLock;

use crate::cube::rules::cubies::slot_of;
use crate::cube::{CORNER_FACES, Cube, Cubie, EDGE_FACES, Face, Turn};

/// A rotation or reflection, as the place that it gives each face.
#[derive(Debug, PartialEq, Eq)]
pub struct Symmetry {
    faces: [Face; 6],
    mirrors: bool,
    /// For each slot, the slot that it becomes and the place there of its first face.
    corners: [(usize, u8); 8],
    edges: [(usize, u8); 12],
}

/// The identity comes first, and the first 16 keep the U–D axis. Symmetries 16 and 32 are the two rotations
/// about the URF corner.
pub static SYMMETRIES: LazyLock<[Symmetry; 48]> = LazyLock::new(|| array::from_fn(Symmetry::numbered));

impl Symmetry {
    /// Bits 0 to 2 of `number` reverse an axis each, bit 3 swaps the last two axes, the rest cycles all three.
    fn numbered(number: usize) -> Symmetry {
        let faces = Face::ALL.map(|face| {
            let swapped = if number & 8 == 0 { face.axis() } else { (3 - face.axis()) % 3 };
            let side = (face as usize / 3) ^ (number >> face.axis() & 1);
            Face::ALL[(swapped + number / 16) % 3 + 3 * side]
        });
        let image = |face: Face| faces[face as usize];
        const KEEPS_SLOTS: &str = "a symmetry takes slots to slots";
        Symmetry {
            faces,
            mirrors: (number & 15).count_ones() % 2 == 1,
            corners: CORNER_FACES.map(|slot| slot_of(&CORNER_FACES, slot.map(image)).expect(KEEPS_SLOTS)),
            edges: EDGE_FACES.map(|slot| slot_of(&EDGE_FACES, slot.map(image)).expect(KEEPS_SLOTS)),
        }
    }

    pub fn inverse(&self) -> &'static Symmetry {
        let undoes = |other: &&Symmetry| Face::ALL.iter().all(|&face| other.face(self.face(face)) == face);
        SYMMETRIES.iter().find(undoes).expect("the symmetries form a group")
    }

    pub fn face(&self, face: Face) -> Face {
        self.faces[face as usize]
    }

    /// The turn as it looks on the rotated or mirrored cube.
    pub fn turn(&self, turn: Turn) -> Turn {
        let seen = Turn::new(self.face(turn.face()), turn.quarters());
        if self.mirrors { seen.inverse() } else { seen }
    }

    /// The conjugate of `cube`: what its scramble makes once each turn has gone through [`Symmetry::turn`].
    pub fn cube(&self, cube: &Cube) -> Cube {
        Cube { corners: self.corners(cube), edges: self.conjugate(&cube.edges, &self.edges, 2) }
    }

    /// The corners of [`Symmetry::cube`].
    pub(crate) fn corners(&self, cube: &Cube) -> [Cubie; 8] {
        self.conjugate(&cube.corners, &self.corners, 3)
    }

    /// For each edge slot, the slot that it becomes, and 1 if its two faces change places on the way.
    pub(crate) fn edge_images(&self) -> [(usize, u8); 12] {
        self.edges
    }

    /// For each corner slot, the slot that it becomes.
    pub(crate) fn corner_slots(&self) -> [usize; 8] {
        self.corners.map(|(slot, _)| slot)
    }

    pub(crate) fn mirrors(&self) -> bool {
        self.mirrors
    }

    /// This symmetry, and then `next`.
    pub(crate) fn then(&self, next: &Symmetry) -> &'static Symmetry {
        let faces = self.faces.map(|face| next.face(face));
        SYMMETRIES.iter().find(|both| both.faces == faces).expect("the symmetries form a group")
    }

    /// The place in [`SYMMETRIES`].
    pub(crate) fn number(&self) -> usize {
        SYMMETRIES.iter().position(|other| other.faces == self.faces).expect("every symmetry is listed")
    }

    fn conjugate<const N: usize>(
        &self,
        cubies: &[Cubie; N],
        slots: &[(usize, u8); N],
        sides: u8,
    ) -> [Cubie; N] {
        let mut seen = *cubies;
        for (cubie, &(slot, slot_shift)) in cubies.iter().zip(slots) {
            let (piece, piece_shift) = slots[cubie.piece as usize];
            let turned = if self.mirrors { sides - cubie.orientation } else { cubie.orientation };
            seen[slot] = Cubie {
                piece: piece as u8,
                orientation: (slot_shift + turned + sides - piece_shift) % sides,
            };
        }
        seen
    }
}

/// The symmetries, other than doing nothing, that leave `cube` as it is.
pub fn own_symmetries(cube: Cube) -> impl Iterator<Item = &'static Symmetry> {
    SYMMETRIES[1..].iter().filter(move |symmetry| symmetry.cube(&cube) == cube)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn conjugation_respects_turns_and_can_be_undone() {
        let cube = Cube::random(&mut Pcg64::seed_from_u64(2));
        for symmetry in SYMMETRIES.iter() {
            assert_eq!(symmetry.inverse().cube(&symmetry.cube(&cube)), cube);
            for turn in Turn::ALL {
                assert_eq!(symmetry.cube(&(cube * turn)), symmetry.cube(&cube) * symmetry.turn(turn));
            }
        }
    }

    #[test]
    fn the_first_sixteen_keep_the_vertical_axis() {
        for (number, symmetry) in SYMMETRIES.iter().enumerate() {
            assert_eq!(symmetry.face(Face::U).axis() == 0, number < 16);
            assert!(!SYMMETRIES[..number].contains(symmetry));
        }
    }
}
