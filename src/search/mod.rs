//! What every search has in common. Nothing here knows a puzzle.
//!
//! A search never blocks, reads a clock, starts a thread or does I/O: it advances by a budget and
//! returns. Where it pauses must not change what it finds or how many nodes it counts.
//!
//! The textbook algorithms have a file each. They see a puzzle as a `space`, make their nodes in a `tree`,
//! keep them in a `store`, and are run by `textbook`.

mod astar;
mod best_first;
mod bfs;
mod bidirectional;
mod bounds;
mod dfs;
mod greedy;
mod ida;
mod iddfs;
mod iteration;
mod path;
mod report;
mod settings;
pub(crate) mod space;
mod store;
mod textbook;
mod tree;
mod weight;
mod weighted_astar;

pub(crate) use bounds::Bounds;
pub(crate) use iteration::Iteration;
pub use report::{BoundStatistics, Fate, Statistics, TraceNode};
pub use settings::{Algorithm, Heuristic, Settings, SettingsError};
pub use textbook::Textbook;
pub(crate) use textbook::textbook;
pub use weight::Weight;

/// Why [`Search::advance`] returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<Move> {
    /// The budget is spent.
    Paused,
    /// These moves lead from the start to the goal. Advancing again looks for more.
    Found(Vec<Move>),
    /// Nothing is left to try.
    Exhausted,
}

impl<Move> Step<Move> {
    pub(crate) fn map<Other>(self, change: impl FnOnce(Vec<Move>) -> Vec<Other>) -> Step<Other> {
        match self {
            Step::Paused => Step::Paused,
            Step::Found(moves) => Step::Found(change(moves)),
            Step::Exhausted => Step::Exhausted,
        }
    }
}

/// A search that can be paused.
pub trait Search: Send {
    type Move;

    /// Generates about `budget` nodes, and makes progress however small the budget is.
    fn advance(&mut self, budget: u64) -> Step<Self::Move>;

    /// Nodes generated since the search was made.
    fn nodes(&self) -> u64;
}

/// Lowers the upper bound: each solution that it finds is shorter than the one before.
pub(crate) trait Improver: Search {
    /// Skips solutions of `length` moves or more, because one that short is known.
    fn shorter_than(&mut self, length: u32);

    /// Hears what share of the time limit is gone, for a search that must end to give anything.
    fn mind_time(&mut self, _gone: f32) {}
}

/// Raises the lower bound: searches one IDA* iteration, or one shard of it.
///
/// A shard is the part of an iteration whose solutions begin with given moves. Each puzzle lists its
/// shards without any table, so those already searched stay valid when the tables change.
pub(crate) trait Prover: Search {
    /// No solution is shorter than this.
    fn lower_bound(&self) -> u32;

    /// Drops any work in hand and starts on the solutions of exactly `length` moves that begin with
    /// `prefix`; an empty prefix is the whole iteration. Shorter solutions may exist, and those
    /// that come to a position twice may be left out.
    ///
    /// Panics if the prefix is longer than that.
    fn begin(&mut self, length: u32, prefix: &[Self::Move]);
}

/// Otherwise every shard would seem exhausted, and a length would be ruled out unsearched.
pub(crate) const PREFIX_FITS: &str = "a prefix is no longer than its solutions";
