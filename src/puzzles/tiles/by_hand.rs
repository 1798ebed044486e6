//! Sliding tiles by hand.

use std::ops::Range;

use super::Direction;
use super::family::TilesDraft;
use super::rules::slide::slide;
use crate::family::{ByHand, Family, Fault, Notation, Rules};
use crate::puzzles::Move;

impl TilesDraft {
    fn ways(&self, moves: &[Move]) -> Result<Vec<Direction>, Fault> {
        slide(self.shape()?, &mut self.start.clone(), moves)
    }
}

impl ByHand for TilesDraft {
    fn inverse(&self, tile: Move) -> Move {
        tile
    }

    fn joined(&self, _: Move, _: Move) -> Option<Move> {
        None
    }

    fn onward(&self, last: Option<Move>) -> Vec<Move> {
        let blank = self.start.iter().position(|&tile| tile == 0);
        let beside = |way| self.start.get(self.shape().ok()?.neighbour(blank?, way)?).copied();
        Direction::ALL
            .into_iter()
            .filter_map(beside)
            .map(Move::from)
            .filter(|&tile| Some(tile) != last)
            .collect()
    }

    /// Tiles in a line are pushed together.
    fn step_sizes(&self, moves: &[Move]) -> Result<Vec<usize>, Fault> {
        Ok(self.ways(moves)?.chunk_by(|a, b| a == b).map(<[_]>::len).collect())
    }

    fn length(&self, moves: &[Move], rules: &Rules) -> Result<u32, Fault> {
        Ok(rules.metric.length(&self.ways(moves)?))
    }

    fn counted(&self, moves: &[Move], _: &Rules) -> Option<Range<usize>> {
        Some(0..moves.len())
    }

    fn words(&self, moves: &[Move], notation: Notation) -> Result<Vec<String>, Fault> {
        Ok(self.write_moves(moves, notation)?.split_whitespace().map(str::to_owned).collect())
    }

    fn colours_after(&self, _: &[Move], colours: [String; 6]) -> Result<[String; 6], Fault> {
        Ok(colours)
    }
}
