//! What a textbook search tells about its work.
//!
//! A node is *generated* when a move makes it from its parent, even if it is then thrown away. A root is
//! not generated. A node is *expanded* when the search begins to generate its children.

use serde::{Deserialize, Serialize};

/// The work done so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statistics {
    pub generated: u64,
    pub expanded: u64,
    /// The most that the frontier, the path and the visited set have had allocated at once.
    pub peak_bytes: u64,
    /// What the visited set has allocated; both sets, in a bidirectional search.
    pub visited_bytes: u64,
    /// One for each bound of iterative deepening or IDA*. Their counts add up to the totals.
    pub iterations: Vec<BoundStatistics>,
}

/// The work done under one bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoundStatistics {
    pub bound: u32,
    pub generated: u64,
    pub expanded: u64,
}

/// A node of the search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TraceNode<Move> {
    /// Nodes are numbered from 0 as they appear, roots too.
    pub id: u32,
    /// `None` for a root. Each iteration has its own, and a bidirectional search has the goal as node 1.
    pub parent: Option<u32>,
    /// The move that made this node from its parent.
    #[serde(rename = "move")]
    pub last: Option<Move>,
    /// Moves from the root.
    pub g: u32,
    /// The heuristic's value, or 0 in a search that has none.
    pub h: u32,
    /// g + h, whatever the search ranks its nodes by.
    pub f: u32,
    pub fate: Fate,
    /// 1 for the first node expanded, 2 for the second, and so on.
    pub expansion: Option<u64>,
    /// When it appeared, on a clock that ticks each time that a traced node appears or meets its fate.
    pub opened: u32,
    /// When it met its fate, on that clock. Until then it is in the frontier.
    pub closed: Option<u32>,
}

impl<Move> TraceNode<Move> {
    /// The same node with its move in another form, such as text.
    pub fn map<Other>(self, convert: impl FnOnce(Move) -> Other) -> TraceNode<Other> {
        let TraceNode { id, parent, last, g, h, f, fate, expansion, opened, closed } = self;
        TraceNode { id, parent, last: last.map(convert), g, h, f, fate, expansion, opened, closed }
    }
}

/// What has become of a node so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// Still in the frontier.
    Waiting,
    Expanded,
    /// Dropped, because its state had been visited.
    Duplicate,
    /// Not expanded, because of this iteration's bound.
    CutOff,
    /// The goal, or the state where the two halves of a bidirectional search met.
    Goal,
}
