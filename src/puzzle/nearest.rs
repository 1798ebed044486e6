//! Nearly solving a puzzle that cannot be solved.

use serde::Serialize;

use super::Draft;
use crate::cube::Stickers;
use crate::cube::rules::assembly::Assembly;
use crate::cube::rules::flaw::handwork;
use crate::tiles::{Board, Shape};

/// A solvable stand-in. Its solution, played on the real puzzle, leaves only a little to do by hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Nearest {
    /// What to solve: the same start, and a goal that it can reach.
    pub draft: Draft,
    /// What is left to do, as a sentence.
    pub message: String,
    /// The stickers or cells that are still wrong after the solution.
    pub marks: Vec<usize>,
    /// The two tiles that stay exchanged.
    pub swapped: Option<[u8; 2]>,
}

impl Draft {
    /// The stand-in for an unsolvable draft. `None` for one that is solvable or invalid.
    pub fn nearest(&self) -> Option<Nearest> {
        match self {
            Draft::Cube { start, goal } => nearest_cube(*start, *goal),
            Draft::Tiles { rows, cols, start, goal } => {
                let board = |tiles: &[u8]| Board::new(Shape::new(*rows, *cols).ok()?, tiles.to_vec()).ok();
                nearest_board(&board(start)?, &board(goal)?)
            }
        }
    }
}

fn nearest_cube(start: Stickers, goal: Stickers) -> Option<Nearest> {
    let (from, to) = (Assembly::of(&start)?, Assembly::of(&goal)?);
    // The turns that take the mended cube to the goal take the real one to `end`.
    let solution = to.relative_to(Assembly::of(&from.mended(to))?).legal()?;
    let end = start.moved(solution);
    (end != goal).then(|| Nearest {
        draft: Draft::Cube { start, goal: end },
        message: format!("After the moves, {} by hand.", handwork(&end, &goal)),
        marks: end.differences(&goal),
        swapped: None,
    })
}

fn nearest_board(start: &Board, goal: &Board) -> Option<Nearest> {
    let (near_goal, [a, b]) = start.near_goal(goal)?;
    let cells = goal.cells();
    Some(Nearest {
        draft: Draft::of_tiles(start.shape(), start.tiles(), near_goal.tiles()),
        message: format!("After the moves, tiles {a} and {b} stay swapped."),
        marks: vec![cells[a as usize], cells[b as usize]],
        swapped: Some([a, b]),
    })
}
