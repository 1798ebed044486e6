//! How each board of a beam was reached, in one bit for each move that could have been made.
//!
//! A layer has `slots` bits for each of its boards, set where that move's result was kept. Kept boards
//! stay in order, so board n of the next layer comes from the n-th set bit:
//!
//! ```text
//! board    0    1    2
//! bits  0101 0000 1000      board 2 of the next layer = link 8 = board 2, slot 0
//! ```
//!
//! With four slots that is half a byte a board, where a parent's number would take four.

use std::collections::TryReserveError;

use super::plan::reserved;

pub struct Trail {
    words: Vec<u64>,
    /// Where each layer begins in `words`.
    layers: Vec<usize>,
}

impl Trail {
    pub fn bytes(links: usize, layers: usize) -> u64 {
        (links.div_ceil(64) as u64 + 1) * 8 * layers as u64
    }

    /// Reserves `layers` layers of up to `links` bits.
    pub fn new(links: usize, layers: usize) -> Result<Trail, TryReserveError> {
        Ok(Trail { words: reserved(links.div_ceil(64) * layers)?, layers: reserved(layers)? })
    }

    pub fn open_layer(&mut self, links: usize) {
        self.layers.push(self.words.len());
        self.words.resize(self.words.len() + links.div_ceil(64), 0);
    }

    /// Records a link of the newest layer.
    pub fn mark(&mut self, link: u32) {
        let start = self.layers[self.layers.len() - 1];
        self.words[start + link as usize / 64] |= 1 << (link % 64);
    }

    /// The link of `layer` that made the given board of the layer after it.
    pub fn link(&self, layer: usize, board: u32) -> u32 {
        let mut before = board;
        for (index, &word) in self.words[self.layers[layer]..].iter().enumerate() {
            if before < word.count_ones() {
                let rest = (0..before).fold(word, |word, _| word & (word - 1));
                return index as u32 * 64 + rest.trailing_zeros();
            }
            before -= word.count_ones();
        }
        unreachable!("every kept board was marked")
    }
}
