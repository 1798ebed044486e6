//! A cube in two vector registers, so that a turn is two swizzles.
//!
//! Lane `i` says what slot `i` holds. Spare lanes hold their own number, as if they were solved slots.
//!
//! ```text
//!            bit   7    6   5   4     3      2  1  0
//! edge lane      flip   .   .   .   [     piece     ]
//! corner lane      .    .  [twist]   .    [  piece  ]
//! ```

use std::array;
use std::ops::Mul;

use crate::cube::solvers::simd::Bytes;
use crate::cube::{Cube, Cubie};

pub const FLIP: u8 = 1 << 7;
pub const TWIST_SHIFT: u32 = 4;

const EDGE_PIECE: Bytes = Bytes::splat(0b1111);
const CORNER_PIECE: Bytes = Bytes::splat(0b111);
const TWIST: Bytes = Bytes::splat(0b11 << TWIST_SHIFT);
const FULL_TWIST: Bytes = Bytes::splat(3 << TWIST_SHIFT);

#[derive(Clone, Copy)]
pub struct Edges(pub Bytes);

#[derive(Clone, Copy)]
pub struct Corners(pub Bytes);

/// As with [`Cube`], `a * b` is `a` followed by `b`.
#[derive(Clone, Copy)]
pub struct Packed {
    pub corners: Corners,
    pub edges: Edges,
}

impl Edges {
    pub fn new(cubies: [Cubie; 12]) -> Edges {
        Edges(lanes(cubies.map(|edge| edge.piece | (edge.orientation * FLIP))))
    }
}

impl Corners {
    pub fn new(cubies: [Cubie; 8]) -> Corners {
        Corners(lanes(cubies.map(|corner| corner.piece | corner.orientation << TWIST_SHIFT)))
    }

    /// With the twists of the `chosen` lanes doubled, which turns them the other way.
    #[inline(always)]
    pub fn reversed(self, chosen: Bytes) -> Corners {
        let sum = self.0 + (self.0 & chosen & TWIST);
        Corners(sum.min(sum - FULL_TWIST))
    }
}

fn lanes<const N: usize>(slots: [u8; N]) -> Bytes {
    Bytes::new(array::from_fn(|lane| slots.get(lane).copied().unwrap_or(lane as u8)))
}

impl Packed {
    pub fn is_solved(self) -> bool {
        let solved = Packed::from(Cube::SOLVED);
        (self.corners.0.low_half(), self.edges.0.lanes())
            == (solved.corners.0.low_half(), solved.edges.0.lanes())
    }
}

impl From<Cube> for Packed {
    fn from(cube: Cube) -> Packed {
        Packed { corners: Corners::new(cube.corners), edges: Edges::new(cube.edges) }
    }
}

impl Mul for Edges {
    type Output = Edges;

    /// Only the flip and the piece of `next` are read, so the lanes of `self` may hold any labels.
    #[inline(always)]
    fn mul(self, next: Edges) -> Edges {
        Edges(self.0.swizzle(next.0 & EDGE_PIECE) ^ (next.0 & Bytes::splat(FLIP)))
    }
}

impl Mul for Corners {
    type Output = Corners;

    #[inline(always)]
    fn mul(self, next: Corners) -> Corners {
        let sum = self.0.swizzle(next.0 & CORNER_PIECE) + (next.0 & TWIST);
        // Modulo 3: taking a full twist from a smaller one wraps round to a large byte.
        Corners(sum.min(sum - FULL_TWIST))
    }
}

impl Mul for Packed {
    type Output = Packed;

    #[inline(always)]
    fn mul(self, next: Packed) -> Packed {
        Packed { corners: self.corners * next.corners, edges: self.edges * next.edges }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn packed_cubes_multiply_as_plain_ones_do() {
        let mut rng = Pcg64::seed_from_u64(1);
        for _ in 0..500 {
            let (a, b) = (Cube::random(&mut rng), Cube::random(&mut rng));
            let (packed, plain) = (Packed::from(a) * Packed::from(b), Packed::from(a * b));
            assert_eq!(packed.edges.0.lanes(), plain.edges.0.lanes());
            assert_eq!(packed.corners.0.low_half(), plain.corners.0.low_half());
        }
    }
}
