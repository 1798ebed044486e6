//! A board as the classes of its tiles in reading order, without the blank, and the rank of that.
//!
//! ```text
//! a b c                                           a b c
//! d . e     a b c d e f g h     blank down        d g e     a b c d g e f h
//! f g h                                           f . h
//! ```
//!
//! A horizontal move leaves the sequence as it is. A vertical step rotates one row's length of it.

use std::collections::BTreeMap;

const CLASS_BITS: u32 = 4;

/// Up to 15 classes of four bits, the first in the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Sequence(u64);

impl FromIterator<u8> for Sequence {
    fn from_iter<I: IntoIterator<Item = u8>>(classes: I) -> Sequence {
        Sequence((0..).zip(classes).map(|(place, class)| u64::from(class) << (CLASS_BITS * place)).sum())
    }
}

impl Sequence {
    /// The sequence after the blank steps between two cells of one column.
    #[inline(always)]
    pub fn stepped(self, from: u32, to: u32) -> Sequence {
        let (first, bits) = (CLASS_BITS * from.min(to), CLASS_BITS * from.abs_diff(to));
        let mask = (1 << bits) - 1;
        let window = self.0 >> first & mask;
        let turn = if to > from { CLASS_BITS } else { bits - CLASS_BITS };
        let rotated = (window << turn | window >> (bits - turn)) & mask;
        Sequence(self.0 ^ (window ^ rotated) << first)
    }

    pub fn joined(self, other: Sequence) -> Sequence {
        Sequence(self.0 | other.0)
    }
}

/// Numbers the sequences that have given counts of each class, in two lookups.
///
/// A sequence is cut into a head and a tail, each read as a number in base `classes`. The tail settles
/// which tiles the head holds, so rank = the first rank with that tail + the head's place among the
/// orders of those tiles. Both are found in one array, the index: heads first, then tails.
#[derive(Clone, Copy)]
pub struct Ranking {
    classes: u32,
    head_len: u32,
    tail_len: u32,
    heads: u32,
}

/// The sequences that share a tail. Their ranks are consecutive.
pub struct Block {
    pub tail: Sequence,
    pub first_rank: u32,
    /// Which of [`Listing::heads`] go with the tail.
    pub heads: usize,
}

/// Every sequence in order of rank, and the index that gives those ranks.
#[derive(Default)]
pub struct Listing {
    pub index: Vec<u32>,
    pub blocks: Vec<Block>,
    pub heads: Vec<Vec<Sequence>>,
}

impl Ranking {
    pub fn new(counts: &[u8]) -> Ranking {
        let len: u32 = counts.iter().map(|&count| u32::from(count)).sum();
        let (classes, head_len) = (counts.len() as u32, len.div_ceil(2));
        Ranking { classes, head_len, tail_len: len / 2, heads: classes.pow(head_len) }
    }

    pub fn index_len(self) -> usize {
        (self.heads + self.classes.pow(self.tail_len)) as usize
    }

    #[inline(always)]
    pub fn rank(self, index: &[u32], sequence: Sequence) -> u32 {
        let [head, tail] = self.places(sequence);
        index[head] + index[tail]
    }

    /// Changes both halves from base 16 to base `classes` at once, by joining neighbouring digits, then
    /// neighbouring pairs, then fours.
    #[inline(always)]
    fn places(self, Sequence(digits): Sequence) -> [usize; 2] {
        const EVEN_DIGITS: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        const EVEN_PAIRS: u64 = 0x00ff_00ff_00ff_00ff;
        const EVEN_FOURS: u64 = 0x0000_ffff_0000_ffff;
        let (cut, base) = (CLASS_BITS * self.head_len, u64::from(self.classes));
        let digits = digits & ((1 << cut) - 1) | digits >> cut << 32;
        let pairs = (digits & EVEN_DIGITS) + (digits >> 4 & EVEN_DIGITS) * base;
        let fours = (pairs & EVEN_PAIRS) + (pairs >> 8 & EVEN_PAIRS) * base.pow(2);
        let halves = (fours & EVEN_FOURS) + (fours >> 16 & EVEN_FOURS) * base.pow(4);
        [halves as u32 as usize, (self.heads + (halves >> 32) as u32) as usize]
    }

    pub fn list(self, counts: &[u8]) -> Listing {
        let mut listing = Listing { index: vec![0; self.index_len()], ..Listing::default() };
        let mut list_with = BTreeMap::new();
        let mut rank = 0;
        let tail_places = self.head_len..self.head_len + self.tail_len;
        arrange(&mut counts.to_vec(), tail_places, Sequence(0), &mut |tail, rest| {
            let heads = *list_with.entry(rest.to_vec()).or_insert_with(|| {
                let mut heads = Vec::new();
                arrange(&mut rest.to_vec(), 0..self.head_len, Sequence(0), &mut |head, _| {
                    listing.index[self.places(head)[0]] = heads.len() as u32;
                    heads.push(head);
                });
                listing.heads.push(heads);
                listing.heads.len() - 1
            });
            listing.index[self.places(tail)[1]] = rank;
            listing.blocks.push(Block { tail, first_rank: rank, heads });
            rank += listing.heads[heads].len() as u32;
        });
        listing
    }
}

/// Visits each way to fill `places` from `supply`, with what is left over. The last place varies slowest.
fn arrange(
    supply: &mut [u8],
    mut places: std::ops::Range<u32>,
    so_far: Sequence,
    visit: &mut dyn FnMut(Sequence, &[u8]),
) {
    let Some(place) = places.next_back() else { return visit(so_far, supply) };
    for class in 0..supply.len() {
        if supply[class] > 0 {
            supply[class] -= 1;
            arrange(
                supply,
                places.clone(),
                Sequence(so_far.0 | (class as u64) << (CLASS_BITS * place)),
                visit,
            );
            supply[class] += 1;
        }
    }
}
