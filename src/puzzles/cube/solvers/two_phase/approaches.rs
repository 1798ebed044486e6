//! Which cosets have a way into the subgroup of 1, 2, … 7 turns: one Bloom filter for each length.
//!
//! Most of phase one's nodes lie this near. A filter never misses a way in, and its false "yes", about one in
//! a hundred, only costs a node. Unlike a table of every coset, it mostly stays in cache. Against tables of
//! two coordinates each, the filters make phase one over 3× as fast.
//!
//! ```text
//! length   1     2     3      4       5    |    6       7
//! holds    4   ~50  ~600  ~8,000  ~95,000  | ~80,000  ~950,000     a coset sets three bits of one word
//! words   2³    2⁶    2⁹    2¹²     2¹⁵    |   2¹⁵     2¹⁸
//!                every coset               | reduced by symmetry
//! ```

use super::coset::Coset;
use super::moves::Moves;
use super::turn_set::TurnSet;
use crate::cube::Turn;
use crate::table::{BloomHash, Spot};

pub const LONGEST_APPROACH: usize = 7;
const LONGEST_UNREDUCED: usize = 5;
pub const APPROACH_WORDS: usize = FILTERS[LONGEST_APPROACH].end();

/// By length. No turns at all lead in only from the subgroup, so the first is empty.
const FILTERS: [Filter; LONGEST_APPROACH + 1] = {
    let index_bits = [0, 3, 6, 9, 12, 15, 15, 18];
    let mut filters = [Filter { start: 0, index_bits: 0 }; _];
    let mut length = 1;
    while length < filters.len() {
        filters[length] = Filter { start: filters[length - 1].end(), index_bits: index_bits[length] };
        length += 1;
    }
    filters
};

#[derive(Clone, Copy)]
struct Filter {
    start: usize,
    index_bits: u32,
}

impl Filter {
    const fn end(self) -> usize {
        self.start + (1 << self.index_bits)
    }

    fn insert(self, words: &mut [u64], key: u32) {
        Spot::hashed(key.into(), 1 << self.index_bits).after(self.start).set(words);
    }

    #[inline]
    fn may_hold(self, words: &[u64], key: u32) -> bool {
        let hash = BloomHash::of(key.into());
        hash.is_in(words[self.start + hash.word_by_bits(self.index_bits)])
    }
}

/// The finished filters.
#[derive(Clone, Copy)]
pub struct Approaches<'a> {
    pub moves: &'a Moves,
    pub words: &'a [u64],
}

impl Approaches<'_> {
    /// At least this many turns lead into the subgroup; 0 only within it.
    pub fn bound(self, coset: Coset) -> usize {
        let may_take = |length: usize| match length {
            0 => coset == Coset::SUBGROUP,
            1..=LONGEST_UNREDUCED => FILTERS[length].may_hold(self.words, coset.key()),
            _ => FILTERS[length].may_hold(self.words, coset.reduced(self.moves).key()),
        };
        (0..=LONGEST_APPROACH).take_while(|&length| !may_take(length)).count()
    }

    /// Keeps those of `turns` after which exactly `length` more may lead in, the last from outside.
    #[inline]
    pub fn keep(self, coset: Coset, turns: TurnSet, length: usize) -> TurnSet {
        if length == 0 {
            return turns.keep(|turn| coset.after(turn, self.moves) == Coset::SUBGROUP);
        }
        // With all keys known beforehand, the loads that miss the cache wait together.
        let mut keys = [0; _];
        if length <= LONGEST_UNREDUCED {
            keys = coset.child_keys(self.moves);
        } else {
            for turn in turns {
                keys[turn.index()] = coset.after(turn, self.moves).reduced(self.moves).key();
            }
        }
        let filter = FILTERS[length];
        turns & TurnSet::those(|turn| filter.may_hold(self.words, keys[turn.index()]))
    }
}

/// Fills the unreduced filters by walking each way in backwards, and returns where the longest of them start:
/// at least one coset of each class, for [`add_reduced`].
pub fn add_unreduced(words: &mut [u64], moves: &Moves) -> Vec<Coset> {
    // A quarter turn leaves the subgroup for the same coset in either direction.
    let exits = TurnSet::CLOCKWISE - TurnSet::SUBGROUP;
    let mut stack: Vec<_> = exits.map(|turn| (Coset::SUBGROUP, turn, 1)).collect();
    let mut starts = Vec::new();
    while let Some((from, turn, length)) = stack.pop() {
        let coset = from.after(turn, moves);
        FILTERS[length].insert(words, coset.key());
        if length < LONGEST_UNREDUCED {
            stack.extend(TurnSet::after(turn).map(|next| (coset, next, length + 1)));
        } else {
            starts.push(coset.reduced(moves));
        }
    }
    starts.sort_unstable_by_key(|coset| coset.key());
    starts.dedup();
    starts
}

/// Adds to the two reduced filters whatever lies one and two turns before `start`.
pub fn add_reduced(words: &mut [u64], start: Coset, moves: &Moves) {
    let mut add = |coset: Coset, length: usize| {
        coset.reductions(moves).for_each(|image| FILTERS[length].insert(words, image.key()));
    };
    for turn in Turn::ALL {
        let coset = start.after(turn, moves);
        add(coset, LONGEST_UNREDUCED + 1);
        TurnSet::after(turn).for_each(|next| add(coset.after(next, moves), LONGEST_UNREDUCED + 2));
    }
}
