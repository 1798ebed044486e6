//! The messages between a coordinator and its workers. Moves travel as their task's codes.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use super::Halt;
use crate::family::{Key, Shard};
use crate::search::{Statistics, TraceNode};

/// One spec, searched by one set of workers. Each keeps its solvers for as long as this stays the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// The digest of the spec's key.
    pub spec: String,
    serial: u32,
}

impl Job {
    pub fn new(key: &Key) -> Job {
        static JOBS: AtomicU32 = AtomicU32::new(0);
        Job { spec: key.digest(), serial: JOBS.fetch_add(1, Ordering::Relaxed) }
    }
}

/// Some tens of milliseconds of work. Any worker that has the task can carry it out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    pub job: Job,
    /// The tables that the solver is to use; all are on the shelf.
    pub tables: Vec<String>,
    pub budget: u64,
    pub work: Work,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Work {
    Improve { lane: u32, lanes: u32, shorter_than: Option<u32>, time_gone: f32 },
    Prove(Shards),
    Textbook,
}

/// Shards of the search for solutions of one length.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shards {
    pub length: u32,
    /// If not, the whole iteration is number 0.
    pub is_split: bool,
    pub numbers: Vec<u32>,
    /// Whether the worker is to go on from length to length, however long each takes, until its budget is spent.
    pub is_head_start: bool,
}

impl Shards {
    pub fn iter(&self) -> impl Iterator<Item = Shard> {
        self.numbers
            .iter()
            .map(|&number| Shard { length: self.length, number: self.is_split.then_some(number) })
    }
}

/// What came of an order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub job: Job,
    pub nodes: u64,
    pub visits: u64,
    /// How much of the budget was used.
    pub spent: u64,
    /// How long the order took. The host fills this in; it only feeds estimates.
    pub seconds: f64,
    pub lower_bound: u32,
    pub solutions: Vec<Vec<u8>>,
    /// The order's first shards, which have now been searched to their end, and the nodes in each.
    pub finished: Vec<(Shard, u64)>,
    /// The improver or the textbook search has nothing more to try.
    pub is_exhausted: bool,
    pub statistics: Option<Statistics>,
    pub trace: Vec<TraceNode<u8>>,
    /// Why the search cannot go on.
    pub failure: Option<Halt>,
}

impl Report {
    pub fn blank(job: Job) -> Report {
        Report {
            job,
            nodes: 0,
            visits: 0,
            spent: 0,
            seconds: 0.0,
            lower_bound: 0,
            solutions: Vec::new(),
            finished: Vec::new(),
            is_exhausted: false,
            statistics: None,
            trace: Vec::new(),
            failure: None,
        }
    }
}
