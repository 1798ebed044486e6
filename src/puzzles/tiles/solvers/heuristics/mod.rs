//! Lower bounds on the moves from a board to any goal. Each is 0 at the goal and changes by at most 1 a move, so
//! it never overestimates. None counts the blank as a tile.

mod linear_conflict;
mod patterns;
#[cfg(test)]
mod tests;
mod tile_costs;
mod walking_distance;

use linear_conflict::LinearConflict;
pub use patterns::PatternTables;
use tile_costs::TileCosts;
use walking_distance::WalkingDistance;

use crate::search::{Heuristic, SettingsError};
use crate::tiles::{Board, Shape};

/// A heuristic, made for one goal.
pub(super) trait Estimate: Send {
    fn of(&self, board: &Board) -> u32;

    /// What a tile's slide between two cells adds to the estimate, if the other tiles have no say in it.
    fn change(&self, _tile: u8, _from: usize, _to: usize) -> Option<i32> {
        None
    }
}

/// Whether the board is small enough for the heuristic.
pub(crate) fn suits(heuristic: Heuristic, shape: Shape) -> Result<(), SettingsError> {
    match heuristic {
        Heuristic::WalkingDistance => WalkingDistance::suits(shape),
        Heuristic::Patterns => patterns::smallest_set(shape).map(drop),
        _ => Ok(()),
    }
}

pub(super) fn towards(
    goal: &Board,
    heuristic: Heuristic,
    tables: Option<&PatternTables>,
) -> Result<Box<dyn Estimate>, SettingsError> {
    Ok(match heuristic {
        Heuristic::Misplaced => Box::new(TileCosts::misplaced(goal)),
        Heuristic::Manhattan => Box::new(TileCosts::manhattan(goal)),
        Heuristic::LinearConflict => Box::new(LinearConflict::new(goal)),
        Heuristic::WalkingDistance => Box::new(WalkingDistance::new(goal)?),
        Heuristic::Patterns => Box::new(patterns::estimator(goal, tables)?),
        Heuristic::Korf => return Err(SettingsError::NotForTiles(heuristic)),
    })
}

/// One heuristic's lower bound on the moves from `start` to `goal`. Only [`Heuristic::Patterns`] needs `tables`.
///
/// ```
/// use fewest::search::Heuristic;
/// use fewest::tiles::{self, Board, Shape};
///
/// let goal = Board::snail(Shape::new(3, 3)?);
/// let start = Board::new(goal.shape(), vec![2, 8, 3, 1, 0, 4, 7, 6, 5])?;
/// assert_eq!(tiles::estimate(&start, &goal, Heuristic::Misplaced, None)?, 3);
/// assert_eq!(tiles::estimate(&start, &goal, Heuristic::Manhattan, None)?, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn estimate(
    start: &Board,
    goal: &Board,
    heuristic: Heuristic,
    tables: Option<&PatternTables>,
) -> Result<u32, SettingsError> {
    if !start.can_reach(goal) {
        return Err(SettingsError::Unreachable);
    }
    Ok(towards(goal, heuristic, tables)?.of(start))
}
