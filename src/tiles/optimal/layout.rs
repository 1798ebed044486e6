//! Where each entry lies in the table of a group of tiles.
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

use std::iter::from_fn;

use super::orders::Orders;
use crate::tiles::{Direction, Shape};

pub const MAX_CELLS: usize = 25;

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

/// How many of `cells` come before `cell`.
#[inline]
pub fn place_of(cell: usize, cells: Cells) -> usize {
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

/// One of the group's tiles going to the next cell. The blank ends at `from`.
#[derive(Clone, Copy)]
pub struct Slide {
    pub from: usize,
    pub to: usize,
}

impl Slide {
    #[inline]
    pub fn applied_to(self, cells: Cells) -> Cells {
        cells ^ (1 << self.from) ^ (1 << self.to)
    }
}

/// Half a cache line.
#[repr(align(32))]
struct Placement {
    first_block: u32,
    region_of: [u8; MAX_CELLS],
}

/// A placement's number is the sum of two lookups, one by this many low cells and one by the rest.
const LOW_CELLS: usize = 12;

/// The numbering for groups of one size on one board.
pub struct Layout {
    pub orders: Orders,
    pub block_words: usize,
    pub blocks: usize,
    /// Every placement, in numeric order.
    pub all_cells: Vec<Cells>,
    placements: Vec<Placement>,
    /// The number of the first placement that has these high cells.
    first_with_high: Vec<u32>,
    /// How many smaller sets of low cells have as many members.
    rank_of_low: Box<[u16; 1 << LOW_CELLS]>,
    adjacent: Vec<Cells>,
}

impl Layout {
    pub fn new(shape: Shape, tiles: usize) -> Layout {
        let orders = Orders::new(tiles, shape.cols());
        let adjacent = |cell| {
            Direction::ALL.iter().filter_map(|&way| shape.neighbour(cell, way)).map(|next| 1 << next).sum()
        };
        let mut layout = Layout {
            block_words: orders.count().div_ceil(64),
            orders,
            blocks: 0,
            all_cells: subsets(shape.cells(), tiles),
            placements: Vec::new(),
            first_with_high: vec![0; 1 << shape.cells().saturating_sub(LOW_CELLS)],
            rank_of_low: Box::new([0; 1 << LOW_CELLS]),
            adjacent: (0..shape.cells()).map(adjacent).collect(),
        };
        layout.placements.reserve_exact(layout.all_cells.len());
        for (number, &cells) in layout.all_cells.iter().enumerate() {
            let (high, low) = halves(cells);
            if number == 0 || halves(layout.all_cells[number - 1]).0 != high {
                layout.first_with_high[high] = number as u32;
            }
            layout.rank_of_low[low] = (number as u32 - layout.first_with_high[high]) as u16;

            let mut placement = Placement { first_block: layout.blocks as u32, region_of: [0; MAX_CELLS] };
            let mut regions = 0;
            for region in layout.regions(cells) {
                members(region).for_each(|cell| placement.region_of[cell] = regions);
                regions += 1;
            }
            layout.blocks += regions as usize;
            layout.placements.push(placement);
        }
        layout
    }

    pub fn words(&self) -> usize {
        self.blocks * self.block_words
    }

    /// The block of a group on `cells` with the blank at `blank`.
    #[inline]
    pub fn block(&self, cells: Cells, blank: usize) -> usize {
        let (high, low) = halves(cells);
        let number = self.first_with_high[high] as usize + self.rank_of_low[low] as usize;
        let placement = &self.placements[number];
        placement.first_block as usize + placement.region_of[blank] as usize
    }

    /// The regions that a group on `cells` leaves.
    pub fn regions(&self, cells: Cells) -> impl Iterator<Item = Cells> {
        let mut free = !cells & ((1 << self.adjacent.len()) - 1);
        from_fn(move || {
            let region = self.region(cells, members(free).next()?);
            free ^= region;
            Some(region)
        })
    }

    /// The cells that the blank can reach without moving a tile on `cells`.
    pub fn region(&self, cells: Cells, blank: usize) -> Cells {
        let (mut region, mut rim): (Cells, Cells) = (0, 1 << blank);
        while rim != 0 {
            region |= rim;
            rim = members(rim).fold(0, |next, cell| next | self.adjacent[cell]) & !cells & !region;
        }
        region
    }

    /// The slides of a group on `cells` into the blank's `region`.
    pub fn slides(&self, cells: Cells, region: Cells) -> impl Iterator<Item = Slide> {
        members(cells)
            .flat_map(move |from| members(self.adjacent[from] & region).map(move |to| Slide { from, to }))
    }
}

#[inline]
fn halves(cells: Cells) -> (usize, usize) {
    (cells as usize >> LOW_CELLS, cells as usize % (1 << LOW_CELLS))
}

/// Every set of `size` out of `cells` cells, in numeric order (Gosper's method).
fn subsets(cells: usize, size: usize) -> Vec<Cells> {
    let next = |&set: &Cells| {
        let carried = set + (1 << set.trailing_zeros());
        let next = carried | (set ^ carried) >> (set.trailing_zeros() + 2);
        (next < 1 << cells).then_some(next)
    };
    std::iter::successors(Some((1 << size) - 1), next).collect()
}
