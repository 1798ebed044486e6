//! Splits an iteration by the first moves of its solutions, without any table.
//!
//! The only prefixes left out are those that undo a move, which only a padded solution does. So the shards
//! cover every other solution once, whichever tables search them and with or without the automaton.

use crate::tiles::{Board, Direction};

const ENOUGH_SHARDS: usize = 1000;
const LONGEST_PREFIX: usize = 12;

/// Prefixes of one length, at most 12: the first length that gives 1,000 or more.
pub fn shards(start: &Board) -> Vec<Vec<Direction>> {
    let mut paths = vec![(Vec::new(), start.blank())];
    while paths.len() < ENOUGH_SHARDS && paths[0].0.len() < LONGEST_PREFIX {
        let mut longer = Vec::new();
        for (moves, blank) in &paths {
            for direction in Direction::ALL {
                if let Some(next) = start.shape().neighbour(*blank, direction)
                    && moves.last() != Some(&direction.opposite())
                {
                    longer.push(([moves.as_slice(), &[direction]].concat(), next));
                }
            }
        }
        paths = longer;
    }
    paths.into_iter().map(|(moves, _)| moves).collect()
}
