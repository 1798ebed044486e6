//! Fills a set's tables by breadth-first search from the goal, one pattern after another.
//!
//! A stage finds the entries at one distance. Each block gathers them from the newest entries of the blocks
//! one slide away, 64 orders at a time where the slide keeps the order. A block's distances are all even or
//! all odd, so no stage reads a block that it writes, and one plane of bits holds both frontiers.
//!
//! Memory: the table, and twice its largest pattern.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::layout::members;
use super::orders::{Shift, orders_of};
use super::pattern::{Pattern, stored_bit};
use super::sets::PatternSet;
use crate::table::{Built, OutOfMemory, Recipe, SharedWords, Words};

/// A part takes as many placements as hold this many words in one block each: a few milliseconds' work.
const PART_WORDS: usize = 8192;

pub struct PatternRecipe {
    patterns: &'static [Pattern],
    table: SharedWords,
    /// The current pattern's entries whose distance is known.
    reached: SharedWords,
    /// The entries that each block gained at its last turn; stale unless `has_frontier`.
    frontier: SharedWords,
    has_frontier: Vec<AtomicBool>,
    /// The finished stages of each pattern begun, so the last list's length is the current distance.
    depth_counts: Vec<Vec<u64>>,
    found: AtomicU64,
}

impl PatternRecipe {
    pub fn new(set: &'static PatternSet) -> Result<PatternRecipe, OutOfMemory> {
        let patterns = set.patterns();
        let words = patterns.iter().fold(0, |most, pattern| pattern.words().max(most));
        let blocks = patterns.iter().fold(0, |most, pattern| pattern.layout.blocks.len().max(most));
        Ok(PatternRecipe {
            patterns,
            table: Words::zeroed(set.words())?.into(),
            reached: Words::zeroed(words)?.into(),
            frontier: Words::zeroed(words)?.into(),
            has_frontier: (0..blocks).map(|_| AtomicBool::new(false)).collect(),
            depth_counts: Vec::new(),
            found: AtomicU64::new(0),
        })
    }

    /// The pattern and the distance of the current stage.
    fn stage(&self) -> (&Pattern, u16) {
        let index = self.depth_counts.len() - 1;
        (&self.patterns[index], self.depth_counts[index].len() as u16)
    }

    fn placements_per_part(&self) -> usize {
        PART_WORDS.div_ceil(self.stage().0.layout.block_words)
    }

    fn words_of(&self, block: u32) -> Range<usize> {
        let len = self.stage().0.layout.block_words;
        block as usize * len..(block as usize + 1) * len
    }

    /// Forgets what the pattern before left in a block.
    fn clear(&self, block: u32) {
        self.reached[self.words_of(block)].iter().for_each(|word| word.store(0, Relaxed));
    }

    /// Marks in `orders` the entries of a block that are one slide from the frontier; false if there are none.
    fn gather(&self, block: u32, orders: &mut [u64]) -> bool {
        let layout = &self.stage().0.layout;
        let mut any = false;
        for landing in layout.landings(block) {
            let source = landing.block();
            if !self.has_frontier[source as usize].load(Relaxed) {
                continue;
            }
            any = true;
            let frontier = self.frontier[self.words_of(source)].iter().map(|word| word.load(Relaxed));
            if landing.shift() == Shift::NONE {
                orders.iter_mut().zip(frontier).for_each(|(word, bits)| *word |= bits);
                continue;
            }
            for (bits, shifted) in frontier.zip(layout.orders.all_after(landing.shift().undone()).chunks(64))
            {
                for order in members(bits).map(|bit| shifted[bit] as usize) {
                    orders[order / 64] |= 1 << (order % 64);
                }
            }
        }
        any
    }

    /// Gives the current distance to those of `orders` that have none, counts them, and empties `orders`.
    fn record(&self, block: u32, orders: &mut [u64]) -> u64 {
        let (pattern, distance) = self.stage();
        let mut count = 0;
        for (word, candidates) in self.words_of(block).zip(orders) {
            let reached = self.reached[word].load(Relaxed);
            let new = std::mem::take(candidates) & !reached;
            self.frontier[word].store(new, Relaxed);
            if new != 0 {
                count += u64::from(new.count_ones());
                self.reached[word].store(reached | new, Relaxed);
                if stored_bit(distance) {
                    let entries = &self.table[pattern.first_word + word];
                    entries.store(entries.load(Relaxed) | new, Relaxed);
                }
            }
        }
        count
    }
}

impl Recipe for PatternRecipe {
    fn next_stage(&mut self) -> Option<u32> {
        let found = std::mem::take(self.found.get_mut());
        if found > 0 {
            self.depth_counts.last_mut()?.push(found);
        } else if self.depth_counts.len() < self.patterns.len() {
            self.depth_counts.push(Vec::new());
        } else {
            return None;
        }
        Some(self.stage().0.layout.blocks.placements().div_ceil(self.placements_per_part()) as u32)
    }

    fn fill(&self, part: u32) {
        let (pattern, distance) = self.stage();
        let layout = &pattern.layout;
        let first = part as usize * self.placements_per_part();
        let placements = first..layout.blocks.placements().min(first + self.placements_per_part());
        let mut orders = vec![0; layout.block_words];
        let mut found = 0;
        for (cells, blocks) in layout.blocks.by_placement(placements) {
            if distance > 0 && pattern.parity(cells) != distance % 2 {
                continue;
            }
            for block in blocks {
                let any = if distance == 0 {
                    self.clear(block);
                    let is_goal = cells == pattern.homes && block == layout.blocks.find(cells, 0);
                    orders[0] = u64::from(is_goal);
                    is_goal
                } else {
                    self.gather(block, &mut orders)
                };
                let count = if any { self.record(block, &mut orders) } else { 0 };
                self.has_frontier[block as usize].store(count > 0, Relaxed);
                found += count;
            }
        }
        self.found.fetch_add(found, Relaxed);
    }

    /// A stage's work goes with the size of the frontier that it reads.
    fn stage_span(&self) -> Range<f32> {
        let entries = |pattern: &Pattern| {
            (pattern.layout.blocks.len() * orders_of(pattern.homes.count_ones() as usize)) as f32
        };
        let total: f32 = self.patterns.iter().map(entries).sum();
        let reached: u64 = self.depth_counts.iter().flatten().sum();
        let frontier = self.depth_counts.last().and_then(|counts| counts.last()).unwrap_or(&0);
        let share = |count: u64| (count as f32 / total).min(1.0);
        share(reached - frontier)..share(reached)
    }

    fn finish(self: Box<Self>) -> Built {
        Built { words: self.table.into(), depth_counts: self.depth_counts }
    }
}
