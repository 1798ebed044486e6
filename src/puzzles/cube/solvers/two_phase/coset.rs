//! What phase one sees of a cube: its coset of the subgroup, one of 2,187 × 2,048 × 495 = 2,217,093,120.

use super::coordinates::{FLIP, SLICE, TWIST};
use super::moves::{Moves, Turned};
use crate::cube::{Cube, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coset {
    pub twist: u16,
    pub flip: u16,
    pub slice: u16,
}

impl Coset {
    pub const SUBGROUP: Coset = Coset { twist: 0, flip: 0, slice: 0 };

    pub fn of(cube: &Cube) -> Coset {
        Coset { twist: (TWIST.read)(cube), flip: (FLIP.read)(cube), slice: (SLICE.read)(cube) }
    }

    /// The twist in 12 bits, the flip in 11 and the slice in 9.
    #[inline]
    pub fn key(self) -> u32 {
        u32::from(self.twist) << (11 + 9) | u32::from(self.flip) << 9 | u32::from(self.slice)
    }

    #[inline]
    pub fn after(self, turn: Turn, moves: &Moves) -> Coset {
        Coset {
            twist: moves.twist_turned[usize::from(self.twist)][turn.index()],
            flip: moves.flip_turned[usize::from(self.flip)][turn.index()],
            slice: moves.slice_turned[usize::from(self.slice)][turn.index()],
        }
    }

    /// The key after each turn. Whole rows at once become vector instructions.
    #[inline]
    pub fn child_keys(self, moves: &Moves) -> Turned<u32> {
        let mut keys = [0; _];
        for (key, turn) in keys.iter_mut().zip(&Turn::ALL) {
            *key = self.after(*turn, moves).key();
        }
        keys
    }

    /// The first of [`Coset::reductions`].
    #[inline]
    pub fn reduced(self, moves: &Moves) -> Coset {
        let [least, symmetries] = moves.least_twists[usize::from(self.twist)];
        self.image(least, symmetries, moves)
    }

    /// The images that have the least twist: one, unless the twist is symmetric.
    pub fn reductions(self, moves: &Moves) -> impl Iterator<Item = Coset> {
        let [least, symmetries] = moves.least_twists[usize::from(self.twist)];
        let without_first = |&set: &u16| Some(set & (set - 1)).filter(|&rest| rest != 0);
        std::iter::successors(Some(symmetries), without_first).map(move |set| self.image(least, set, moves))
    }

    /// The image under the first of `symmetries`, whose twist is known.
    #[inline]
    fn image(self, twist: u16, symmetries: u16, moves: &Moves) -> Coset {
        let symmetry = symmetries.trailing_zeros() as usize;
        let flip = moves.flip_image(self.flip, self.slice, symmetry);
        Coset { twist, flip, slice: moves.slice_images[usize::from(self.slice)][symmetry] }
    }
}
