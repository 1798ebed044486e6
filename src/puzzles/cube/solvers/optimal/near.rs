//! The near table: every coordinate within seven moves of H, with its exact distance.
//!
//! ```text
//! 125,000 × u64   a Bloom filter of the pairs (coordinate, n) for which the distance is at most n
//!   3,394 × u32   where each row starts among the keys, and where the last one ends
//! 598,132 × u32   keys, ascending within each row
//! 598,132 × u8    their distances
//! ```
//!
//! Searches ask only the filter, in batches. Layers are built from the keys.
//!
//! Where several symmetries fix a row's representative, one position has several keys. The row holds them
//! all, because tables are built by asking what belongs in a row, never where a position goes.

use std::mem;
use std::ops::Range;
use std::sync::Mutex;

use super::coordinate::{Coordinate, Decoder, ENCODER, ROWS};
use super::packed::{Edges, Packed};
use super::shards::canonical_sequences;
use crate::cube::Cube;
use crate::table::{Built, OutOfMemory, Recipe, Spot, Words};

pub const NEAR_DEPTH: u32 = 7;
const ENTRIES: usize = 598_132;
const FILTER_WORDS: usize = 125_000;
const NUMBERS: usize = ROWS + 1 + ENTRIES;
/// The length of the near table.
pub const NEAR_WORDS: usize =
    FILTER_WORDS + (NUMBERS * size_of::<u32>() + ENTRIES).div_ceil(size_of::<u64>());

/// Reads the near table.
#[derive(Clone, Copy)]
pub struct Near<'a> {
    pub filter: &'a [u64],
    starts: &'a [u32],
    keys: &'a [u32],
    distances: &'a [u8],
}

impl<'a> Near<'a> {
    pub fn new(words: &'a Words) -> Near<'a> {
        let (filter, lists) = words.split_at(FILTER_WORDS);
        let (numbers, distances) =
            bytemuck::cast_slice::<u64, u8>(lists).split_at(NUMBERS * size_of::<u32>());
        let (starts, keys) = bytemuck::cast_slice(numbers).split_at(ROWS + 1);
        Near { filter, starts, keys, distances }
    }

    /// The bits of the filter that are set if the coordinate is within `moves` of H.
    #[inline(always)]
    pub fn spot(Coordinate { row, key }: Coordinate, moves: u32) -> Spot {
        let question = u64::from(key) * (NEAR_DEPTH as u64 + 1) + u64::from(moves);
        Spot::hashed(question * ROWS as u64 + u64::from(row), FILTER_WORDS as u32)
    }

    /// The keys of a row, and their distances.
    pub fn row(self, row: usize) -> (&'a [u32], &'a [u8]) {
        let (start, end) = (self.starts[row] as usize, self.starts[row + 1] as usize);
        (&self.keys[start..end], &self.distances[start..end])
    }

    /// The distance to H, or one more than [`NEAR_DEPTH`] for anything farther.
    pub fn distance(self, Coordinate { row, key }: Coordinate) -> u32 {
        let (keys, distances) = self.row(row.into());
        keys.binary_search(&key).map_or(NEAR_DEPTH + 1, |place| distances[place].into())
    }
}

/// Finds the coordinates that a given number of moves take into the near table.
pub struct Reach {
    decoder: Decoder,
    /// Every canonical sequence of that many moves, and the edges of its inverse.
    sequences: Vec<(Packed, Edges)>,
}

impl Reach {
    pub fn new(moves: u32) -> Reach {
        let cubes = canonical_sequences(moves).into_iter().map(|turns| Cube::SOLVED.after(&turns));
        let sequences = cubes.map(|cube| (cube.into(), Packed::from(cube.inverse()).edges)).collect();
        Reach { decoder: Decoder::new(), sequences }
    }

