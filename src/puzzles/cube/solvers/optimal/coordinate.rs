//! Numbers a cube by what separates it from the subgroup H, up to the 48 symmetries.
//!
//! In H every corner is untwisted and in its own tetrad, and every edge is unflipped and in its own slice.
//! The distance to H depends only on these, and never exceeds the distance to solved:
//!
//! ```text
//! row   3^7 twists × C(8,4) tetrad patterns = 153,090 states of the corners, in 3,393 classes
//!
//!       30          22 21          11 10           0
//! key  [  equator     |    flips     |    middle    ]
//!
//!       equator   which four slots hold the edges that lie between U and D: a rank, under C(12,4) = 495
//!       flips     a bit for each of the first eleven slots, which settle the twelfth
//!       middle    likewise, whether the slot holds an edge that lies between R and L
//! ```
//!
//! The key describes the edges as seen through the symmetry that takes the corners to their row's
//! representative. Of its 2^31 values, 495 × 2,048 × C(8,4) = 70,963,200 occur.

use std::array;
use std::sync::LazyLock;

use super::packed::{Corners, Edges, FLIP, Packed, TETRAD_SHIFT, TWIST_SHIFT};
use super::simd::Bytes;
use crate::cube::rules::symmetry::{SYMMETRIES, Symmetry};
use crate::cube::{Cube, Cubie, Turn};

pub const ROWS: usize = 3393;
pub const EQUATORS: u32 = 495;
/// The width of the flips, and of the middle.
pub const MASK_BITS: u32 = 11;

const MASKS: u32 = 1 << MASK_BITS;
const SLOT_SETS: usize = 1 << 12;
const TWISTS: usize = 3usize.pow(7);

/// These bits lie just under the flip, so doubling a lane brings each to the top in turn.
const EQUATOR: u8 = FLIP >> 1;
const MIDDLE: u8 = FLIP >> 2;
/// By edge. The third slice needs no label.
const SLICE_LABELS: [u8; 12] =
    [0, MIDDLE, 0, MIDDLE, 0, MIDDLE, 0, MIDDLE, EQUATOR, EQUATOR, EQUATOR, EQUATOR];
const MIDDLE_EDGE: u8 = 1;
const EQUATOR_EDGE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinate {
    pub row: u16,
    pub key: u32,
}

/// Where a state of the corners belongs.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Class {
    pub row: u16,
    /// Takes the corners to the row's representative.
    pub symmetry: u8,
    /// Takes them back.
    pub inverse_symmetry: u8,
}

/// A symmetry as it acts on edges: `labels * edges * slots` is their conjugate, with slices for pieces.
#[derive(Clone, Copy)]
pub struct View {
    labels: Edges,
    slots: Edges,
}

impl View {
    fn new(symmetry: &Symmetry) -> View {
        let images = symmetry.edge_images();
        let mut labels = [0; 16];
        let mut slots = [Cubie::default(); 12];
        for (edge, (image, flip)) in images.into_iter().enumerate() {
            labels[edge] = SLICE_LABELS[image] | (flip * FLIP);
            slots[image] = Cubie { piece: edge as u8, orientation: flip };
        }
        View { labels: Edges(Bytes::new(labels)), slots: Edges::new(slots) }
    }

    /// This view, and then `turns`.
    pub fn then(self, turns: Edges) -> View {
        View { slots: self.slots * turns, ..self }
    }
}

/// The small tables behind coordinates: 1.2 MB, made once.
pub struct Encoder {
    /// One cube of each row, nearest to H first.
    pub representatives: Vec<Corners>,
    pub views: [View; 48],
    /// By [`corner_index`].
    classes: Vec<Class>,
    /// By the set of slots, one bit each.
    equator_ranks: [u16; SLOT_SETS],
}

pub static ENCODER: LazyLock<Encoder> = LazyLock::new(|| {
    let (representatives, classes) = classify_corners();
    let mut equator_ranks = [0; SLOT_SETS];
    (0..).zip(equators()).for_each(|(rank, slots)| equator_ranks[slots as usize] = rank);
    let views = SYMMETRIES.each_ref().map(View::new);
    Encoder { representatives, views, classes, equator_ranks }
});

impl Encoder {
    pub fn coordinate(&self, cube: Packed) -> Coordinate {
        self.in_class(cube, self.class(cube.corners))
    }

    /// The coordinate of a cube whose class is known.
    #[inline(always)]
    pub fn in_class(&self, cube: Packed, class: Class) -> Coordinate {
        Coordinate { row: class.row, key: self.key(cube.edges, &self.views[class.symmetry as usize]) }
    }

