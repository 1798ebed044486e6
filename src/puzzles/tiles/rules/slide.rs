//! Slides on tiles that need not make a board, as while one is being entered.

use super::say;
use crate::family::Fault;
use crate::puzzles::Move;
use crate::tiles::{Direction, Shape};

/// Plays `moves`, and gives the way that the blank went each time.
pub fn slide(shape: Shape, tiles: &mut [u8], moves: &[Move]) -> Result<Vec<Direction>, Fault> {
    let mut blank = tiles.iter().position(|&tile| tile == 0).filter(|_| tiles.len() == shape.cells());
    let mut play = |step: Move| {
        let from = blank?;
        let mut beside =
            Direction::ALL.into_iter().filter_map(|way| Some((way, shape.neighbour(from, way)?)));
        let (way, cell) = beside.find(|&(_, cell)| Move::from(tiles[cell]) == step)?;
        tiles.swap(from, cell);
        blank = Some(cell);
        Some(way)
    };
    let stuck = |number, step: Move| Fault::invalid(say::cannot_slide(number, &step.to_string()));
    (1_usize..).zip(moves).map(|(number, &step)| play(step).ok_or_else(|| stuck(number, step))).collect()
}
