//! Sliding tiles by hand.

use std::ops::Range;

use super::family::TilesDraft;
use super::{Direction, TwinSlide};
use crate::family::{ByHand, Family, Fault, Notation, Rules};
use crate::puzzles::Move;

impl TilesDraft {
    fn ways(&self, moves: &[Move]) -> Result<Vec<Direction>, Fault> {
        self.slider()?.play_all(moves)
    }
}

impl ByHand for TilesDraft {
    fn inverse(&self, step: Move) -> Move {
        step.twin().map_or(step, |TwinSlide { tile, way }| TwinSlide { tile, way: way.opposite() }.into())
    }

    fn joined(&self, _: Move, _: Move) -> Option<Move> {
        None
    }

    fn onward(&self, last: Option<Move>) -> Vec<Move> {
        let (Ok(slider), back) = (self.slider(), last.map(|last| self.inverse(last))) else {
            return Vec::new();
        };
        Direction::ALL
            .into_iter()
            .filter_map(|way| slider.name(way))
            .filter(|&step| Some(step) != back)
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
