//! Finds which children score well enough to be kept, by counting their scores in buckets. That is quicker than
//! sorting, and leaves them in the order that the [trail](super::trail) needs.

use std::collections::TryReserveError;
use std::ops::Range;

use super::plan::reserved;

const BUCKETS: usize = 256;

pub struct Cut {
    scores: Vec<i32>,
    lowest: i32,
    highest: i32,
    counts: [u32; BUCKETS],
    /// Children below this bucket are kept, and the first `ties` in it.
    bucket: usize,
    ties: usize,
}

impl Cut {
    pub fn new(children: usize) -> Result<Cut, TryReserveError> {
        let scores = reserved(children)?;
        Ok(Cut { scores, lowest: i32::MAX, highest: i32::MIN, counts: [0; BUCKETS], bucket: 0, ties: 0 })
    }

    pub fn clear(&mut self) {
        self.scores.clear();
        self.counts.fill(0);
        (self.lowest, self.highest) = (i32::MAX, i32::MIN);
    }

    #[inline(always)]
    pub fn add(&mut self, score: i32) {
        self.scores.push(score);
        (self.lowest, self.highest) = (self.lowest.min(score), self.highest.max(score));
    }

    /// Only once every score is in.
    pub fn count(&mut self, children: Range<usize>) {
        let bucket_of = self.bucket_of();
        for &score in &self.scores[children] {
            self.counts[bucket_of(score)] += 1;
        }
    }

    /// Only once all are counted. Returns whether any child misses the cut.
    pub fn settle(&mut self, width: usize) -> bool {
        (self.bucket, self.ties) = (0, width);
        while self.bucket < BUCKETS && self.counts[self.bucket] as usize <= self.ties {
            self.ties -= self.counts[self.bucket] as usize;
            self.bucket += 1;
        }
        self.bucket < BUCKETS
    }

    /// Tells `judged` of each child whether it makes the cut.
    #[inline(always)]
    pub fn judge(&mut self, children: Range<usize>, mut judged: impl FnMut(usize, bool)) {
        let bucket_of = self.bucket_of();
        for child in children {
            let bucket = bucket_of(self.scores[child]);
            let wins_tie = (bucket == self.bucket) & (self.ties > 0);
            self.ties -= usize::from(wins_tie);
            judged(child, (bucket < self.bucket) | wins_tie);
        }
    }

    fn bucket_of(&self) -> impl Fn(i32) -> usize + use<> {
        let lowest = self.lowest;
        let shift = u32::BITS - (self.highest.abs_diff(lowest) / BUCKETS as u32).leading_zeros();
        move |score| ((score - lowest) >> shift) as usize
    }
}
