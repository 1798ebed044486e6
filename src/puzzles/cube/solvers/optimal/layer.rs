//! A layer answers one question from one word: might this coordinate be within `depth` moves of H?
//!
//! A bit for every coordinate would take 30 GB, so coordinates share bits. Each one that is near enough sets
//! its bits; a clear bit is therefore a proof of distance, and set bits only a maybe.
//!
//! ```text
//! 3,394 × u32   the word at which each row starts, and at which the last one ends
//! the rest      the rows, in one of the two forms below
//! ```

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::coordinate::{Coordinate, EQUATORS, MASK_BITS, ROWS};
use super::near::{NEAR_DEPTH, Near, Reach};
use crate::table::{Built, OutOfMemory, Recipe, SharedWords, Spot, Words};

const HEADER_WORDS: usize = (ROWS + 1).div_ceil(2);
/// About how many coordinates lie within 8, 9 and 10 moves of H, in millions.
const MILLIONS_WITHIN: [u32; 3] = [7, 90, 1100];

/// Which layer a table is. Any size works; a larger one says "maybe" less often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layer {
    /// From 8 to 10.
    pub depth: u32,
    /// Of 10^6 bytes.
    pub megabytes: u32,
}

/// How the keys of a row share its bits.
#[derive(Clone, Copy)]
enum Form {
    /// A Bloom filter: a key sets three bits of one word, all chosen by its hash.
    Bloom,
    /// A key sets one bit, for its equator and a bucket of its flips. Near coordinates come in clusters
    /// that agree in these, so with under three bits for each coordinate this form rejects more.
    Outline { buckets: u32 },
}

impl Layer {
    /// The length of the table.
    pub const fn words(self) -> usize {
        self.megabytes as usize * (1_000_000 / size_of::<u64>())
    }

    fn form(self) -> Form {
        if self.megabytes * u8::BITS >= 3 * MILLIONS_WITHIN[(self.depth - NEAR_DEPTH - 1) as usize] {
            return Form::Bloom;
        }
        let row_words = (self.words() - HEADER_WORDS) / ROWS;
        Form::Outline { buckets: row_words as u32 * u64::BITS / EQUATORS }
    }
}

impl Form {
    /// Where a key belongs in a row of `words` words.
    #[inline(always)]
    fn spot(self, key: u32, words: u32) -> Spot {
        match self {
            Form::Bloom => Spot::hashed(key.into(), words),
            Form::Outline { buckets } => {
                Spot::numbered((u64::from(key >> MASK_BITS) * u64::from(buckets)) >> MASK_BITS)
            }
        }
    }
}

/// Reads a layer.
#[derive(Clone, Copy)]
pub struct Filter<'a> {
    form: Form,
    starts: &'a [u32; ROWS + 1],
    words: &'a [u64],
}

impl<'a> Filter<'a> {
    pub fn new(layer: Layer, words: &'a Words) -> Filter<'a> {
        let starts = bytemuck::cast_slice(words).first_chunk().expect("a layer has its header");
        Filter { form: layer.form(), starts, words }
    }

    #[inline(always)]
    pub fn spot(self, Coordinate { row, key }: Coordinate) -> Spot {
        let (start, end) = (self.starts[usize::from(row)], self.starts[usize::from(row) + 1]);
        self.form.spot(key, end - start).after(start as usize)
    }

    pub fn admits(self, coordinate: Coordinate) -> bool {
        self.spot(coordinate).missing(self.words) == 0
    }
}

/// Builds a layer from the near table alone, a row at a time, so that every write stays in the cache.
///
/// Sequences of exactly `depth - 7` moves find every nearer coordinate too: they either begin its shortest
/// way to H, or are longer than that way and so cannot lead out of the near table.
pub fn layer_recipe(near: Arc<Words>, layer: Layer) -> Result<Box<dyn Recipe>, OutOfMemory> {
    assert!(matches!(layer.depth, 8..=10) && layer.megabytes > 0, "there is no {layer:?}");
    Ok(Box::new(LayerRecipe {
        layer,
        near,
        reach: Reach::new(layer.depth - NEAR_DEPTH),
        stage: Stage::New,
        weights: (0..ROWS).map(|_| AtomicUsize::new(0)).collect(),
        starts: vec![HEADER_WORDS as u32; ROWS + 1],
        words: Words::zeroed(layer.words())?.into(),
        bits_set: AtomicU64::new(0),
    }))
}

#[derive(Clone, Copy)]
enum Stage {
    New,
    Weighing,
    Filling,
}

struct LayerRecipe {
    layer: Layer,
    near: Arc<Words>,
    reach: Reach,
    stage: Stage,
    /// Each row's claim on the memory.
    weights: Vec<AtomicUsize>,
    starts: Vec<u32>,
    words: SharedWords,
    bits_set: AtomicU64,
}

impl LayerRecipe {
    /// Some rows hold a hundred times as much as others. Sizing a Bloom filter's rows by the square root
    /// of that saves 8% of the lookups against equal rows, and 15% against rows in proportion.
    fn weight(&self, row: usize) -> usize {
        match self.layer.form() {
            Form::Bloom => 1 + self.reach.visits(Near::new(&self.near), row).isqrt(),
            Form::Outline { .. } => 1,
        }
    }

    fn share_out_words(&mut self) {
        let weights = self.weights.iter().map(|weight| weight.load(Relaxed) as u64);
        let (total, words) = (weights.clone().sum::<u64>(), (self.layer.words() - HEADER_WORDS) as u64);
        for (row, weight) in weights.enumerate() {
            self.starts[row + 1] = self.starts[row] + (words * weight / total) as u32;
        }
    }

    fn fill_row(&self, row: usize) {
        let (form, start, end) = (self.layer.form(), self.starts[row], self.starts[row + 1]);
        let mut scratch = vec![0; (end - start) as usize];
        self.reach.visit(Near::new(&self.near), row, |key, _| form.spot(key, end - start).set(&mut scratch));
        for (word, &bits) in self.words[start as usize..].iter().zip(&scratch) {
            word.store(bits, Relaxed);
        }
        self.bits_set.fetch_add(scratch.iter().map(|bits| u64::from(bits.count_ones())).sum(), Relaxed);
    }
}

impl Recipe for LayerRecipe {
    fn next_stage(&mut self) -> Option<u32> {
        self.stage = match self.stage {
            Stage::New => Stage::Weighing,
            Stage::Weighing => {
                self.share_out_words();
                Stage::Filling
            }
            Stage::Filling => return None,
        };
        Some(ROWS as u32)
    }

    fn fill(&self, row: u32) {
        match self.stage {
            Stage::Filling => self.fill_row(row as usize),
            _ => self.weights[row as usize].store(self.weight(row as usize), Relaxed),
        }
    }

    fn stage_span(&self) -> Range<f32> {
        const WEIGHED: f32 = 0.01;
        if matches!(self.stage, Stage::Filling) { WEIGHED..1.0 } else { 0.0..WEIGHED }
    }

    fn finish(self: Box<Self>) -> Built {
        let mut words = Words::from(self.words);
        bytemuck::cast_slice_mut(&mut words)[..=ROWS].copy_from_slice(&self.starts);
        Built { words, depth_counts: vec![vec![self.bits_set.into_inner()]] }
    }
}
