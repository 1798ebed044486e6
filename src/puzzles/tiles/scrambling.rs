//! Boards at a given distance from the goal.

use std::iter::{from_fn, successors};

use super::family::TilesDraft;
use super::{Board, Direction, Shape};
use crate::family::scrambling::{Scrambling, Source, too_far, whole_goal_only};
use crate::family::{Family, Fault, Metric};
use crate::puzzles::{Draft, Move, Registered};

/// Up to this size every position can be visited: a 2×5 has 1,814,400.
const MOST_CELLS_TO_LIST: usize = 10;
const TILE_BITS: usize = 4;

impl Scrambling for TilesDraft {
    fn source(&self, distance: u32, metric: Metric) -> Result<Source, Fault> {
        let goal = self.check(None)?.1.plain().ok_or_else(|| Fault::invalid(whole_goal_only()))?;
        let (shape, is_multi) = (goal.shape(), metric == Metric::Multi);
        let longest_push = if is_multi { Shape::MAX_SIDE } else { 1 };
        if shape.cells() > MOST_CELLS_TO_LIST {
            let strides = move |draft: &Draft, last| strides(draft, last, longest_push);
            return Source::walks(distance, most(shape)[usize::from(is_multi)], None, Box::new(strides));
        }
        let layer = layer(&goal, distance, longest_push)?;
        let count = layer.len() as u32;
        let position = move |number: u32| {
            let tiles: Vec<u8> =
                (0..shape.cells()).map(|cell| tile(layer[number as usize], cell) as u8).collect();
            TilesDraft::new(shape, &tiles, goal.tiles()).into()
        };
        Ok(Source::Layer { count, position: Box::new(position) })
    }
}

/// The greatest distances that walks reach in seconds, in single and in multi-tile moves. Beyond them, positions grow rare
/// on the smaller boards, and proofs slow on the larger.
fn most(shape: Shape) -> [u32; 2] {
    match (shape.rows().min(shape.cols()), shape.rows().max(shape.cols())) {
        (3, 4) => [50, 30],
        (2, 6) => [72, 36],
        (2, 7) => [80, 34],
        (3, 5) => [62, 30],
        (2, 8) => [80, 34],
        (4, 4) => [66, 32],
        _ => [50, 18],
    }
}

fn strides(draft: &Draft, last: Option<Move>, longest_push: usize) -> Vec<Vec<Move>> {
    let slider = TilesDraft::of(draft).and_then(|board| board.slider().ok()).expect("a walk is on a board");
    let line = |way| {
        let mut slider = slider.clone();
        from_fn(|| slider.step(way)).take(longest_push).collect::<Vec<Move>>()
    };
    let lines = Direction::ALL.into_iter().map(line).filter(|line| line.first() != last.as_ref());
    lines.flat_map(|line| (1..=line.len()).map(move |pushed| line[..pushed].to_vec())).collect()
}

/// Every board at that distance, packed and in order. Breadth-first search needs only the last two layers, since a
/// neighbour of either is in one of them or the next.
fn layer(goal: &Board, distance: u32, longest_push: usize) -> Result<Vec<u64>, Fault> {
    let packed = goal.tiles().iter().rfold(0, |word, &tile| word << TILE_BITS | u64::from(tile));
    let (mut nearer, mut layer) = (Vec::new(), vec![packed]);
    for reached in 0..distance {
        let mut next: Vec<u64> =
            layer.iter().flat_map(|&board| neighbours(board, goal.shape(), longest_push)).collect();
        next.sort_unstable();
        next.dedup();
        next.retain(|board| nearer.binary_search(board).is_err() && layer.binary_search(board).is_err());
        if next.is_empty() {
            return Err(Fault::invalid(too_far(distance, reached)));
        }
        (nearer, layer) = (layer, next);
    }
    Ok(layer)
}

fn tile(board: u64, cell: usize) -> u64 {
    (board >> (cell * TILE_BITS)) % (1 << TILE_BITS)
}

fn neighbours(board: u64, shape: Shape, longest_push: usize) -> impl Iterator<Item = u64> {
    let blank = (0..shape.cells()).find(|&cell| tile(board, cell) == 0).expect("a board has a blank");
    Direction::ALL.into_iter().flat_map(move |way| {
        let slide = move |&(board, blank): &(u64, usize)| {
            let cell = shape.neighbour(blank, way)?;
            let moved = tile(board, cell);
            Some((board ^ (moved << (cell * TILE_BITS)) ^ (moved << (blank * TILE_BITS)), cell))
        };
        successors(Some((board, blank)), slide).skip(1).take(longest_push).map(|(board, _)| board)
    })
}
