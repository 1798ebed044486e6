//! How a worker divides its time between finding a shorter answer and proving that there is none.

use super::{Problem, Table};

/// Two thirds of random cubes need this many moves, and only one in thirty needs more.
const USUAL_CUBE_LENGTH: u32 = 18;
const MOST_CUBE_MOVES: u32 = 20;
/// Most boards with tables are proved within this many nodes, so until then improving is a waste.
const QUICK_PROOF_NODES: u64 = 2_000_000;
/// About two seconds, in which someone is watching the first answer shrink.
const OPENING_NODES: u64 = 100_000_000;

/// The two bounds, and the nodes that they have cost.
pub struct Standing {
    pub lower_bound: u32,
    pub upper_bound: Option<u32>,
    pub nodes: u64,
}

/// The share of the nodes, above 0 and below 1, that should go to improving. An improver's node takes about
/// twice as long as a prover's.
pub fn improving_share(problem: &Problem, tables: &[Table], standing: &Standing) -> f64 {
    let length = standing.upper_bound.unwrap_or(u32::MAX);
    let gap = length - standing.lower_bound;
    let has_patterns = tables.iter().any(|table| matches!(table, Table::Patterns(_) | Table::Multi(_)));
    match problem.shape() {
        None if length > MOST_CUBE_MOVES => 0.9,
        // Only the length being checked would be shorter, and the proof finds that itself.
        None if gap <= 1 => 0.02,
        None if standing.nodes < QUICK_PROOF_NODES * 4 => 0.5,
        None if length <= USUAL_CUBE_LENGTH => 0.05,
        // A shorter answer very likely exists, and would save an iteration thirteen times all the others.
        None if standing.nodes < OPENING_NODES => 0.4,
        None => 0.15,
        Some(_) if has_patterns && standing.nodes < QUICK_PROOF_NODES => 1e-6,
        Some(_) if gap <= 8 => 0.1,
        Some(shape) if has_patterns && shape.cells() <= 16 => 0.1,
        Some(_) if has_patterns && standing.nodes > OPENING_NODES => 0.25,
        Some(_) if standing.nodes < QUICK_PROOF_NODES => 0.5,
        Some(_) => 0.8,
    }
}

/// How much of the iteration for `length` a proof can expect to search.
pub fn expected_share_searched(problem: &Problem, length: u32, upper_bound: Option<u32>) -> f64 {
    match problem.shape() {
        _ if upper_bound.is_none_or(|best| length >= best) => 0.0,
        None if length >= MOST_CUBE_MOVES => 0.0,
        // Patterns such as the superflip are the cubes that do need 19 or 20 moves.
        None if problem.is_symmetric_cube() => 1.0,
        None if length > USUAL_CUBE_LENGTH => 0.0,
        None if length == USUAL_CUBE_LENGTH => 0.15,
        _ => 1.0,
    }
}
