//! The positions within some distance of the goal, in two Bloom filters. A position that they lack is further off,
//! and one that they seem to have is only searched on, so a false positive costs time and never an answer.
//! A hash needs no numbering of the space, so this one kind of table serves every rule.
//!
//! ```text
//! words   0: the radius    1: where the inner filter starts    the outer filter    the inner filter
//! ```
//!
//! Most lookups ask "within the radius?", which the outer filter answers. It may be crowded, as long as the inner one
//! stops what slips through at the next move. That holds a position once for each smaller distance that it is within,
//! with its bits rotated by that distance, so all its entries cost one cache miss.

use std::sync::Arc;

use crate::table::{Spot, Words};

pub const HEADER_WORDS: usize = 2;

/// Where a ball's bits are.
#[derive(Clone, Copy)]
pub struct Layout {
    pub radius: u32,
    pub inner_start: usize,
    pub words: usize,
}

impl Layout {
    /// The bits that say that a position is within `distance`, which is no more than the radius.
    #[inline(always)]
    pub fn spot(self, hash: u64, distance: u32) -> Spot {
        let is_outer = distance == self.radius;
        let (start, end) =
            if is_outer { (HEADER_WORDS, self.inner_start) } else { (self.inner_start, self.words) };
        let Spot { word, bits } = Spot::hashed(hash, (end - start) as u32).after(start);
        Spot { word, bits: bits.rotate_left(distance) }
    }
}

pub struct Ball {
    layout: Layout,
    words: Arc<Words>,
}

impl Ball {
    pub fn new(words: Arc<Words>) -> Ball {
        Ball {
            layout: Layout { radius: words[0] as u32, inner_start: words[1] as usize, words: words.len() },
            words,
        }
    }

    pub fn radius(&self) -> u32 {
        self.layout.radius
    }

    /// `distance` is no more than the radius.
    #[inline(always)]
    pub(super) fn may_be_within(&self, hash: u64, distance: u32) -> bool {
        self.layout.spot(hash, distance).missing(&self.words) == 0
    }
}
