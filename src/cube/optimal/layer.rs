//! A layer answers one question in one bit: might this coordinate be within `depth` moves of H?
//!
//! A bit for every coordinate would take 30 GB, so the 2,048 flips share a few buckets, and a bucket's bit is
//! set if any of its coordinates is that near. A clear bit is therefore a proof, and a set bit only a maybe.
//!
//! ```text
//! bit  = coordinate × buckets / 2,048 = (row × 34,688 + slices) × buckets + bucket
//! size = 3,393 × 34,688 bits = 14.7 MB for each bucket
//! ```

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::coordinate::{Coordinate, FLIP_BITS, PADDED_SLICES, ROWS};
use super::near::{NEAR_DEPTH, Near, Reach};
use super::simd;
use crate::table::{Built, OutOfMemory, Recipe, SharedWords, Words};

/// Which layer a table is. More buckets cost memory and prune more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layer {
    /// From 8 to 10.
    pub depth: u32,
    pub buckets: u32,
}

impl Layer {
    /// The length of the table.
    pub const fn words(self) -> usize {
        ROWS * self.row_words()
    }

    const fn row_words(self) -> usize {
        PADDED_SLICES / 64 * self.buckets as usize
    }

    /// The byte that holds a coordinate's bit, and the bit's place in it.
    #[inline(always)]
    fn locate(self, coordinate: Coordinate) -> (usize, u32) {
        let bit = (coordinate.0 * u64::from(self.buckets)) >> FLIP_BITS;
        ((bit / 8) as usize, (bit % 8) as u32)
    }

    #[inline(always)]
    pub(super) fn admits(self, table: &[u8], coordinate: Coordinate) -> bool {
        let (byte, bit) = self.locate(coordinate);
        table[byte] >> bit & 1 == 1
    }

    #[inline(always)]
    pub(super) fn prefetch(self, table: &[u8], coordinate: Coordinate) {
        simd::prefetch(table.as_ptr().wrapping_add(self.locate(coordinate).0));
    }
}

/// Builds a layer from the near table alone, a row at a time, so that every write stays in the cache.
///
/// Sequences of exactly `depth - 7` moves find every nearer coordinate too: they either begin its shortest
/// way to H, or are longer than that way and so cannot lead out of the near table.
pub fn layer_recipe(near: Arc<Words>, layer: Layer) -> Result<Box<dyn Recipe>, OutOfMemory> {
    assert!(matches!(layer.depth, 8..=10) && layer.buckets > 0, "there is no {layer:?}");
    let words = Words::zeroed(layer.words())?.into();
    let reach = Reach::new(layer.depth - NEAR_DEPTH);
    Ok(Box::new(LayerRecipe { layer, near, reach, words, bits_set: 0.into(), begun: false }))
}

struct LayerRecipe {
    layer: Layer,
    near: Arc<Words>,
    reach: Reach,
    words: SharedWords,
    bits_set: std::sync::atomic::AtomicU64,
    begun: bool,
}

impl Recipe for LayerRecipe {
    fn next_stage(&mut self) -> Option<u32> {
        (!std::mem::replace(&mut self.begun, true)).then_some(ROWS as u32)
    }

    fn fill(&self, part: u32) {
        let (layer, row) = (self.layer, part as usize);
        let mut scratch = vec![0u64; layer.row_words()];
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut scratch);
        self.reach.visit(Near::new(&self.near), row, |key, _| {
            let (byte, bit) = layer.locate(Coordinate::new(0, key));
            bytes[byte] |= 1 << bit;
        });
        for (word, &bits) in self.words[row * layer.row_words()..].iter().zip(&scratch) {
            word.store(bits, Relaxed);
        }
        self.bits_set.fetch_add(scratch.iter().map(|bits| u64::from(bits.count_ones())).sum(), Relaxed);
    }

    fn stage_span(&self) -> Range<f32> {
        0.0..1.0
    }

    fn finish(self: Box<Self>) -> Built {
        Built { words: self.words.into(), depth_counts: vec![vec![self.bits_set.into_inner()]] }
    }
}
