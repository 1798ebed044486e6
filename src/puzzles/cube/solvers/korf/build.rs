//! Breadth-first search from the solved cube, with the table as its own queue and visited set.
//!
//! Stage d finds the entries at depth d. While the frontier is small it *pushes*: each entry at d − 1 marks its
//! unvisited neighbours. Once the frontier is large it *pulls*: each unvisited entry looks for a neighbour at
//! d − 1, and stops at the first. Either way a stage only turns unvisited entries to d, so the order of its parts
//! cannot matter.

use std::iter;
use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::coordinates::{COORDINATES, Coordinates, FLIPS, TWISTS, corner_index, unflipped_trios};
use super::{ENTRIES_A_WORD, ENTRY_BITS, KorfTable, LARGEST_ENTRY, entry_in, shift_of};
use crate::cube::rules::places::Places;
use crate::cube::{Cube, Turn};
use crate::table::{Built, OutOfMemory, Recipe, SharedWords, Words};

/// 65,536 entries: a few milliseconds at most.
const PART_WORDS: usize = 4096;
/// The lowest bit of every entry in a word.
const LOW_BITS: u64 = u64::MAX / LARGEST_ENTRY as u64;
/// Pushing is the quicker while the unvisited entries outnumber the frontier by this much.
const PUSH_RATIO: u64 = 4;

pub struct KorfRecipe {
    table: KorfTable,
    words: SharedWords,
    /// What an entry holds until it is reached, and so for ever in a table of smaller depth.
    unvisited: u8,
    /// The counts of the finished stages; their number is the depth of the current one.
    counts: Vec<u64>,
    found: AtomicU64,
    begun: bool,
}

impl KorfRecipe {
    pub fn new(table: KorfTable, max_depth: Option<u8>) -> Result<KorfRecipe, OutOfMemory> {
        Ok(KorfRecipe {
            table,
            words: Words::zeroed(table.words())?.into(),
            unvisited: max_depth.unwrap_or(u8::MAX).min(LARGEST_ENTRY - 1) + 1,
            counts: Vec::new(),
            found: AtomicU64::new(0),
            begun: false,
        })
    }

    fn depth(&self) -> u8 {
        self.counts.len() as u8
    }

    fn remaining(&self) -> u64 {
        self.table.entries() as u64 - self.counts.iter().sum::<u64>()
    }

    fn get(&self, index: usize) -> u8 {
        entry_in(self.words[index / ENTRIES_A_WORD].load(Relaxed), index)
    }

    /// What to XOR into its word to take an entry from unvisited to the current depth.
    fn visit_bits(&self, index: usize) -> u64 {
        u64::from(self.unvisited ^ self.depth()) << shift_of(index)
    }

    /// Gives the current depth to an entry that is still unvisited, and says whether it was.
    fn visit(&self, index: usize) -> bool {
        let visited = |word| (entry_in(word, index) == self.unvisited).then(|| word ^ self.visit_bits(index));
        self.words[index / ENTRIES_A_WORD].try_update(Relaxed, Relaxed, visited).is_ok()
    }

    /// The entries of one word that hold `value`.
    fn holding(&self, value: u8, word: usize) -> impl Iterator<Item = usize> {
        let differences = self.words[word].load(Relaxed) ^ (LOW_BITS * u64::from(value));
        let pairs = differences | differences >> 2;
        let mut equal = !(pairs | pairs >> 1) & LOW_BITS;
        iter::from_fn(move || {
            let bit = (equal != 0).then(|| equal.trailing_zeros() as usize)?;
            equal ^= 1 << bit;
            Some(word * ENTRIES_A_WORD + bit / ENTRY_BITS)
        })
    }

    fn clear(&self, words: Range<usize>) -> usize {
        let cleared = LOW_BITS * u64::from(self.unvisited);
        self.words[words.clone()].iter().for_each(|word| word.store(cleared, Relaxed));
        let solved = COORDINATES.index(&COORDINATES.position(&Places::of(&Cube::SOLVED)), self.table);
        usize::from(words.contains(&(solved / ENTRIES_A_WORD)) && self.visit(solved))
    }

