//! Patterns: tables of distances over two coordinates, and the breadth-first search that fills them.
//!
//! A row is a class of one coordinate; a column is the other coordinate, as the symmetry that reduced the
//! first shows it. The goal is row 0, column 0. Rows are padded to whole words.
//! An entry is 0 until it is reached, and then 1 + its distance.
//!
//! Each row pulls the next depth from its neighbours' rows. So it has one writer, the work stays in cache,
//! and the entries of a representative that is its own image need no special care.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU64};

use super::moves::{Images, Moves, Reduced, Turned};
use super::turn_set::TurnSet;
use crate::cube::Turn;
use crate::table::{Built, OutOfMemory, Recipe, SharedWords, Words};

const WORD_BITS: usize = u64::BITS as usize;
const ENTRY_BITS: usize = 4;
const FULL_ENTRY: u64 = (1 << ENTRY_BITS) - 1;
const ROWS_A_PART: usize = 64;

/// Where a pattern lies in its table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pattern {
    pub start: usize,
    pub rows: usize,
    pub columns: usize,
    /// The last distance that is filled in.
    pub deepest: u8,
}

impl Pattern {
    const fn row_words(&self) -> usize {
        (self.columns * ENTRY_BITS).div_ceil(WORD_BITS)
    }

    pub const fn end(&self) -> usize {
        self.start + self.rows * self.row_words()
    }

    #[inline]
    pub fn distance(&self, words: &[u64], row: u16, column: u16) -> u8 {
        let bit =
            (self.start + usize::from(row) * self.row_words()) * WORD_BITS + usize::from(column) * ENTRY_BITS;
        (words[bit / WORD_BITS] >> (bit % WORD_BITS) & FULL_ENTRY) as u8 - 1
    }

    fn row<'a>(&self, words: &'a [AtomicU64], row: usize) -> &'a [AtomicU64] {
        &words[self.start + row * self.row_words()..][..self.row_words()]
    }
}

/// Finds the entries of a word that equal `entry`, and marks each by its first bit.
fn matching(word: u64, entry: u8) -> u64 {
    const FIRSTS: u64 = u64::MAX / FULL_ENTRY;
    const LASTS: u64 = FIRSTS << (ENTRY_BITS - 1);
    // Any difference in an entry's lower bits carries into its last.
    let differences = word ^ (FIRSTS * u64::from(entry));
    (!(((differences & !LASTS) + !LASTS) | differences) & LASTS) >> (ENTRY_BITS - 1)
}

/// How a pattern's columns move.
pub struct Columns<'a> {
    pub turns: TurnSet,
    pub turned: &'a [Turned],
    pub images: &'a [Images],
}

/// A table: a head of plain data, then patterns.
pub trait Plan: Send + Sync {
    const PATTERNS: &[Pattern];

    /// Computes a little more of the head; false if it was complete.
    fn prepare(&mut self) -> bool;
    fn head(&self) -> &Words;
    fn moves(&self) -> &Moves;
    fn columns(&self, pattern: &Pattern) -> Columns<'_>;
    /// Where `turn` takes the representative of `row`.
    fn neighbour(&self, pattern: &Pattern, row: usize, turn: Turn) -> Reduced;
}

/// The recipe for a [`Plan`]: one stage a depth, for all its patterns at once.
pub struct Filling<P> {
    plan: P,
    words: SharedWords,
    tallies: Vec<Tally>,
    /// The distance that the current stage writes.
    depth: u8,
    /// The pattern and the first row of each part of the stage.
    parts: Vec<(usize, usize)>,
}

struct Tally {
    /// For each row, bit `d` says that it has an entry at distance `d`.
    row_depths: Vec<AtomicU16>,
    depth_counts: Vec<AtomicU64>,
}

impl<P: Plan> Filling<P> {
    pub fn new(plan: P) -> Result<Self, OutOfMemory> {
        let mut words = Words::zeroed(P::PATTERNS.last().map_or(0, Pattern::end))?;
        let start = |pattern: &Pattern| {
            words[pattern.start] = 1;
            Tally {
                row_depths: (0..pattern.rows).map(|row| u16::from(row == 0).into()).collect(),
                depth_counts: (0..=pattern.deepest).map(|depth| u64::from(depth == 0).into()).collect(),
            }
        };
        let tallies = P::PATTERNS.iter().map(start).collect();
        Ok(Self { plan, words: words.into(), tallies, depth: 0, parts: Vec::new() })
    }

