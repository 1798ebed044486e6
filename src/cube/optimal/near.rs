//! The near table: every coordinate within seven moves of H, with its exact distance.
//!
//! ```text
//! 3,394 × u32   where each row starts among the entries, and where the last one ends
//! entries, u32  [ key: 27 bits | distance: 3 bits ], ascending within each row
//! ```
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
use crate::table::{Built, OutOfMemory, Recipe, Words};

pub const NEAR_DEPTH: u32 = 7;
const ENTRIES: usize = 598_132;
/// The length of the near table.
pub const NEAR_WORDS: usize = (ROWS + 1 + ENTRIES).div_ceil(2);

const DISTANCE_BITS: u32 = 3;

fn entry(key: u32, distance: u32) -> u32 {
    key << DISTANCE_BITS | distance
}

fn key_of(entry: u32) -> u32 {
    entry >> DISTANCE_BITS
}

fn distance_of(entry: u32) -> u32 {
    entry % (1 << DISTANCE_BITS)
}

/// Reads the near table.
#[derive(Clone, Copy)]
pub struct Near<'a> {
    starts: &'a [u32],
    entries: &'a [u32],
}

impl<'a> Near<'a> {
    pub fn new(words: &'a Words) -> Near<'a> {
        let (starts, entries) = bytemuck::cast_slice(words).split_at(ROWS + 1);
        Near { starts, entries }
    }

    fn row(self, row: usize) -> &'a [u32] {
        &self.entries[self.starts[row] as usize..self.starts[row + 1] as usize]
    }

    /// The distance to H, or one more than [`NEAR_DEPTH`] for anything farther.
    pub fn distance(self, coordinate: Coordinate) -> u32 {
        let row = self.row(coordinate.row());
        row.binary_search_by_key(&coordinate.key(), |&entry| key_of(entry))
            .map_or(NEAR_DEPTH + 1, |place| distance_of(row[place]))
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
    pub fn visit(&self, near: Near, row: usize, mut visit: impl FnMut(u32, u32)) {
        let encoder = &*ENCODER;
        for &(there, back) in &self.sequences {
            let class = encoder.class(encoder.representatives[row] * there.corners);
            let view = encoder.views[class.inverse_symmetry as usize].then(back);
            for &entry in near.row(class.row.into()) {
                visit(encoder.key(self.decoder.edges(key_of(entry)), &view), distance_of(entry));
            }
        }
    }
}

/// Builds the near table by breadth-first search: a stage is a depth, a part is a row.
pub fn near_recipe() -> Result<Box<dyn Recipe>, OutOfMemory> {
    let rows: Vec<Mutex<Vec<u32>>> = (0..ROWS).map(|_| Mutex::default()).collect();
    let solved = ENCODER.coordinate(Cube::SOLVED.into());
    rows[solved.row()].lock().expect(POISONED).push(entry(solved.key(), 0));
    Ok(Box::new(NearRecipe { words: Words::zeroed(NEAR_WORDS)?, rows, depth: 0, reach: Reach::new(1) }))
}

const POISONED: &str = "a worker panicked while building the near table";

struct NearRecipe {
    /// The table as far as the depth before.
    words: Words,
    /// The table as far as `depth`.
    rows: Vec<Mutex<Vec<u32>>>,
    depth: u32,
    reach: Reach,
}

impl Recipe for NearRecipe {
    fn next_stage(&mut self) -> Option<u32> {
        let (starts, entries) = bytemuck::cast_slice_mut::<u64, u32>(&mut self.words).split_at_mut(ROWS + 1);
        let mut end = 0;
        for (row, next_start) in self.rows.iter_mut().zip(&mut starts[1..]) {
            let row = mem::take(row.get_mut().expect(POISONED));
            entries[end..][..row.len()].copy_from_slice(&row);
            end += row.len();
            *next_start = end as u32;
        }
        self.depth += 1;
        (self.depth <= NEAR_DEPTH).then_some(ROWS as u32)
    }

    fn fill(&self, row: u32) {
        let near = Near::new(&self.words);
        let mut entries = near.row(row as usize).to_vec();
        self.reach.visit(near, row as usize, |key, distance| entries.push(entry(key, distance + 1)));
        // Of the entries with one key, the nearest sorts first and stays.
        entries.sort_unstable();
        entries.dedup_by_key(|entry| key_of(*entry));
        entries.shrink_to_fit();
        *self.rows[row as usize].lock().expect(POISONED) = entries;
    }

    fn stage_span(&self) -> Range<f32> {
        // Each depth holds about twelve times as much as the one before.
        let end = 12f32.powi(self.depth as i32 - NEAR_DEPTH as i32);
        end / 12.0..end
    }

    fn finish(self: Box<Self>) -> Built {
        let near = Near::new(&self.words);
        let mut counts = vec![0; NEAR_DEPTH as usize + 1];
        for &entry in (0..ROWS).flat_map(|row| near.row(row)) {
            counts[distance_of(entry) as usize] += 1;
        }
        Built { words: self.words, depth_counts: vec![counts] }
    }
}
