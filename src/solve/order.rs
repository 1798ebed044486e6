//! The messages between a coordinator and its workers. Moves travel as small numbers: a cube's turn by its
//! index, a board's by the blank's direction.

use serde::{Deserialize, Serialize};

use super::{Halt, Options, Table};
use crate::puzzle::Draft;
use crate::search::{Statistics, TraceNode};

/// Some tens of milliseconds of work. It says all that a worker needs, so any worker can replace any other.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    /// A worker keeps its solvers for as long as this stays the same.
    pub job: u32,
    pub puzzle: Draft,
    pub options: Options,
    /// The tables that the solver is to use; all are on the shelf.
    pub tables: Vec<Table>,
    pub budget: u64,
    pub work: Work,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Work {
    Improve { lane: u32, lanes: u32, shorter_than: Option<u32> },
    Prove(Shards),
    Textbook,
}

/// Shards of the search for solutions of one length.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shards {
    pub length: u32,
    /// If not, the whole iteration is shard 0.
    pub is_split: bool,
    pub numbers: Vec<u32>,
}

/// What came of an order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub nodes: u64,
    /// How much of the budget was used.
    pub spent: u64,
    /// How long the order took. The host fills this in; it only feeds estimates.
    pub seconds: f64,
    pub lower_bound: u32,
    pub solutions: Vec<Vec<u8>>,
    /// The nodes in each of the order's first shards, which are now finished.
    pub finished: Vec<u64>,
    /// The improver or the textbook search has nothing more to try.
    pub is_exhausted: bool,
    pub statistics: Option<Statistics>,
    pub trace: Vec<TraceNode<u8>>,
    /// Why the search cannot go on.
    pub failure: Option<Halt>,
}
