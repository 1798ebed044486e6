//! The inner loops of a join: making keys from a list, and testing them against a filter.
//!
//! They are written once, for vectors of any width. Keys here are **mixed**: multiplied by an odd number, so that
//! their top bits are a hash while they stay exact.
#![allow(unsafe_code)]

use std::array;

use super::ball::{COLUMNS, List};
use super::packed::FLIP;
use super::way::Source;
use crate::cube::solvers::simd::{self, Bytes, Kernel, Vector, WIDEST};

const MIX: u32 = 0x9e37_79b1;
const UNMIX: u32 = 0x0e8b_2f51;
const _: () = assert!(MIX.wrapping_mul(UNMIX) == 1);
/// Mixes a key again, for its bits in a word of the filter.
const REMIX: u32 = 0x85eb_ca6b;

pub fn unmixed(key: u32) -> u32 {
    key.wrapping_mul(UNMIX)
}

/// Appends the mixed keys of `sources`, whose lists lie in `table`.
pub fn encode(table: &[u8], sources: &[Source], keys: &mut Vec<u32>) {
    simd::run(Encode { table, sources, keys });
}

struct Encode<'a> {
    table: &'a [u8],
    sources: &'a [Source],
    keys: &'a mut Vec<u32>,
}

impl Kernel for Encode<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Encode { table, sources, keys } = self;
        for Source { list, view, slots } in sources {
            let (stride, count) = (list.stride as usize, list.count as usize);
            // A last vector runs over into the next column. What it makes there is overwritten.
            let columns = &table[list.start as usize..][..(COLUMNS - 1) * stride + count + WIDEST];
            keys.reserve(count + WIDEST);
            let out = keys.spare_capacity_mut().as_mut_ptr().cast::<u32>();
            let slots = slots.0.lanes();
            let plan: [(usize, u32, &Bytes); 12] = array::from_fn(|slot| {
                let (from, is_flipped) = (usize::from(slots[slot] & !FLIP).min(11), slots[slot] >= FLIP);
                (from / 2 * stride, from as u32 % 2 * 4, &view.digits[usize::from(is_flipped)][slot / 4])
            });
            let mut first = 0;
            while first < count {
                let mut bytes = [V::splat(0); 4];
                for (slot, &(column, shift, digits)) in plan.iter().enumerate() {
                    // SAFETY: `column` is at most five strides and `first` is under `count`, so a vector from there
                    // lies within `columns`.
                    let labels = unsafe { V::load(columns.as_ptr().add(column + first)) };
                    bytes[slot % 4] = bytes[slot % 4].add(labels.shift_right(shift).look_up(*digits));
                }
                for (quarter, four) in V::interleave(bytes).into_iter().enumerate() {
                    // SAFETY: this writes keys under `first + V::BYTES`, for which there is room.
                    unsafe {
                        four.times(V::splat(MIX)).store(out.add(first + quarter * V::BYTES / 4).cast())
                    };
                }
                first += V::BYTES;
            }
            // SAFETY: that many keys have just been written.
            unsafe { keys.set_len(keys.len() + count) };
        }
    }
}

/// The cache lines of some lists that will soon be read. They are seldom in the cache, so they are asked for ahead.
#[derive(Default)]
pub struct Ahead {
    /// A byte of the table in each.
    lines: Vec<u32>,
}

impl Ahead {
    pub fn list(&mut self, sources: &[Source]) {
        const LINE: u32 = 64;
        self.lines.clear();
        let mut add =
            |start: u32, end: u32| self.lines.extend((start / LINE..=end / LINE).map(|line| line * LINE));
        for &Source { list: List { start, stride, count }, .. } in sources {
            if count + LINE >= stride {
                add(start, start + (COLUMNS as u32 - 1) * stride + count);
            } else {
                (0..COLUMNS as u32)
                    .for_each(|column| add(start + column * stride, start + column * stride + count));
            }
        }
    }

    /// Loads those that are left, all together so that their misses overlap.
    #[inline(never)]
    pub fn load(&mut self, table: &[u8]) {
        std::hint::black_box(self.lines.drain(..).fold(0, |all, line| all ^ table[line as usize]));
    }
}

/// A Bloom filter of mixed keys, small enough for the cache. A key clears one bit in each byte of one word.
#[derive(Default)]
pub struct Filter {
    /// A power of two of them, and at least two.
    words: Vec<u32>,
}

/// Keys are tested this many at a time, so that their masks stay in the nearest cache.
const RUN: usize = 256;
/// Between this many tests, this many lines are prefetched: a little more than so many keys take.
const GROUP: usize = 16;
const LINES_A_GROUP: usize = 2;

