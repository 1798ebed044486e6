//! Numbers a cube by what separates it from the subgroup H, up to the 48 symmetries.
//!
//! In H every corner is untwisted and in its own tetrad, and every edge is unflipped and in its own slice.
//! The distance to H depends only on these, and never exceeds the distance to solved:
//!
//! ```text
//! row     3^7 twists × C(8,4) tetrad patterns = 153,090, in 3,393 classes under symmetry
//! slices  which slice's edge each slot holds: 12! / 4!³ = 34,650
//! flips   of the first eleven slots: 2^11 = 2,048
//!
//! coordinate = (row × 34,688 + slices) × 2,048 + flips
//!                              └────────── key ──────┘
//! ```
//!
//! The key describes the edges as seen through the symmetry that takes the corners to their row's
//! representative.

use std::array;
use std::sync::LazyLock;

use super::packed::{Corners, Edges, FLIP, Packed, TETRAD_SHIFT, TWIST_SHIFT};
use super::simd::Bytes;
use crate::cube::symmetry::{SYMMETRIES, Symmetry};
use crate::cube::{Cube, Cubie, Turn};

pub const ROWS: usize = 3393;
pub const SLICES: usize = 34_650;
/// [`SLICES`] rounded up, so that a row of bits is whole words.
pub const PADDED_SLICES: usize = SLICES.next_multiple_of(64);
pub const FLIP_BITS: u32 = 11;
pub const FLIPS: usize = 1 << FLIP_BITS;

const ROW_KEYS: u64 = (PADDED_SLICES * FLIPS) as u64;
const TWISTS: usize = 3usize.pow(7);

/// The slice of each edge: 0 lies between F and B, 1 between R and L, 2 between U and D.
const SLICE_OF: [u8; 12] = [0, 1, 0, 1, 0, 1, 0, 1, 2, 2, 2, 2];
/// The bits that name each slice in a lane. They lie just under the flip, so doubling brings each to the top.
const SLICE_LABELS: [u8; 3] = [0, FLIP >> 1, FLIP >> 2];
/// Slices are ranked in two halves of six slots, each described by a mask for slice 1 and one for slice 2.
const HALF: u32 = 6;
const HALF_MASK: u32 = (1 << HALF) - 1;
const HALF_PATTERNS: usize = 1 << (2 * HALF);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coordinate(pub u64);

impl Coordinate {
    #[inline(always)]
    pub fn new(row: usize, key: u32) -> Coordinate {
        Coordinate(row as u64 * ROW_KEYS + u64::from(key))
    }

    pub fn row(self) -> usize {
        (self.0 / ROW_KEYS) as usize
    }

    pub fn key(self) -> u32 {
        (self.0 % ROW_KEYS) as u32
    }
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
            labels[edge] = SLICE_LABELS[SLICE_OF[image] as usize] | (flip * FLIP);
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
    /// The rank of slices is the sum of an entry for each half.
    low_ranks: [u16; HALF_PATTERNS],
    high_ranks: [u16; HALF_PATTERNS],
}

pub static ENCODER: LazyLock<Encoder> = LazyLock::new(|| {
    let (representatives, classes) = classify_corners();
    let (low_ranks, high_ranks) = rank_halves();
    let views = SYMMETRIES.each_ref().map(View::new);
    Encoder { representatives, views, classes, low_ranks, high_ranks }
});

impl Encoder {
    #[inline(always)]
    pub fn coordinate(&self, cube: Packed) -> Coordinate {
        let class = self.class(cube.corners);
        Coordinate::new(class.row.into(), self.key(cube.edges, &self.views[class.symmetry as usize]))
    }

    #[inline(always)]
    pub fn class(&self, corners: Corners) -> Class {
        self.classes[corner_index(corners)]
    }

    #[inline(always)]
    pub fn key(&self, edges: Edges, view: &View) -> u32 {
        let seen = (view.labels * edges * view.slots).0;
        let doubled = seen + seen;
        let (flips, ones, twos) = (seen.top_bits(), doubled.top_bits(), (doubled + doubled).top_bits());
        let low = (ones & HALF_MASK) | twos << HALF;
        let high = ones >> HALF | (twos & !HALF_MASK);
        let slices = u32::from(self.low_ranks[low as usize % HALF_PATTERNS])
            + u32::from(self.high_ranks[high as usize % HALF_PATTERNS]);
        slices << FLIP_BITS | (flips % FLIPS as u32)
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

/// Every way to give six slots a slice each: its pattern, and how many slots have slices 1 and 2.
fn halves() -> impl Iterator<Item = (usize, [usize; 2])> {
    (0..HALF_PATTERNS as u32).filter_map(|pattern| {
        let (ones, twos) = (pattern & HALF_MASK, pattern >> HALF);
        let counts = [ones, twos].map(|mask| mask.count_ones() as usize);
        let fits = counts[0] <= 4 && counts[1] <= 4 && counts[0] + counts[1] >= 2;
        (ones & twos == 0 && fits).then_some((pattern as usize, counts))
    })
}

/// A low half is ranked among those with the same counts. A high half starts a run of ranks, one for each
/// low half that completes it. So no bit-extracting instruction is needed, which wasm lacks.
fn rank_halves() -> ([u16; HALF_PATTERNS], [u16; HALF_PATTERNS]) {
    let (mut low_ranks, mut high_ranks) = ([0; HALF_PATTERNS], [0; HALF_PATTERNS]);
    let mut with_counts = [[0; 5]; 5];
    for (pattern, [ones, twos]) in halves() {
        low_ranks[pattern] = with_counts[ones][twos];
        with_counts[ones][twos] += 1;
    }
    let mut ranked = 0;
    for (pattern, [ones, twos]) in halves() {
        high_ranks[pattern] = ranked;
        ranked += with_counts[4 - ones][4 - twos];
    }
    (low_ranks, high_ranks)
}

/// Turns keys back into edges, for building tables: 0.6 MB.
pub struct Decoder {
    slices: Vec<Bytes>,
    flips: Vec<Bytes>,
}

impl Decoder {
    pub fn new() -> Decoder {
        // Any edge of the right slice will do.
        const EDGE_OF_SLICE: [u8; 3] = [0, 1, 8];
        let pieces = |pattern: usize, first_lane: usize| {
            Bytes::new(array::from_fn(|lane| match lane.checked_sub(first_lane) {
                Some(slot @ ..6) => EDGE_OF_SLICE[(pattern >> slot & 1) + 2 * (pattern >> HALF >> slot & 1)],
                _ => 0,
            }))
        };
        let lows: Vec<_> = halves().map(|(pattern, counts)| (pieces(pattern, 0), counts)).collect();
        let mut slices = Vec::with_capacity(SLICES);
        for (pattern, [ones, twos]) in halves() {
            let high = pieces(pattern, HALF as usize);
            let completing = lows.iter().filter(|(_, counts)| *counts == [4 - ones, 4 - twos]);
            slices.extend(completing.map(|&(low, _)| low ^ high));
        }
        let flips = (0..FLIPS as u32).map(|eleven| {
            let twelve = eleven | (eleven.count_ones() % 2) << FLIP_BITS;
            Edges::new(array::from_fn(|slot| Cubie { piece: 0, orientation: (twelve >> slot & 1) as u8 })).0
        });
        Decoder { slices, flips: flips.collect() }
    }

    /// Edges that have this key in the identity's view.
    #[inline(always)]
    pub fn edges(&self, key: u32) -> Edges {
        Edges(self.slices[key as usize / FLIPS] ^ self.flips[key as usize % FLIPS])
    }
}