    /// Visits each such key of `row`, perhaps many times, with the distance at which the moves leave it.
    ///
    /// The corners alone say which row a sequence leads to. Every entry there is then brought back by the
    /// same symmetry and the same moves, which together cost two swizzles.
    #[inline(always)]
    pub fn visit(&self, near: Near, row: usize, mut visit: impl FnMut(u32, u8)) {
        let encoder = &*ENCODER;
        for &(there, back) in &self.sequences {
            let class = encoder.class(encoder.representatives[row] * there.corners);
            let view = encoder.views[class.inverse_symmetry as usize].then(back);
            let (keys, distances) = near.row(class.row.into());
            for (&key, &distance) in keys.iter().zip(distances) {
                visit(encoder.key(self.decoder.edges(key), &view), distance);
            }
        }
    }

    /// How many visits `row` gets.
    pub fn visits(&self, near: Near, row: usize) -> usize {
        let encoder = &*ENCODER;
        let class =
            |(there, _): &(Packed, Edges)| encoder.class(encoder.representatives[row] * there.corners);
        self.sequences.iter().map(|sequence| near.row(class(sequence).row.into()).0.len()).sum()
    }
}

/// Builds the near table by breadth-first search: a stage is a depth, a part is a row.
pub fn near_recipe() -> Result<Box<dyn Recipe>, OutOfMemory> {
    let rows: Vec<Mutex<Vec<(u32, u8)>>> = (0..ROWS).map(|_| Mutex::default()).collect();
    let solved = ENCODER.coordinate(Cube::SOLVED.into());
    rows[usize::from(solved.row)].lock().expect(POISONED).push((solved.key, 0));
    Ok(Box::new(NearRecipe { words: Words::zeroed(NEAR_WORDS)?, rows, depth: 0, reach: Reach::new(1) }))
}

const POISONED: &str = "a worker panicked while building the near table";

struct NearRecipe {
    /// The table as far as the depth before.
    words: Words,
    /// The table as far as `depth`.
    rows: Vec<Mutex<Vec<(u32, u8)>>>,
    depth: u32,
    reach: Reach,
}

impl Recipe for NearRecipe {
    fn next_stage(&mut self) -> Option<u32> {
        let lists: &mut [u8] = bytemuck::cast_slice_mut(&mut self.words[FILTER_WORDS..]);
        let (numbers, distances) = lists.split_at_mut(NUMBERS * size_of::<u32>());
        let (starts, keys) = bytemuck::cast_slice_mut::<u8, u32>(numbers).split_at_mut(ROWS + 1);
        let mut end = 0;
        for (row, next_start) in self.rows.iter_mut().zip(&mut starts[1..]) {
            for entry in mem::take(row.get_mut().expect(POISONED)) {
                (keys[end], distances[end]) = entry;
                end += 1;
            }
            *next_start = end as u32;
        }
        self.depth += 1;
        (self.depth <= NEAR_DEPTH).then_some(ROWS as u32)
    }

    fn fill(&self, row: u32) {
        let near = Near::new(&self.words);
        let (keys, distances) = near.row(row as usize);
        let mut entries: Vec<_> = keys.iter().copied().zip(distances.iter().copied()).collect();
        self.reach.visit(near, row as usize, |key, distance| entries.push((key, distance + 1)));
        // Of the entries with one key, the nearest sorts first and stays.
        entries.sort_unstable();
        entries.dedup_by_key(|&mut (key, _)| key);
        entries.shrink_to_fit();
        *self.rows[row as usize].lock().expect(POISONED) = entries;
    }

    fn stage_span(&self) -> Range<f32> {
        // Each depth holds about twelve times as much as the one before.
        let end = 12f32.powi(self.depth as i32 - NEAR_DEPTH as i32);
        end / 12.0..end
    }

    fn finish(mut self: Box<Self>) -> Built {
        let near = Near::new(&self.words);
        let mut counts = vec![0; NEAR_DEPTH as usize + 1];
        let mut filter = vec![0; FILTER_WORDS];
        for row in 0..ROWS as u16 {
            let (keys, distances) = near.row(row.into());
            for (&key, &distance) in keys.iter().zip(distances) {
                counts[usize::from(distance)] += 1;
                for moves in distance.into()..=NEAR_DEPTH {
                    Near::spot(Coordinate { row, key }, moves).set(&mut filter);
                }
            }
        }
        self.words[..FILTER_WORDS].copy_from_slice(&filter);
        Built { words: self.words, depth_counts: vec![counts] }
    }
}
