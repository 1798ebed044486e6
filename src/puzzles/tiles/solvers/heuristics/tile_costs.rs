//! Misplaced tiles and Manhattan distance: sums in which each tile pays for its own cell, whatever the others do.

use super::Estimate;
use crate::tiles::Board;

pub struct TileCosts {
    cells: usize,
    /// Indexed by tile × cells + cell.
    costs: Vec<u8>,
}

impl TileCosts {
    /// The moves needed if a tile could jump to any cell.
    pub fn misplaced(goal: &Board) -> TileCosts {
        TileCosts::new(goal, &|cell, home| usize::from(cell != home))
    }

    /// The moves needed if tiles could slide through each other.
    pub fn manhattan(goal: &Board) -> TileCosts {
        TileCosts::new(goal, &|cell, home| goal.shape().distance(cell, home))
    }

    fn new(goal: &Board, cost: &dyn Fn(usize, usize) -> usize) -> TileCosts {
        let cells = goal.shape().cells();
        let mut costs = vec![0; cells];
        for &home in &goal.cells()[1..] {
            costs.extend((0..cells).map(|cell| cost(cell, home) as u8));
        }
        TileCosts { cells, costs }
    }

    fn cost(&self, tile: u8, cell: usize) -> u8 {
        self.costs[tile as usize * self.cells + cell]
    }
}

impl Estimate for TileCosts {
    fn of(&self, board: &Board) -> u32 {
        board.tiles().iter().enumerate().map(|(cell, &tile)| u32::from(self.cost(tile, cell))).sum()
    }

    /// The incremental form is the fastest of the three in `benches/manhattan.rs`.
    fn change(&self, tile: u8, from: usize, to: usize) -> Option<i32> {
        Some(i32::from(self.cost(tile, to)) - i32::from(self.cost(tile, from)))
    }
}
