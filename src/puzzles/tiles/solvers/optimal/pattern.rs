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
pub struct Group {
    pub block: u32,
    order: u16,
    pub distance: u16,
}

impl Group {
    /// Brings the distance up to date after a slide. Returns 2 if it fell, and 0 if it rose.
    #[inline(always)]
    pub fn settle(&mut self, word: u64) -> i16 {
        let farther = self.distance.wrapping_add(1);
        let gain = 2 * u16::from(bit(word, self.order) != stored_bit(farther));
        self.distance = farther.wrapping_sub(gain);
        gain as i16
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

    /// The group after a slide.
    pub fn after(&self, table: &[u64], mut group: Group, landing: Landing) -> Group {
        let word = table[self.slide(&mut group, landing)];
        group.settle(word);
        group
    }

    /// Moves the group's tiles, and returns which word of the table will [settle](Group::settle) its distance.
    #[inline(always)]
    pub fn slide(&self, group: &mut Group, landing: Landing) -> usize {
        (group.block, group.order) =
            (landing.block(), self.layout.orders.after(landing.shift(), group.order));
        self.word(group.block, group.order)
    }

    /// Finds the group on a board, given as the home of each cell's tile, and counts its steps downhill.
    pub fn locate(&self, table: &[u64], board: &[u8], blank: usize) -> Group {
        let in_group = |&cell: &usize| self.homes >> board[cell] & 1 == 1;
        let cells: Cells = (0..board.len()).filter(in_group).map(|cell| 1 << cell).sum();
        let mut sequence = [0; MAX_GROUP];
        members(cells).zip(&mut sequence).for_each(|(cell, tile)| *tile = board[cell]);
        let order = order_of(&sequence[..cells.count_ones() as usize]);
        let block = self.layout.blocks.find(cells, blank);

        // Lookups need the distance only modulo 4.
        let distance = 2 * u16::from(bit(table[self.word(block, order)], order)) + self.parity(cells);
        let nearer = |&here: &Group| {
            let mut neighbours = self.layout.landings(here.block).map(|to| self.after(table, here, to));
            neighbours.find(|next| next.distance == here.distance.wrapping_sub(1))
        };
        let path = successors(Some(Group { block, order, distance }), nearer);
        let steps = path.take(LONGEST_PATH).count() - 1;
        Group { block, order, distance: steps as u16 }
    }

    #[inline(always)]
    fn word(&self, block: u32, order: u16) -> usize {
        self.first_word + block as usize * self.layout.block_words + order as usize / 64
    }
}

#[inline(always)]
fn bit(word: u64, order: u16) -> bool {
    word >> (order % 64) & 1 == 1
}
