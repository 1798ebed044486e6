//! A ball: every coset within some number of moves of G. It is the prover's only kind of table.
//!
//! ```text
//! filters   for each n that it answers for, a Bloom filter of the cosets within n moves
//! starts    19,927 × u32: the word among the lists at which each row starts
//! counts    for each n up to the depth, 19,926 × u32: how many of the row's keys are within n moves
//! lists     for each row, six columns of a byte a key, nearest keys first; column c has the labels of slots 2c
//!           and 2c + 1 in its low and high four bits
//! ```
//!
//! A join reads the lists, and IDA* asks the filters. With a column for each two slots, moving the edges of a whole
//! list about is only a choice of which column to read.
//!
//! Where several symmetries fix a row's representative, one coset has several keys. The row holds them all, because
//! a ball is built by asking what belongs in a row, never where a coset goes.

use std::ops::Range;
use std::sync::Arc;

use super::coset::Coset;
use super::rows::ROWS;
use crate::cube::rules::metric::TurnMetric;
use crate::cube::solvers::simd::WIDEST;
use crate::table::{Spot, Words};

pub const COLUMNS: usize = 6;
/// About one wrong "maybe" in fifty.
const FILTER_BITS_A_KEY: usize = 10;

/// The keys within 0, 1, 2, … moves of G, as far as the deep ball.
pub fn keys_within(metric: TurnMetric) -> &'static [u32] {
    match metric {
        TurnMetric::Face => &[1, 2, 6, 40, 373, 4188, 49_412, 596_714, 7_432_184],
        TurnMetric::Quarter => &[1, 2, 4, 23, 164, 1208, 11_089, 95_137, 842_027, 7_592_256],
        TurnMetric::Slice => &[1, 3, 14, 143, 1821, 20_679, 268_118, 3_733_552],
    }
}

/// Which ball a table is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub metric: TurnMetric,
    pub depth: u32,
    /// It has filters for this many moves and more.
    pub first_filter: u32,
}

impl Extent {
    /// The one that is downloaded.
    pub fn small(metric: TurnMetric) -> Extent {
        Extent { metric, depth: Extent::deep(metric).depth - 1, first_filter: 0 }
    }

    /// The one that is made from it, a move deeper.
    pub fn deep(metric: TurnMetric) -> Extent {
        let depth = keys_within(metric).len() as u32 - 1;
        Extent { metric, depth, first_filter: depth }
    }

    /// The words of the filter for `moves`. Those of few moves are roomy, since that costs next to nothing.
    pub(super) fn filter(self, moves: u32) -> Range<usize> {
        let words =
            |moves: u32| keys_within(self.metric)[moves as usize] as usize * FILTER_BITS_A_KEY / 64 + 512;
        let start = (self.first_filter..moves).map(words).sum();
        start..start + words(moves)
    }

    /// The words of the starts and the counts.
    pub(super) fn index(self) -> Range<usize> {
        let start = if self.first_filter > self.depth { 0 } else { self.filter(self.depth).end };
        start..start + (1 + ROWS * (self.depth as usize + 2)).div_ceil(2)
    }

    /// The length of the table. Each row ends on a whole word, and a vector may be read past the last.
    pub fn words(self) -> usize {
        let keys = keys_within(self.metric)[self.depth as usize] as usize;
        self.index().end + keys * COLUMNS / 8 + keys.min(ROWS) + WIDEST / 8 + 1
    }
}

#[derive(Clone)]
pub struct Ball {
    pub extent: Extent,
    words: Arc<Words>,
    index: Range<usize>,
}

/// Some of a row's keys.
#[derive(Clone, Copy)]
pub struct List {
    /// The byte of the table at which their first column starts.
    pub start: u32,
    /// The bytes from one column to the next.
    pub stride: u32,
    pub count: u32,
}

impl List {
    /// Takes up to `most` keys off the front.
    pub fn take(&mut self, most: u32) -> List {
        let front = List { count: self.count.min(most), ..*self };
        (self.start, self.count) = (self.start + front.count, self.count - front.count);
        front
    }
}

impl Ball {
    pub fn new(extent: Extent, words: Arc<Words>) -> Ball {
        // A table read with the wrong shape would prune at random, and "prove" anything.
        assert_eq!(words.len(), extent.words(), "this is not the ball {extent:?}");
        Ball { extent, words, index: extent.index() }
    }

    pub fn bytes(&self) -> &[u8] {
        self.words.bytes()
    }

    /// Where each row starts, and the last one ends.
    pub fn starts(&self) -> &[u32] {
        &bytemuck::cast_slice(&self.words[self.index.clone()])[..=ROWS]
    }

    /// By row, how many keys are within `moves`.
    pub fn counts(&self, moves: u32) -> &[u32] {
        assert!(moves <= self.extent.depth, "a ball knows nothing beyond its depth");
        &bytemuck::cast_slice(&self.words[self.index.clone()])[1 + ROWS * (moves as usize + 1)..][..ROWS]
    }

    /// Gives each row's keys that are within `moves`.
    pub fn lists(&self, moves: u32) -> impl Fn(u16) -> List {
        let (starts, strides, counts) = (self.starts(), self.counts(self.extent.depth), self.counts(moves));
        move |row| {
            let row = usize::from(row);
            List {
                start: (self.index.end as u32 + starts[row]) * 8,
                stride: strides[row],
                count: counts[row],
            }
        }
    }

    pub fn filter(&self, moves: u32) -> &[u64] {
        assert!((self.extent.first_filter..=self.extent.depth).contains(&moves), "there is no such filter");
        &self.words[self.extent.filter(moves)]
    }
}

/// The bits of a filter of `words` words that are set if it holds the coset.
#[inline(always)]
pub fn spot(coset: Coset, words: usize) -> Spot {
    Spot::hashed(coset.number(), words as u32)
}

/// The balls that a prover has. The deep one changes the speed, and nothing else.
#[derive(Clone)]
pub struct Balls {
    pub small: Ball,
    pub deep: Option<Ball>,
}

impl Balls {
    pub fn metric(&self) -> TurnMetric {
        self.small.extent.metric
    }

    /// With more moves left than this, the filters rule nothing out.
    pub fn depth(&self) -> u32 {
        self.deep.as_ref().unwrap_or(&self.small).extent.depth
    }

    /// The smaller one that reaches so far, since more of it is in the cache.
    pub fn reaching(&self, moves: u32) -> &Ball {
        self.deep.as_ref().filter(|_| moves > self.small.extent.depth).unwrap_or(&self.small)
    }

    pub fn filter(&self, moves: u32) -> &[u64] {
        self.reaching(moves).filter(moves)
    }

    /// The fewest moves to G that the filters cannot rule out.
    pub fn lower_bound(&self, coset: Coset) -> u32 {
        let is_beyond = |&moves: &u32| spot(coset, self.filter(moves).len()).missing(self.filter(moves)) != 0;
        (0..=self.depth()).rfind(is_beyond).map_or(0, |moves| moves + 1)
    }
}