    /// Marks in `reached` each entry of `row` that has a neighbour at the depth before.
    fn reach(&self, pattern: &Pattern, tally: &Tally, row: usize, reached: &mut [u64]) {
        let Columns { turns, turned, images } = self.plan.columns(pattern);
        let entry_shift = ENTRY_BITS.ilog2();
        for turn in turns {
            let Reduced { class, symmetry } = self.plan.neighbour(pattern, row, turn);
            if tally.row_depths[usize::from(class)].load(Relaxed) & 1 << (self.depth - 1) == 0 {
                continue;
            }
            let symmetry_back = usize::from(self.plan.moves().inverses[usize::from(symmetry)]);
            let turn_back = turn.inverse().index();
            for (index, word) in pattern.row(&self.words, class.into()).iter().enumerate() {
                let mut marks = matching(word.load(Relaxed), self.depth);
                while marks != 0 {
                    let theirs = (index * WORD_BITS + marks.trailing_zeros() as usize) >> entry_shift;
                    let ours = usize::from(turned[usize::from(images[theirs][symmetry_back])][turn_back]);
                    reached[(ours << entry_shift) / WORD_BITS] |= 1 << ((ours << entry_shift) % WORD_BITS);
                    marks &= marks - 1;
                }
            }
        }
    }

    /// Gives this stage's depth to the marked entries that have none, clears the marks, and counts them.
    fn settle(&self, pattern: &Pattern, row: usize, reached: &mut [u64]) -> u64 {
        let entry = u64::from(self.depth + 1);
        let mut count = 0;
        for (word, marks) in pattern.row(&self.words, row).iter().zip(reached) {
            if *marks != 0 {
                let old = word.load(Relaxed);
                let fresh = std::mem::take(marks) & matching(old, 0);
                word.store(old | (fresh * entry), Relaxed);
                count += u64::from(fresh.count_ones());
            }
        }
        count
    }
}

impl<P: Plan> Recipe for Filling<P> {
    fn next_stage(&mut self) -> Option<u32> {
        if self.plan.prepare() {
            return Some(0);
        }
        self.depth += 1;
        self.parts.clear();
        for (index, pattern) in P::PATTERNS.iter().enumerate().filter(|(_, it)| it.deepest >= self.depth) {
            self.parts.extend((0..pattern.rows).step_by(ROWS_A_PART).map(|row| (index, row)));
        }
        (!self.parts.is_empty()).then_some(self.parts.len() as u32)
    }

    fn fill(&self, part: u32) {
        let (index, first_row) = self.parts[part as usize];
        let (pattern, tally) = (&P::PATTERNS[index], &self.tallies[index]);
        let mut reached = vec![0; pattern.row_words()];
        for row in (first_row..pattern.rows).take(ROWS_A_PART) {
            self.reach(pattern, tally, row, &mut reached);
            let count = self.settle(pattern, row, &mut reached);
            if count > 0 {
                tally.row_depths[row].fetch_or(1 << self.depth, Relaxed);
                tally.depth_counts[usize::from(self.depth)].fetch_add(count, Relaxed);
            }
        }
    }

    fn stage_span(&self) -> Range<f32> {
        let deepest = P::PATTERNS.iter().fold(1, |deepest, pattern| pattern.deepest.max(deepest));
        let share = |depth: u8| f32::from(depth) / f32::from(deepest);
        share(self.depth.saturating_sub(1))..share(self.depth)
    }

    fn finish(self: Box<Self>) -> Built {
        let (mut words, head) = (Words::from(self.words), self.plan.head());
        words[..head.len()].copy_from_slice(head);
        let counts = |tally: Tally| tally.depth_counts.into_iter().map(AtomicU64::into_inner).collect();
        Built { words, depth_counts: self.tallies.into_iter().map(counts).collect() }
    }
}

/// The words that a head of type `T` takes.
pub const fn head_words<T>() -> usize {
    size_of::<T>().div_ceil(size_of::<u64>())
}

pub fn head_of<T: bytemuck::Pod>(words: &[u64]) -> &T {
    bytemuck::from_bytes(&bytemuck::cast_slice(words)[..size_of::<T>()])
}

pub fn head_of_mut<T: bytemuck::Pod>(words: &mut [u64]) -> &mut T {
    bytemuck::from_bytes_mut(&mut bytemuck::cast_slice_mut(words)[..size_of::<T>()])
}