impl Filter {
    /// Empties it, then puts `keys` in about `words` words.
    pub fn fill(&mut self, keys: &[u32], words: usize) {
        self.words.clear();
        self.words.resize(words.max(2).next_power_of_two(), u32::MAX);
        simd::run(Fill { words: &mut self.words, keys });
    }

    /// Appends the place of each of `keys` that it may hold.
    pub fn probe(&self, keys: &[u32], places: &mut Vec<u32>) {
        self.probe_fetching(keys, places, &[], &mut Ahead::default());
    }

    /// The same, and meanwhile prefetches lines of `table`, where the processor can. Asked for all at once, most
    /// would be dropped.
    pub fn probe_fetching(&self, keys: &[u32], places: &mut Vec<u32>, table: &[u8], ahead: &mut Ahead) {
        simd::run(Probe { words: &self.words, keys, places, table, lines: &ahead.lines });
        if simd::CAN_PREFETCH {
            ahead.lines.drain(..ahead.lines.len().min(keys.len().div_ceil(GROUP) * LINES_A_GROUP));
        }
    }
}

/// For a run of keys, the byte at which the word of each starts, and its mask.
struct Spots {
    words: [u32; RUN],
    masks: [u32; RUN],
}

impl Spots {
    /// Each word that it gives is one of the first `filter_words`.
    #[inline(always)]
    fn find<V: Vector>(&mut self, keys: &[u32], filter_words: usize) {
        const POWERS: Bytes = Bytes::new([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
        let shift = u32::BITS - (filter_words * size_of::<u32>()).ilog2();
        let mut padded;
        let run: &[u32; RUN] = match keys.first_chunk() {
            Some(run) => run,
            None => {
                padded = [0; RUN];
                padded[..keys.len()].copy_from_slice(keys);
                &padded
            }
        };
        for first in (0..keys.len().min(RUN)).step_by(V::BYTES / 4) {
            // SAFETY: `RUN` is a whole number of vectors.
            unsafe {
                let keys = V::load(run.as_ptr().add(first).cast());
                let bits = keys.times(V::splat(REMIX)).shift_right(5).and(V::splat(0x0707_0707));
                bits.look_up(POWERS).store(self.masks.as_mut_ptr().add(first).cast());
                keys.shift_right(shift).and(V::splat(!3)).store(self.words.as_mut_ptr().add(first).cast());
            }
        }
    }
}

struct Fill<'a> {
    words: &'a mut [u32],
    keys: &'a [u32],
}

impl Kernel for Fill<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let mut spots = Spots { words: [0; RUN], masks: [0; RUN] };
        for run in self.keys.chunks(RUN) {
            spots.find::<V>(run, self.words.len());
            for (&word, &mask) in spots.words[..run.len()].iter().zip(&spots.masks) {
                // SAFETY: `find` gives only words of this filter.
                unsafe { *self.words.as_mut_ptr().byte_add(word as usize) &= !mask };
            }
        }
    }
}

struct Probe<'a> {
    words: &'a [u32],
    keys: &'a [u32],
    places: &'a mut Vec<u32>,
    table: &'a [u8],
    lines: &'a [u32],
}

impl Kernel for Probe<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let mut lines = self.lines.iter();
        let mut spots = Spots { words: [0; RUN], masks: [0; RUN] };
        for (number, run) in self.keys.chunks(RUN).enumerate() {
            spots.find::<V>(run, self.words.len());
            let groups = spots.words.as_chunks::<GROUP>().0.iter().zip(spots.masks.as_chunks::<GROUP>().0);
            for (group, (words, masks)) in groups.take(run.len().div_ceil(GROUP)).enumerate() {
                if simd::CAN_PREFETCH {
                    for &line in lines.by_ref().take(LINES_A_GROUP) {
                        simd::prefetch(self.table.as_ptr().wrapping_add(line as usize));
                    }
                }
                for lane in 0..GROUP {
                    // SAFETY: every one of the spots is 0, or has come from `find` for this filter.
                    if masks[lane] & unsafe { *self.words.as_ptr().byte_add(words[lane] as usize) } == 0 {
                        note(self.places, number * RUN + group * GROUP + lane, self.keys.len());
                    }
                }
            }
        }
    }
}

/// The last group may run past the keys.
#[cold]
fn note(places: &mut Vec<u32>, place: usize, keys: usize) {
    places.extend((place < keys).then_some(place as u32));
}
