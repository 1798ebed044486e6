//! Builds a [`MultiTable`] by breadth-first search, one stage for each depth of each pattern.
//!
//! While the frontier is small it marks its neighbours. Once it is large, each unreached state looks for
//! a neighbour in it instead, and stops at the first. Either way a stage writes a single value, only
//! into unreached entries, so its parts can run in any order.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::pattern::{Entry, Pattern, State, UNREACHED, code};
use super::sequence::{Listing, Ranking};
use super::table::MultiTable;
use crate::table::{Built, OutOfMemory, Recipe, SharedWords, Words};

/// Keeps a part to a few milliseconds.
const STATES_PER_PART: usize = 1 << 15;

pub struct MultiRecipe {
    table: MultiTable,
    words: SharedWords,
    listing: Listing,
    blocks_per_part: usize,
    /// The last list is that of the pattern in hand, up to its frontier.
    depth_counts: Vec<Vec<u64>>,
    pattern: Pattern,
    unreached: u64,
    found: AtomicU64,
}

impl MultiRecipe {
    pub fn new(table: MultiTable) -> Result<MultiRecipe, OutOfMemory> {
        Ok(MultiRecipe {
            table,
            words: Words::zeroed(table.words())?.into(),
            listing: Listing::default(),
            blocks_per_part: 1,
            depth_counts: Vec::new(),
            pattern: table.pattern(0),
            unreached: 0,
            found: AtomicU64::new(0),
        })
    }

    fn list_sequences(&mut self) {
        let counts = self.table.counts();
        self.listing = Ranking::new(&counts).list(&counts);
        self.blocks_per_part = STATES_PER_PART.div_ceil(self.table.states() / self.listing.blocks.len());
    }

    fn open_pattern(&mut self) {
        self.pattern = self.table.pattern(self.depth_counts.len());
        self.unreached = self.table.states() as u64 - 1;
        self.depth_counts.push(vec![1]);
        self.mark(self.pattern.entry(&self.listing.index, self.pattern.goal), 0);
    }

    /// The frontier's depth and size.
    fn frontier(&self) -> (u32, u64) {
        let counts = &self.depth_counts[self.depth_counts.len() - 1];
        (counts.len() as u32 - 1, counts[counts.len() - 1])
    }

    fn read(&self, entry: Entry) -> u64 {
        entry.read(self.words[entry.word()].load(Relaxed))
    }

    /// Returns 1 if this call was the first to reach the entry.
    fn mark(&self, entry: Entry, depth: u32) -> u64 {
        let before = self.words[entry.word()].fetch_or(code(depth) << entry.shift(), Relaxed);
        u64::from(entry.read(before) == UNREACHED)
    }

    /// States three levels back have the frontier's code too, but no unreached neighbours.
    fn spread_from(&self, state: State, depth: u32) -> u64 {
        let mut found = 0;
        for col in 0..self.pattern.cols {
            self.pattern.neighbours(state, col, |next| {
                let entry = self.pattern.entry(&self.listing.index, next);
                if self.read(entry) == UNREACHED {
                    found += self.mark(entry, depth + 1);
                }
            });
        }
        found
    }

    fn touches_frontier(&self, state: State, depth: u32) -> bool {
        (0..self.pattern.cols).any(|col| {
            let mut touches = false;
            self.pattern.neighbours(state, col, |next| {
                touches |= self.read(self.pattern.entry(&self.listing.index, next)) == code(depth);
            });
            touches
        })
    }
}

impl Recipe for MultiRecipe {
    fn next_stage(&mut self) -> Option<u32> {
        if let Some(counts) = self.depth_counts.last_mut() {
            let found = std::mem::take(self.found.get_mut());
            assert!(found > 0, "every state can be reached");
            counts.push(found);
            self.unreached -= found;
        } else {
            self.list_sequences();
        }
        if self.unreached == 0 {
            if self.depth_counts.len() == self.table.patterns() {
                return None;
            }
            self.open_pattern();
        }
        Some(self.listing.blocks.len().div_ceil(self.blocks_per_part) as u32)
    }

    fn fill(&self, part: u32) {
        let (depth, frontier) = self.frontier();
        let spreading = 2 * frontier < self.unreached;
        let wanted = if spreading { code(depth) } else { UNREACHED };
        let mut found = 0;
        for block in self.listing.blocks.chunks(self.blocks_per_part).nth(part as usize).unwrap_or_default() {
            let heads = &self.listing.heads[block.heads];
            let first = self.pattern.entry_at(block.first_rank, 0);
            let rows = self.pattern.rows as usize;
            first.each_holding(wanted, heads.len() * rows, &self.words, |entry, offset| {
                let (head, row) = (offset as u32 / rows as u32, offset as u32 % rows as u32);
                let state = State { sequence: heads[head as usize].joined(block.tail), row };
                if spreading {
                    found += self.spread_from(state, depth);
                } else if self.touches_frontier(state, depth) {
                    found += self.mark(entry, depth + 1);
                }
            });
        }
        self.found.fetch_add(found, Relaxed);
    }

    fn stage_span(&self) -> Range<f32> {
        let (states, patterns) = (self.table.states() as f32, self.table.patterns() as f32);
        // A stage's work goes with its frontier.
        let share = |unreached: u64| {
            (self.depth_counts.len() as f32 - (unreached as f32 / states).min(1.0)) / patterns
        };
        share(self.unreached + self.frontier().1)..share(self.unreached)
    }

    fn finish(self: Box<Self>) -> Built {
        let mut words = Words::from(self.words);
        bytemuck::cast_slice_mut(&mut words)[..self.listing.index.len()].copy_from_slice(&self.listing.index);
        Built { words, depth_counts: self.depth_counts }
    }
}
