//! One spec and the solvers for it. This is all that `solve` knows of a puzzle.
//!
//! Moves are small numbers here, whose meaning is the task's own.

use serde::{Deserialize, Serialize};

use super::{Key, Plan, Tier};
use crate::puzzle::Move;
use crate::search::{Bounds, Improver, Search, SettingsError, Textbook, TraceNode};
use crate::table::Shelf;

/// No method has a default that could be a false "shortest".
pub trait Task: Send + Sync {
    fn key(&self) -> Key;

    /// The moves by name, if the plain rules take them from the start to the goal.
    fn replay(&self, codes: &[u8]) -> Option<Vec<Move>>;

    /// The solution that counts nothing, if there is one.
    fn free_solution(&self) -> Option<Vec<u8>>;

    /// Whether a solution would still be one with a run of its moves left out.
    fn is_padded(&self, codes: &[u8]) -> bool;

    /// Every longer solution is padded. Only a puzzle with so few positions that its list might never fill need say.
    fn longest_unpadded(&self) -> u32 {
        u32::MAX
    }

    /// The codes of moves from the start, if they can be played, without those that cancel.
    fn codes(&self, moves: &[Move]) -> Option<Vec<u8>>;

    /// What the moves count for.
    fn length(&self, codes: &[u8]) -> u32;

    /// The first length from `length` up that a solution can have.
    fn possible_length(&self, length: u32) -> u32;

    /// The length to search next, from the lower bound up to just under the best solution. Any above the bound must be
    /// one whose search finds shorter solutions too, and whose split has a name of its own.
    fn next_length(&self, bounds: Bounds) -> u32;

    fn plan(&self, tier: Tier) -> Plan;

    /// Each of `lanes` improvers searches its own share. `tables` holds those of the plan that have come.
    fn improver(&self, tables: &Shelf, lane: u32, lanes: u32) -> Improving;

    fn prover(&self, tables: &Shelf) -> Box<dyn ShardProver>;

    /// The revision of whatever gives this method its lower bounds.
    fn prover_revision(&self) -> &'static str;

    /// The revisions whose bounds are believed, of every method. Taking one off the list drops its bounds from every
    /// saved proof, and keeps the answers.
    fn trusted_provers(&self) -> &'static [&'static str];

    /// How the search for solutions of this length is shared out; `None` if it is too short for that.
    fn split(&self, length: u32) -> Option<Split>;

    /// Whether this length's shards cost about the same, and are numbered in the best order to search them. Such a
    /// length is always split; others only once the search is long.
    fn splits_evenly(&self, _length: u32) -> bool {
        false
    }

    fn textbook(&self, tables: &Shelf) -> Result<Box<dyn Textbook<Move = u8>>, SettingsError>;

    /// A textbook search's trace, with its moves by name.
    fn name_moves(&self, trace: &[TraceNode<u8>]) -> Option<Vec<TraceNode<Move>>>;

    /// The share of the nodes, above 0 and below 1, that should go to improving.
    fn improving_share(&self, standing: &Standing) -> f64;

    /// How much of the search for `length` a proof can expect to go through, given a longer solution.
    fn expected_share_searched(&self, length: u32) -> f64;

    /// Seconds, for a search that is given no limit.
    fn usual_time_limit(&self) -> f64;
}

/// Whether a path comes to some position twice. With one position for a goal, only such a solution is padded.
pub fn meets_itself<Position: PartialEq>(path: impl Iterator<Item = Position>) -> bool {
    let path: Vec<Position> = path.collect();
    (1..path.len()).any(|step| path[..step].contains(&path[step]))
}

pub struct Improving {
    pub search: Box<dyn Improver<Move = u8>>,
    /// What can be told without a proof.
    pub lower_bound: u32,
}

/// The shards of one length. They must mean the same with any of the plan's tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub shards: u32,
    /// Differs from the name of any split whose shards mean something else.
    pub name: String,
}

/// A part of the search for solutions of one length. If none of its shards has any, nothing that short exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub length: u32,
    /// Its place in the length's [`Split`], or `None` for the whole search.
    pub number: Option<u32>,
}

/// Raises the lower bound, a shard at a time.
pub trait ShardProver: Search<Move = u8> {
    /// No solution is shorter than this.
    fn lower_bound(&self) -> u32;

    /// Drops any work in hand and starts on `shard`, whose length is the lower bound or the task's next length. For a
    /// list `within` some moves it may be longer, and every solution of that length that is not padded must be found.
    fn begin(&mut self, shard: Shard);

    /// The keys that joins have visited since the prover was made.
    fn visits(&self) -> u64;
}

/// How far a search has come.
pub struct Standing {
    pub bounds: Bounds,
    pub nodes: u64,
    /// Whether the prover has any table yet.
    pub has_tables: bool,
}

impl Standing {
    /// Most puzzles with tables are proved within this many nodes.
    pub const QUICK_PROOF_NODES: u64 = 2_000_000;
    /// About two seconds, in which someone is watching the first answer shrink.
    pub const OPENING_NODES: u64 = 100_000_000;

    /// The length of the best solution, which is vast if there is none.
    pub fn length(&self) -> u32 {
        self.bounds.upper.unwrap_or(u32::MAX)
    }

    pub fn gap(&self) -> u32 {
        self.length() - self.bounds.lower
    }
}
