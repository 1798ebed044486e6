//! Where each entry lies in the table of a group of tiles, and where each slide leads.
//!
//! The other tiles look alike and slide for free, so the blank matters only by its *region*: the connected
//! cells, free of the group, that it is in. An entry is a *placement* (the cells that the group occupies),
//! a region, and an order. The orders of one placement and region are a *block* of bits, in whole words.
//!
//! ```text
//! 0 0 A 1      This placement has three regions, so three blocks of 6! = 720 bits, or 12 words.
//! 0 B 1 1      Six tiles on a 4×4 have C(16, 6) = 8,008 placements.
//! C 1 D E
//! 1 1 F 2
//! ```

use std::iter::{from_fn, successors};
use std::ops::Range;

use super::orders::{MAX_GROUP, Orders, Shift, orders_of};
use crate::tiles::{Direction, Shape};

/// The 5×5's 25, rounded up to a power of two.
pub const MAX_CELLS: usize = 32;

/// A set of cells: bit `n` is cell `n`.
pub type Cells = u32;

/// The positions of the bits that are set, lowest first.
pub fn members(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Numbers the borders between neighbouring cells: those that a slide along a column crosses, then the rest.
pub fn border(shape: Shape, a: usize, b: usize) -> usize {
    let first = a.min(b);
    let (row, _) = shape.place(first);
    if a.abs_diff(b) == shape.cols() { first } else { shape.cells() - shape.cols() + first - row }
}

/// Where a slide leads, as `block * Shift::COUNT + shift`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Landing(u32);

impl Landing {
    /// No tile of the group can cross this border.
    pub const NONE: Landing = Landing(u32::MAX);

    pub fn block(self) -> u32 {
        self.0 / Shift::COUNT as u32
    }

    pub fn shift(self) -> Shift {
        Shift((self.0 % Shift::COUNT as u32) as u8)
    }
}

/// The blocks of groups of one size on one board.
pub struct Blocks {
    /// Every placement, in numeric order.
    placements: Vec<Cells>,
    /// Each placement's first block, and then the number of blocks.
    firsts: Vec<u32>,
    /// The neighbours of each cell.
    adjacent: Vec<Cells>,
}

impl Blocks {
    pub fn new(shape: Shape, tiles: usize) -> Blocks {
        let neighbours = |cell| Direction::ALL.into_iter().filter_map(move |way| shape.neighbour(cell, way));
        let adjacent = (0..shape.cells()).map(|cell| neighbours(cell).map(|next| 1 << next).sum()).collect();
        let mut blocks = Blocks { placements: subsets(shape.cells(), tiles), firsts: vec![0], adjacent };
        for &cells in &blocks.placements {
            blocks.firsts.push((blocks.len() + blocks.regions(cells).count()) as u32);
        }
        blocks
    }

    /// Each placement with its blocks.
    pub fn by_placement(&self, placements: Range<usize>) -> impl Iterator<Item = (Cells, Range<u32>)> {
        placements.map(|index| (self.placements[index], self.firsts[index]..self.firsts[index + 1]))
    }

    pub fn placements(&self) -> usize {
        self.placements.len()
    }

    pub fn len(&self) -> usize {
        self.firsts[self.firsts.len() - 1] as usize
    }

    /// The block of a group on `cells` with the blank at `blank`.
    pub fn find(&self, cells: Cells, blank: usize) -> u32 {
        let region = self.regions(cells).position(|region| region >> blank & 1 == 1);
        self.firsts[rank(cells)] + region.expect("the blank's cell is free") as u32
    }

    fn regions(&self, cells: Cells) -> impl Iterator<Item = Cells> {
        let mut free: Cells = !cells & ((1 << self.adjacent.len()) - 1);
        from_fn(move || {
            let (mut region, mut rim): (Cells, Cells) = (0, 1 << members(free).next()?);
            while rim != 0 {
                region |= rim;
                free ^= rim;
                rim = members(rim).fold(0, |next, cell| next | self.adjacent[cell]) & free;
            }
            Some(region)
        })
    }
}

/// The blocks as a graph. Searching and building only follow its links, and never look at a board.
pub struct Layout {
    pub blocks: Blocks,
    pub orders: Orders,
    pub block_words: usize,
    pub borders: usize,
    /// `[block][border]`
    pub landings: Vec<Landing>,
}

impl Layout {
    pub fn new(shape: Shape, tiles: usize) -> Layout {
        let blocks = Blocks::new(shape, tiles);
        let borders = 2 * shape.cells() - shape.rows() - shape.cols();
        let mut landings = vec![Landing::NONE; blocks.len() * borders];

        let mut region_at = vec![[0u8; MAX_CELLS]; blocks.placements.len()];
        for (&cells, regions) in blocks.placements.iter().zip(&mut region_at) {
            for (number, region) in blocks.regions(cells).enumerate() {
                members(region).for_each(|cell| regions[cell] = number as u8);
            }
        }
        let block = |index: usize, blank: usize| blocks.firsts[index] + u32::from(region_at[index][blank]);
        let place = |cell: usize, cells: Cells| (cells % (1 << cell)).count_ones() as usize;
        for (placement, &cells) in blocks.placements.iter().enumerate() {
            for from in members(cells) {
                for to in members(blocks.adjacent[from] & !cells) {
                    let landed = cells ^ (1 << from) ^ (1 << to);
                    let shift = Shift::new(place(from, cells), place(to, landed));
                    landings[block(placement, to) as usize * borders + border(shape, from, to)] =
                        Landing(block(rank(landed), from) * Shift::COUNT as u32 + u32::from(shift.0));
                }
            }
        }
        let (orders, block_words) = (Orders::new(tiles, shape.cols()), block_words(tiles));
        Layout { blocks, orders, block_words, borders, landings }
    }

    /// Where every possible slide leads from `block`.
    pub fn landings(&self, block: u32) -> impl Iterator<Item = Landing> {
        let all = &self.landings[block as usize * self.borders..][..self.borders];
        all.iter().copied().filter(|&landing| landing != Landing::NONE)
    }
}

pub fn block_words(tiles: usize) -> usize {
    orders_of(tiles).div_ceil(64)
}

/// Every set of `size` out of `cells` cells, in numeric order (Gosper's method).
fn subsets(cells: usize, size: usize) -> Vec<Cells> {
    let next = |&set: &Cells| {
        let carried = set + (1 << set.trailing_zeros());
        let next = carried | (set ^ carried) >> (set.trailing_zeros() + 2);
        (next < 1 << cells).then_some(next)
    };
    successors(Some((1 << size) - 1), next).collect()
}

/// The position of `cells` among its [`subsets`] (the combinatorial number system).
fn rank(cells: Cells) -> usize {
    members(cells).enumerate().map(|(place, cell)| CHOOSE[cell][place + 1] as usize).sum()
}

/// Pascal's triangle.
static CHOOSE: [[u32; MAX_GROUP + 1]; MAX_CELLS] = {
    let mut choose = [[0; MAX_GROUP + 1]; MAX_CELLS];
    let mut n = 0;
    while n < MAX_CELLS {
        choose[n][0] = 1;
        let mut k = 1;
        while n > 0 && k <= MAX_GROUP {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    choose
};
