//! Splits an iteration by the first moves of its solutions, without any table.
//!
//! The only prefixes left out are those that undo a move, which only a padded solution does. So the shards
//! cover every other solution once, whichever tables search them and with or without the automaton.

use crate::tiles::rules::floor::Floor;
use crate::tiles::{Board, Cell, Direction, Metric};

const ENOUGH_SHARDS: usize = 1000;

/// The most moves in a prefix, and the first length that is split, which is beyond that.
fn lengths(metric: Metric) -> (u32, u32) {
    if metric == Metric::Multi { (9, 10) } else { (12, 14) }
}

pub fn splits(length: u32, metric: Metric) -> bool {
    length >= lengths(metric).1
}

pub fn shards(start: &Board, metric: Metric) -> Vec<Vec<Direction>> {
    prefixes(&Floor::new(start.shape(), &Cell::of_tiles(start.tiles())), start.blank(), metric)
}

/// Prefixes of one number of whole moves: the first number that gives 1,000 or more.
pub fn prefixes(floor: &Floor, blank: usize, metric: Metric) -> Vec<Vec<Direction>> {
    let is_multi = metric == Metric::Multi;
    let mut paths = vec![(Vec::new(), blank)];
    for _ in 0..lengths(metric).0 {
        if paths.len() >= ENOUGH_SHARDS {
            break;
        }
        for (steps, blank) in std::mem::take(&mut paths) {
            let follows = |&way: &Direction| {
                steps.last().is_none_or(|&last| last != way.opposite() && !(is_multi && last == way))
            };
            for way in Direction::ALL.into_iter().filter(follows) {
                let line = std::iter::successors(Some(blank), |&cell| floor.neighbour(cell, way))
                    .enumerate()
                    .skip(1);
                let moves = line.take(if is_multi { usize::MAX } else { 1 });
                paths.extend(moves.map(|(count, cell)| ([steps.clone(), vec![way; count]].concat(), cell)));
            }
        }
    }
    paths.into_iter().map(|(steps, _)| steps).collect()
}
