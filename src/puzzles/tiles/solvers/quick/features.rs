//! What the score notices about a board, as the numbers of [weights](super::weights).
//!
//! All is measured from the goal's blank, the walls or a tile's home, so one set of weights serves many shapes and
//! every goal. A *term* is one number added to the score. A *row* is a vector added to a [window](super::windows)'s lanes.

use super::frame::{Frame, Spot};
use crate::tiles::Shape;

/// Windows see no further than this: a tile that is further from home, or a wall, looks the same as one this far.
const SIGHT: i32 = 3;
/// The offsets within sight, in a line and in the plane.
const NEAR: usize = 2 * SIGHT as usize + 1;
const NEAR_SPOTS: usize = NEAR * NEAR;
pub const SIDE: usize = Shape::MAX_SIDE;
/// The offsets along a line, border included.
const OFFSETS: usize = 2 * SIDE;

pub const DISTANCE: usize = 0;
pub const SQUARED_DISTANCE: usize = 1;
const TRIP: usize = 2;
const TRIP_ALONG_LINE: usize = TRIP + SIDE * SIDE;
const TRIP_BY_WALL: usize = TRIP_ALONG_LINE + OFFSETS * OFFSETS;
const BLANK_ALONG_LINE: usize = TRIP_BY_WALL + NEAR_SPOTS * NEAR_SPOTS;
const BLANK_BY_WALL: usize = BLANK_ALONG_LINE + OFFSETS;
pub const BACKLOG: usize = BLANK_BY_WALL + NEAR_SPOTS;
pub const FETCH: usize = BACKLOG + SIDE * SIDE;
pub const DELIVER: usize = FETCH + OFFSETS;
pub const TERMS: usize = DELIVER + OFFSETS;

/// The two networks: see [windows](super::windows).
pub const HERE: usize = 0;
pub const BELONGING: usize = 1;

/// How a tile can look to a window. The blank and the border look like 0, which has no row.
pub const LOOKS: usize = 1 + NEAR_SPOTS;
/// A window is 2×2, and its corners are numbered as they are read.
pub const CORNERS: usize = 4;

/// Two rows that turn lanes into terms: see [`Staged`](super::weights::Staged).
pub const OUTPUT: usize = 0;
pub const STAGED_OUTPUT: usize = 1;
pub const LOOK: usize = 2;
pub const WINDOW_ROW: usize = LOOK + CORNERS * NEAR_SPOTS;
const WINDOW_COL: usize = WINDOW_ROW + OFFSETS;
const WINDOW_BY_WALL: usize = WINDOW_COL + OFFSETS;
const WINDOW_BY_GOAL: usize = WINDOW_BY_WALL + NEAR_SPOTS;
/// Of one network.
pub const ROWS: usize = WINDOW_BY_GOAL + NEAR_SPOTS;

/// The terms of a tile that is `at` a cell, each with how much of it counts.
pub fn tile_terms(frame: &Frame, home: Spot, at: Spot) -> [(usize, f32); 6] {
    let trip = home.since(at);
    let [from, to] = [at, home].map(|spot| spot.since(frame.goal_blank));
    [
        (DISTANCE, home.distance(at) as f32),
        (SQUARED_DISTANCE, (trip.row * trip.row + trip.col * trip.col) as f32 / 4.0),
        (TRIP + span(trip), 1.0),
        (TRIP_ALONG_LINE + offset(to.row) * OFFSETS + offset(from.row), 1.0),
        (TRIP_ALONG_LINE + offset(to.col) * OFFSETS + offset(from.col), 1.0),
        (TRIP_BY_WALL + by_walls(frame, home) * NEAR_SPOTS + near(trip), 1.0),
    ]
}

pub fn blank_terms(frame: &Frame, at: Spot) -> [usize; 3] {
    let Spot { row, col } = at.since(frame.goal_blank);
    [BLANK_ALONG_LINE + offset(row), BLANK_ALONG_LINE + offset(col), BLANK_BY_WALL + by_walls(frame, at)]
}

/// Terms that lead the blank to leftover work: to the wanted tile, which is `at` a cell, and to its home.
pub fn wanted_terms(frame: &Frame, blank: Spot, home: Spot, at: Spot) -> [usize; 3] {
    [BACKLOG + span(home.since(frame.goal_blank)), FETCH + blank.distance(at), DELIVER + blank.distance(home)]
}

/// The cells, those furthest from the goal's blank first. The wanted tile is the first of these that is not home.
pub fn finishing_order(frame: &Frame) -> Vec<Spot> {
    let mut cells: Vec<Spot> = frame.cells().collect();
    cells.sort_by_key(|cell| std::cmp::Reverse(span(cell.since(frame.goal_blank))));
    cells
}

pub fn look(home: Spot, at: Spot) -> usize {
    1 + near(home.since(at))
}

pub fn look_row(corner: usize, look: usize) -> Option<usize> {
    Some(LOOK + corner * NEAR_SPOTS + look.checked_sub(1)?)
}

/// The rows that tell a window where it is. It may overlap the border.
pub fn window_rows(frame: &Frame, top_left: Spot) -> [usize; 4] {
    let Spot { row, col } = Spot::new(top_left.row + 1, top_left.col + 1);
    let from_goal = Spot::new(row, col).since(frame.goal_blank);
    [
        WINDOW_ROW + offset(from_goal.row),
        WINDOW_COL + offset(from_goal.col),
        WINDOW_BY_WALL + by_wall(row, frame.rows + 1) * NEAR + by_wall(col, frame.cols + 1),
        WINDOW_BY_GOAL + near(from_goal),
    ]
}

fn offset(steps: i32) -> usize {
    (steps + SIDE as i32 - 1) as usize
}

/// Orders trips by their longer side, then by their shorter.
pub fn span(trip: Spot) -> usize {
    let (down, across) = (trip.row.unsigned_abs() as usize, trip.col.unsigned_abs() as usize);
    down.max(across) * SIDE + down.min(across)
}

fn near(trip: Spot) -> usize {
    let along = |steps: i32| (steps.clamp(-SIGHT, SIGHT) + SIGHT) as usize;
    along(trip.row) * NEAR + along(trip.col)
}

/// Which end of a line is nearer, and how near.
fn by_wall(at: i32, len: i32) -> usize {
    let left = len - 1 - at;
    (if at <= left { at.min(SIGHT) } else { 2 * SIGHT - left.min(SIGHT) }) as usize
}

fn by_walls(frame: &Frame, at: Spot) -> usize {
    by_wall(at.row, frame.rows) * NEAR + by_wall(at.col, frame.cols)
}
