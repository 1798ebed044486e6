//! Numbers a cube by what separates it from G, the group of half turns, up to the 48 symmetries.
//!
//! The coset G·y is all that is left of `y` if half turns made beforehand cannot be seen. Its distance from G never
//! exceeds the distance of `y` from solved.
//!
//! ```text
//! row   3^7 twists × 420 orders of the corners = 918,540 states, in 19,926 classes
//! key   for each edge slot, a label: the slice of its edge, plus 3 if it is flipped
//!
//!       byte n of a key = label(n) + 6 × label(n + 4) + 36 × label(n + 8)
//! ```
//!
//! A key describes the edges as seen through the symmetry that takes the corners to their row's representative.

use std::sync::LazyLock;

use super::packed::{Corners, Edges, FLIP, Packed};
use super::rows::{Class, ROWS, Rows};
use crate::cube::Cubie;
use crate::cube::rules::symmetry::{SYMMETRIES, Symmetry};
use crate::cube::solvers::simd::Bytes;

pub const LABELS: u8 = 6;

/// By edge.
const SLICES: [u8; 12] = [0, 1, 0, 1, 0, 1, 0, 1, 2, 2, 2, 2];
/// By label: an edge that stands for all four of its slice.
const EDGES: Bytes = Bytes::new([0, 1, 8, FLIP, 1 | FLIP, 8 | FLIP, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coset {
    pub row: u16,
    pub key: u32,
}

impl Coset {
    /// Differs between any two.
    #[inline(always)]
    pub fn number(self) -> u64 {
        u64::from(self.key) * ROWS as u64 + u64::from(self.row)
    }
}

/// A symmetry as it acts on edges: `slices * edges * slots` is their conjugate, with slices for pieces.
pub struct View {
    slices: Edges,
    pub slots: Edges,
    /// What each label becomes, in a slot that `slots` does not flip and in one that it does. Each is given times 1,
    /// 6 and 36, for the three places in a key's byte.
    pub digits: [[Bytes; 3]; 2],
}

impl View {
    fn new(symmetry: &Symmetry) -> View {
        let (mut slices, mut slots) = ([0; 16], [Cubie::default(); 12]);
        for (edge, (image, flip)) in symmetry.edge_images().into_iter().enumerate() {
            slices[edge] = SLICES[image] | (flip * FLIP);
            slots[image] = Cubie { piece: edge as u8, orientation: flip };
        }
        let slices = Edges(Bytes::new(slices));
        let digits = [0, FLIP].map(|flip| {
            let labels = labels_of((slices * Edges(EDGES)).0 ^ Bytes::splat(flip)).lanes();
            [1, LABELS, LABELS * LABELS].map(|weight| Bytes::new(labels.map(|label| label * weight)))
        });
        View { slices, slots: Edges::new(slots), digits }
    }

    #[inline(always)]
    pub fn key(&self, edges: Edges) -> u32 {
        let [first, second, third, _] = labels_of((self.slices * edges * self.slots).0).quarters();
        first + u32::from(LABELS) * (second + u32::from(LABELS) * third)
    }
}

/// Turns the flip into 3. Taking as much from an unflipped lane wraps round to a large byte.
#[inline(always)]
fn labels_of(slices: Bytes) -> Bytes {
    slices.min(slices - Bytes::splat(FLIP - 3))
}

/// The label of each slot. Spare lanes are 0.
#[inline(always)]
pub fn labels(key: u32) -> [u8; 16] {
    // A byte of a key, with its three digits 32 bits apart.
    const SPREAD: [u128; 256] = {
        let (mut spread, mut byte) = ([0; 256], 0);
        while byte < 216 {
            spread[byte as usize] = (byte % 6) | (byte / 6 % 6) << 32 | (byte / 36) << 64;
            byte += 1;
        }
        spread
    };
    let [a, b, c, d] = key.to_le_bytes().map(|byte| SPREAD[usize::from(byte)]);
    (a | b << 8 | c << 16 | d << 24).to_le_bytes()
}

/// The tables behind cosets: 0.6 MB, made once.
pub struct Encoder {
    pub rows: Rows,
    pub views: [View; 48],
}

pub static ENCODER: LazyLock<Encoder> =
    LazyLock::new(|| Encoder { rows: Rows::new(), views: SYMMETRIES.each_ref().map(View::new) });

impl Encoder {
    pub fn coset(&self, cube: Packed) -> Coset {
        self.in_class(cube, self.class(cube.corners))
    }

    /// The coset of a cube whose class is known.
    #[inline(always)]
    pub fn in_class(&self, cube: Packed, class: Class) -> Coset {
        Coset { row: class.row, key: self.views[usize::from(class.symmetry)].key(cube.edges) }
    }

    /// A cube of the coset, but that one edge stands for all four of its slice.
    pub fn member(&self, Coset { row, key }: Coset) -> Packed {
        Packed {
            corners: self.rows.representatives[usize::from(row)],
            edges: Edges(EDGES.swizzle(Bytes::new(labels(key)))),
        }
    }

    /// A row with symmetric corners has up to 48 keys for one class of cosets. This picks one of them.
    pub fn is_least(&self, coset: Coset) -> bool {
        let mut symmetries = self.rows.stabilisers[usize::from(coset.row)];
        if symmetries.is_power_of_two() {
            return true;
        }
        let edges = self.member(coset).edges;
        while symmetries != 0 && self.views[symmetries.trailing_zeros() as usize].key(edges) >= coset.key {
            symmetries &= symmetries - 1;
        }
        symmetries == 0
    }

    #[inline(always)]
    pub fn class(&self, corners: Corners) -> Class {
        self.rows.class(corners)
    }
}
