//! Builds an odd board's patterns, by breadth-first search from every position that meets the goal.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::patterns::{Digit, Pattern, Patterns, rank, unrank};
use crate::table::{Built, OutOfMemory, Recipe, SharedWords, Words};
use crate::tiles::{Direction, Metric};

const PART_WORDS: usize = 1 << 13;
/// For the progress bar only.
const USUAL_LAYERS: f32 = 40.0;

pub struct Layers {
    patterns: Arc<Patterns>,
    words: SharedWords,
    /// Each is some words of one pattern.
    parts: Vec<(usize, Range<usize>)>,
    /// The byte that this stage writes: 1 for the goal.
    byte: u8,
    has_grown: AtomicBool,
}

impl Layers {
    pub fn new(patterns: Arc<Patterns>) -> Result<Layers, OutOfMemory> {
        let mut parts = Vec::new();
        for (number, pattern) in patterns.patterns.iter().enumerate() {
            let (first, end) = (pattern.start / 8, (pattern.start + pattern.entries).div_ceil(8));
            parts.extend(
                (first..end).step_by(PART_WORDS).map(|word| (number, word..end.min(word + PART_WORDS))),
            );
        }
        Ok(Layers {
            words: Words::zeroed(patterns.words)?.into(),
            patterns,
            parts,
            byte: 0,
            has_grown: true.into(),
        })
    }

    /// Workers that race for an entry write the same byte.
    fn mark(&self, entry: usize) {
        let (word, shift) = (&self.words[entry / 8], 8 * (entry % 8));
        if (word.load(Relaxed) >> shift) as u8 == 0 {
            word.fetch_or(u64::from(self.byte) << shift, Relaxed);
            if !self.has_grown.load(Relaxed) {
                self.has_grown.store(true, Relaxed);
            }
        }
    }

    /// Puts each class in its homes, and its spares in every choice of the `free` cells.
    fn mark_goals(&self, digits: &[Digit], entry: usize, free: u64) {
        let [Digit { class, stride }, rest @ ..] = digits else { return self.mark(entry) };
        let class = &self.patterns.board.classes[*class];
        let homes = class.homes.iter().fold(0, |cells, home| cells | 1 << home);
        choose(free, class.count - class.homes.len(), 0, &mut |spares| {
            self.mark_goals(rest, entry + stride * rank(homes | spares), free & !spares)
        });
    }

    fn expand(&self, pattern: &Pattern, entry: usize, sets: &mut Vec<u64>) {
        let (board, mut index) = (&self.patterns.board, entry - pattern.start);
        sets.clear();
        for &Digit { class, stride } in &pattern.digits {
            sets.push(unrank(index / stride, board.classes[class].count));
            index %= stride;
        }
        if pattern.has_blank() {
            return Direction::ALL.into_iter().for_each(|way| self.move_blank(pattern, entry, sets, way, 0));
        }
        let taken = sets.iter().fold(0, |taken, set| taken | set);
        for (digit, &set) in pattern.digits.iter().zip(&*sets) {
            let (others, mut left) = (entry - digit.stride * rank(set), set);
            while left != 0 {
                let cell = left.trailing_zeros() as usize;
                for next in board.neighbours[cell].into_iter().flatten().filter(|next| taken >> next & 1 == 0)
                {
                    self.mark(others + digit.stride * rank(set ^ (1 << cell | 1 << next)));
                }
                left &= left - 1;
            }
        }
    }

    /// Marks what one more step leads to, and leaves `sets` as they were.
    fn move_blank(&self, pattern: &Pattern, mut entry: usize, sets: &mut [u64], way: Direction, steps: u8) {
        let blank = sets[sets.len() - 1].trailing_zeros() as usize;
        let next = self.patterns.board.neighbour(blank, way);
        let Some(next) = next.filter(|_| steps == 0 || self.patterns.metric == Metric::Multi) else { return };
        let both = 1 << blank | 1 << next;
        for (digit, set) in pattern.digits.iter().zip(&mut *sets).filter(|(_, set)| **set & both != 0) {
            entry = entry + digit.stride * rank(*set ^ both) - digit.stride * rank(*set);
            *set ^= both;
        }
        self.mark(entry);
        self.move_blank(pattern, entry, sets, way, steps + 1);
        sets.iter_mut().filter(|set| **set & both != 0).for_each(|set| *set ^= both);
    }
}

/// Visits `chosen` with each set of `count` more of the `free` cells.
fn choose(mut free: u64, count: usize, chosen: u64, visit: &mut dyn FnMut(u64)) {
    if count == 0 {
        return visit(chosen);
    }
    while free.count_ones() as usize >= count {
        let cell = 1 << free.trailing_zeros();
        free ^= cell;
        choose(free, count - 1, chosen | cell, visit);
    }
}

impl Recipe for Layers {
    fn next_stage(&mut self) -> Option<u32> {
        self.byte = self.byte.checked_add(1).filter(|_| std::mem::take(self.has_grown.get_mut()))?;
        Some(if self.byte == 1 { self.patterns.patterns.len() } else { self.parts.len() } as u32)
    }

    fn fill(&self, part: u32) {
        let Patterns { board, patterns, .. } = &*self.patterns;
        if self.byte == 1 {
            let free = (0..board.cells()).filter(|&cell| board.wanted[cell].is_none());
            let Pattern { digits, start, .. } = &patterns[part as usize];
            return self.mark_goals(digits, *start, free.fold(0, |cells, cell| cells | 1 << cell));
        }
        let ((pattern, words), mut sets) = (&self.parts[part as usize], Vec::new());
        for word in words.clone() {
            let bytes = self.words[word].load(Relaxed).to_le_bytes();
            if bytes.contains(&(self.byte - 1)) {
                for place in (0..8).filter(|&place| bytes[place] == self.byte - 1) {
                    self.expand(&patterns[*pattern], 8 * word + place, &mut sets);
                }
            }
        }
    }

    fn stage_span(&self) -> Range<f32> {
        let share = |layers: u8| (f32::from(layers) / USUAL_LAYERS).tanh();
        share(self.byte - 1)..share(self.byte)
    }

    fn finish(self: Box<Self>) -> Built {
        Built { words: self.words.into(), depth_counts: Vec::new() }
    }
}
