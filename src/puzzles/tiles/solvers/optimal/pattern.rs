//! The pattern database of one group of tiles: how often they must slide to get home, in one bit an entry.
//!
//! The tables' goal has the blank in cell 0, and a tile is known by its home cell. Every slide changes a
//! group's distance by exactly 1, so of the two distances that a neighbour may have, the 2s bit tells which:
//!
//! ```text
//! distance  0 1 2 3 4 5 6 7 …
//! bit       0 0 1 1 0 0 1 1 …
//! ```

use std::iter::successors;
use std::sync::Arc;

use super::layout::{Cells, Landing, Layout, members};
use super::orders::{MAX_GROUP, order_of};
use crate::tiles::Shape;

/// Longer than any walk to the goal, so that even a damaged table cannot make one go round for ever.
const LONGEST_PATH: usize = 256;

/// Where a group's tiles are, and how far from home.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub struct Group {
    pub block: u32,
    pub order: u16,
    pub distance: u16,
}

/// The distance after a slide, to an entry whose bit is the lowest of `bits`.
#[inline(always)]
pub fn settled(distance: u32, bits: u32) -> u32 {
    let farther = distance.wrapping_add(1);
    farther.wrapping_sub((farther ^ bits << 1) & 2)
}

/// All that a lookup needs of a pattern, with no pointer to follow: each would make the search wait.
#[repr(align(32))]
pub struct Index<'a> {
    landings: &'a [Landing],
    borders: usize,
    shifted: &'a [u16],
    orders: usize,
    first_word: usize,
    block_words: usize,
}

impl<'a> Index<'a> {
    /// Where the slide across `border` leads from `block`.
    #[inline(always)]
    pub fn link(&self, block: u32, border: usize) -> &'a Landing {
        &self.landings[block as usize * self.borders + border]
    }

    #[inline(always)]
    pub fn order_after(&self, landing: Landing, order: u16) -> u16 {
        self.shifted[landing.shift().0 as usize * self.orders + order as usize]
    }

    /// The word of the set's table that holds an entry, as bit `order % 64`.
    #[inline(always)]
    pub fn word(&self, block: u32, order: u16) -> usize {
        self.first_word + block as usize * self.block_words + order as usize / 64
    }

    /// A word whose lowest bit is an entry's.
    fn bits(&self, table: &[u64], block: u32, order: u16) -> u32 {
        (table[self.word(block, order)] >> (order % 64)) as u32
    }

    /// The group after a slide.
    fn after(&self, table: &[u64], group: Group, landing: Landing) -> Group {
        let (block, order) = (landing.block(), self.order_after(landing, group.order));
        Group {
            block,
            order,
            distance: settled(group.distance.into(), self.bits(table, block, order)) as u16,
        }
    }
}

/// One group of a set, and its part of the set's table.
pub struct Pattern {
    pub homes: Cells,
    pub layout: Arc<Layout>,
    /// Where this pattern begins in the table of its set.
    pub first_word: usize,
    /// Every other cell, as on a chessboard.
    dark_cells: Cells,
}

/// The bit that a table stores for `distance`.
#[inline(always)]
pub fn stored_bit(distance: u16) -> bool {
    distance & 2 != 0
}

impl Pattern {
    pub fn new(shape: Shape, homes: Cells, layout: Arc<Layout>, first_word: usize) -> Pattern {
        let dark = (0..shape.cells()).filter(|&cell| shape.distance(0, cell) % 2 == 1);
        Pattern { homes, layout, first_word, dark_cells: dark.map(|cell| 1 << cell).sum() }
    }

    /// The distance modulo 2 of a group on `cells`: each slide takes one tile to the other colour.
    pub fn parity(&self, cells: Cells) -> u16 {
        (((cells ^ self.homes) & self.dark_cells).count_ones() % 2) as u16
    }

    pub fn words(&self) -> usize {
        self.layout.blocks.len() * self.layout.block_words
    }

    pub fn index(&self) -> Index<'_> {
        let Layout { landings, borders, orders, block_words, .. } = &*self.layout;
        Index {
            landings,
            borders: *borders,
            shifted: &orders.shifted,
            orders: orders.count,
            first_word: self.first_word,
            block_words: *block_words,
        }
    }

    /// Finds the group on a board, given as the home of each cell's tile, and counts its steps downhill.
    pub fn locate(&self, table: &[u64], board: &[u8], blank: usize) -> Group {
        let in_group = |&cell: &usize| self.homes >> board[cell] & 1 == 1;
        let cells: Cells = (0..board.len()).filter(in_group).map(|cell| 1 << cell).sum();
        let mut sequence = [0; MAX_GROUP];
        members(cells).zip(&mut sequence).for_each(|(cell, tile)| *tile = board[cell]);
        let order = order_of(&sequence[..cells.count_ones() as usize]);
        let (block, index) = (self.layout.blocks.find(cells, blank), self.index());

        // Lookups need the distance only modulo 4.
        let distance = 2 * (index.bits(table, block, order) & 1) as u16 + self.parity(cells);
        let nearer = |&here: &Group| {
            let mut neighbours = self.layout.landings(here.block).map(|to| index.after(table, here, to));
            neighbours.find(|next| next.distance == here.distance.wrapping_sub(1))
        };
        let path = successors(Some(Group { block, order, distance }), nearer);
        let steps = path.take(LONGEST_PATH).count() - 1;
        Group { block, order, distance: steps as u16 }
    }
}