    #[inline(always)]
    pub fn class(&self, corners: Corners) -> Class {
        self.classes[corner_index(corners)]
    }

    #[inline(always)]
    pub fn key(&self, edges: Edges, view: &View) -> u32 {
        let seen = (view.labels * edges * view.slots).0;
        let doubled = seen + seen;
        let equator = u32::from(self.equator_ranks[doubled.top_bits() as usize % SLOT_SETS]);
        let (flips, middle) = (seen.top_bits() % MASKS, (doubled + doubled).top_bits() % MASKS);
        (equator << MASK_BITS | flips) << MASK_BITS | middle
    }
}

/// `tetrad pattern × 3^7 + twists`, both of the first seven slots, which settle the eighth.
#[inline(always)]
fn corner_index(corners: Corners) -> usize {
    const SEVEN_LANES: u64 = 0x0001_0101_0101_0101;
    const EVEN_LANES: u64 = 0x00ff_00ff_00ff_00ff;
    // Multiplying by these sums the lanes, each with its weight, into the top lane.
    const POWERS_OF_2: u64 = u64::from_be_bytes([1, 2, 4, 8, 16, 32, 64, 128]);
    const POWERS_OF_9: u64 = 1 << 48 | 9 << 32 | 81 << 16 | 729;

    let lanes = corners.0.low_half();
    let tetrads = (lanes >> TETRAD_SHIFT & SEVEN_LANES).wrapping_mul(POWERS_OF_2) >> 56;
    let digits = (lanes >> TWIST_SHIFT) & (SEVEN_LANES * 0b11);
    let twists = ((digits + 3 * (digits >> 8)) & EVEN_LANES).wrapping_mul(POWERS_OF_9) >> 48;
    tetrads as usize * TWISTS + twists as usize
}

/// Walks outwards from solved. The first cube met of each class becomes its representative.
fn classify_corners() -> (Vec<Corners>, Vec<Class>) {
    let inverses = SYMMETRIES.each_ref().map(|symmetry| symmetry.inverse().number());
    let mut classes = vec![Class::default(); TWISTS << 7];
    let mut cubes = vec![Cube::SOLVED];
    // Solved is alone in row 0, so anywhere else that row means "not met yet".
    let solved = corner_index(Corners::new(Cube::SOLVED.corners));
    let turns = Turn::ALL.map(|turn| Corners::new(Cube::from(turn).corners));
    for parent in 0..ROWS {
        let corners = Corners::new(cubes[parent].corners);
        for turn in Turn::ALL {
            let index = corner_index(corners * turns[turn.index()]);
            if index == solved || classes[index].row != 0 {
                continue;
            }
            let (cube, row) = (cubes[parent] * turn, cubes.len() as u16);
            cubes.push(cube);
            for (number, symmetry) in SYMMETRIES.iter().enumerate().rev() {
                classes[corner_index(Corners::new(symmetry.corners(&cube)))] =
                    Class { row, symmetry: inverses[number] as u8, inverse_symmetry: number as u8 };
            }
        }
    }
    (cubes.iter().map(|cube| Corners::new(cube.corners)).collect(), classes)
}

/// Every set of four edge slots, in the order of their ranks.
fn equators() -> impl Iterator<Item = u32> {
    (0..SLOT_SETS as u32).filter(|slots| slots.count_ones() == 4)
}

/// Turns keys back into edges, for building tables.
pub struct Decoder {
    /// By rank: an equator edge in those slots, and in the others edge 0, of the unlabelled slice.
    equators: Vec<Bytes>,
    /// By eleven bits: all ones in those lanes, and in the twelfth if that makes their number even.
    masks: Vec<Bytes>,
}

impl Decoder {
    pub fn new() -> Decoder {
        let lanes = |slots: u32| Bytes::new(array::from_fn(|lane| (slots >> lane & 1) as u8 * u8::MAX));
        let blank = Edges::new([Cubie::default(); 12]).0;
        Decoder {
            equators: equators().map(|slots| blank ^ (lanes(slots) & Bytes::splat(EQUATOR_EDGE))).collect(),
            masks: (0..MASKS).map(|slots| lanes(slots | (slots.count_ones() % 2) << MASK_BITS)).collect(),
        }
    }

    /// Edges that have this key in the identity's view. One edge stands for all four of its slice.
    #[inline(always)]
    pub fn edges(&self, key: u32) -> Edges {
        let flips = self.masks[((key >> MASK_BITS) % MASKS) as usize] & Bytes::splat(FLIP);
        let middle = self.masks[(key % MASKS) as usize] & Bytes::splat(MIDDLE_EDGE);
        Edges(self.equators[(key >> (2 * MASK_BITS)) as usize] ^ flips ^ middle)
    }
}
