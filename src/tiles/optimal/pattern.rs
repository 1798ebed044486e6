//! The pattern database of one group of tiles: how often they must slide to get home, in one bit an entry.
//!
//! The tables' goal has the blank in cell 0, and a tile is known by its home cell. Every slide changes a
//! group's distance by exactly 1, so of the two distances that a neighbour may have, the 2s bit tells which:
//!
//! ```text
//! distance  0 1 2 3 4 5 6 7 …
//! bit       0 0 1 1 0 0 1 1 …
//! ```

use std::sync::Arc;

use super::layout::{Cells, Layout, Slide, members, place_of};
use super::orders::{MAX_GROUP, order_of};
use crate::tiles::Shape;

/// Where a group's tiles are, and how far from home.
#[derive(Clone, Copy, Default)]
pub struct Group {
    cells: Cells,
    order: u16,
    pub distance: u8,
}

pub struct Pattern {
    pub homes: Cells,
    pub layout: Arc<Layout>,
    /// Where this pattern begins in the table of its set.
    pub first_word: usize,
    /// Every other cell, as on a chessboard.
    dark_cells: Cells,
}

/// The bit that a table stores for `distance`.
#[inline]
pub fn stored_bit(distance: u8) -> bool {
    distance & 2 != 0
}

impl Pattern {
    pub fn new(shape: Shape, homes: Cells, layout: Arc<Layout>, first_word: usize) -> Pattern {
        let dark = (0..shape.cells()).filter(|&cell| shape.distance(0, cell) % 2 == 1);
        Pattern { homes, layout, first_word, dark_cells: dark.map(|cell| 1 << cell).sum() }
    }

    /// The distance modulo 2 of a group on `cells`: each slide takes one tile to the other colour.
    pub fn parity(&self, cells: Cells) -> u8 {
        (((cells ^ self.homes) & self.dark_cells).count_ones() % 2) as u8
    }

    /// The group after one of its tiles has slid.
    #[inline]
    pub fn after(&self, table: &[u64], group: Group, slide: Slide) -> Group {
        let cells = slide.applied_to(group.cells);
        let (before, after) = (place_of(slide.from, group.cells), place_of(slide.to, cells));
        let order = self.layout.orders.shift(group.order, before, after);
        let farther = group.distance.wrapping_add(1);
        let is_nearer = self.bit(table, cells, slide.from, order) != stored_bit(farther);
        Group { cells, order, distance: farther.wrapping_sub(2 * u8::from(is_nearer)) }
    }

    /// Finds the group on a board, given as the home of each cell's tile, and counts its steps downhill.
    pub fn locate(&self, table: &[u64], board: &[u8], mut blank: usize) -> Group {
        let in_group = |&cell: &usize| self.homes >> board[cell] & 1 == 1;
        let cells: Cells = (0..board.len()).filter(in_group).map(|cell| 1 << cell).sum();
        let mut sequence = [0; MAX_GROUP];
        members(cells).zip(&mut sequence).for_each(|(cell, tile)| *tile = board[cell]);
        let order = order_of(&sequence[..cells.count_ones() as usize]);

        // Lookups need the distance only modulo 4.
        let distance = 2 * u8::from(self.bit(table, cells, blank, order)) + self.parity(cells);
        let mut here = Group { cells, order, distance };
        for steps in 0..=u8::MAX {
            let region = self.layout.region(here.cells, blank);
            let nearer = self.layout.slides(here.cells, region).find_map(|slide| {
                let next = self.after(table, here, slide);
                (next.distance == here.distance.wrapping_sub(1)).then_some((next, slide.from))
            });
            let Some(nearer) = nearer else {
                assert!(here.cells == self.homes && here.order == 0, "only the goal has no way down");
                return Group { cells, order, distance: steps };
            };
            (here, blank) = nearer;
        }
        unreachable!("no board is that far from its goal")
    }

    #[inline]
    fn bit(&self, table: &[u64], cells: Cells, blank: usize, order: u16) -> bool {
        let block = self.first_word + self.layout.block(cells, blank) * self.layout.block_words;
        table[block + order as usize / 64] >> (order % 64) & 1 == 1
    }
}