    fn push(&self, words: Range<usize>) -> usize {
        let mut neighbours = Neighbours::new(self.table);
        let frontier = words.flat_map(|word| self.holding(self.depth() - 1, word));
        frontier.map(|index| neighbours.of(index).filter(|&next| self.visit(next)).count()).sum()
    }

    /// A part that pulls writes only to its own words, so it needs no atomic exchange.
    fn pull(&self, words: Range<usize>) -> usize {
        let (mut neighbours, mut found) = (Neighbours::new(self.table), 0);
        for word in words {
            let mut bits = self.words[word].load(Relaxed);
            for index in self.holding(self.unvisited, word) {
                if neighbours.of(index).any(|next| self.get(next) == self.depth() - 1) {
                    bits ^= self.visit_bits(index);
                    found += 1;
                }
            }
            self.words[word].store(bits, Relaxed);
        }
        found
    }
}

impl Recipe for KorfRecipe {
    fn next_stage(&mut self) -> Option<u32> {
        if self.begun {
            self.counts.push(self.found.swap(0, Relaxed));
        }
        self.begun = true;
        let more = self.remaining() > 0 && self.depth() < self.unvisited;
        more.then(|| self.words.len().div_ceil(PART_WORDS) as u32)
    }

    fn fill(&self, part: u32) {
        let first = part as usize * PART_WORDS;
        let words = first..self.words.len().min(first + PART_WORDS);
        let found = match self.counts.last() {
            None => self.clear(words),
            Some(frontier) if frontier * PUSH_RATIO < self.remaining() => self.push(words),
            Some(_) => self.pull(words),
        };
        self.found.fetch_add(found as u64, Relaxed);
    }

    fn stage_span(&self) -> Range<f32> {
        // The measured times of the stages, relative to one another.
        let costs: &[u8] = match self.table {
            KorfTable::Corners => &[9, 1, 1, 1, 1, 3, 10, 26, 49, 149, 40, 2],
            _ => &[5, 1, 1, 1, 1, 2, 9, 32, 72, 12, 1],
        };
        let before = |depth: u8| costs.iter().take(depth.into()).map(|&cost| f32::from(cost)).sum::<f32>();
        before(self.depth()) / before(self.unvisited)..before(self.depth() + 1) / before(self.unvisited)
    }

    fn finish(self: Box<Self>) -> Built {
        let beyond = Some(self.remaining()).filter(|&entries| entries > 0);
        Built {
            words: self.words.into(),
            depth_counts: vec![self.counts.into_iter().chain(beyond).collect()],
        }
    }
}

/// The entries one turn from an entry. Those that share an order go to the same 18 orders, worked out once.
struct Neighbours {
    coordinates: &'static Coordinates,
    table: KorfTable,
    edge_order: Option<usize>,
    /// The neighbours of that order with no edge flipped.
    unflipped: [usize; 18],
}

impl Neighbours {
    fn new(table: KorfTable) -> Neighbours {
        Neighbours { coordinates: &COORDINATES, table, edge_order: None, unflipped: [0; 18] }
    }

    #[inline]
    fn of(&mut self, index: usize) -> impl Iterator<Item = usize> {
        let (coordinates, is_corner) = (self.coordinates, self.table == KorfTable::Corners);
        if !is_corner && self.edge_order.replace(index / FLIPS) != Some(index / FLIPS) {
            let trios = unflipped_trios(index / FLIPS);
            self.unflipped =
                Turn::ALL.map(|turn| coordinates.edge_index(coordinates.turn_trios(trios, turn)));
        }
        let (orders, twists) = (&coordinates.orders[index / TWISTS], &coordinates.twists[index % TWISTS]);
        let unflipped = &self.unflipped;
        // Whether a turn flips an edge depends only on its slot.
        (0..Turn::ALL.len()).map(move |turn| {
            if is_corner {
                corner_index(orders[turn], twists[turn])
            } else {
                unflipped[turn] ^ (index % FLIPS)
            }
        })
    }
}
