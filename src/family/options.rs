//! What a caller can ask of a search.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Metric, Rules, say};
use crate::message::Message;
use crate::search::{Algorithm, Heuristic, Settings};

/// How to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// A quick answer, then shorter ones, and the fastest proof.
    #[default]
    Auto,
    /// Shorter and shorter answers, with no proof.
    Quick,
    /// Korf's IDA* on three pattern databases, for the cube.
    Korf,
    Bfs,
    Bidirectional,
    Dfs,
    Iddfs,
    Astar,
    Ida,
}

impl Method {
    pub(crate) fn has_improver(self) -> bool {
        matches!(self, Method::Auto | Method::Quick)
    }

    pub(crate) fn textbook(self) -> Option<Algorithm> {
        match self {
            Method::Auto | Method::Quick | Method::Korf => None,
            Method::Bfs => Some(Algorithm::Bfs),
            Method::Bidirectional => Some(Algorithm::Bidirectional),
            Method::Dfs => Some(Algorithm::Dfs),
            Method::Iddfs => Some(Algorithm::Iddfs),
            Method::Astar => Some(Algorithm::Astar),
            Method::Ida => Some(Algorithm::Ida),
        }
    }
}

/// A size of tables. Larger ones prove some boards faster, and all give the same lengths.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Tier {
    Starter,
    Standard,
    Large,
    Huge,
}

impl Tier {
    pub(crate) const ALL: [Tier; 4] = [Tier::Starter, Tier::Standard, Tier::Large, Tier::Huge];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The settings of one search. Start from [`Options::default`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    pub method: Method,
    /// For `astar`, `ida` and `korf`. The default is `manhattan` for tiles and `korf` for the cube.
    pub heuristic: Option<Heuristic>,
    pub metric: Metric,
    /// The only turns of a cube that are allowed, such as `R U F2`: faces, wide turns, M, E and S. `R` allows R, R2 and
    /// R', and `F2` only F2. Each counts one, but for half turns in [`Metric::Quarter`].
    pub moves: Option<String>,
    /// A cube's U turn before the other moves, and one after them, count nothing.
    pub auf: bool,
    /// List every shortest solution, up to 10,000.
    pub all: bool,
    /// As `all`, with every solution up to this many moves longer, shortest first. One that would still be a solution
    /// with a run of its moves left out is not listed.
    pub within: Option<u32>,
    /// Solve an impossible puzzle but for a twist, a flip or a swap.
    pub nearest: bool,
    /// The default is the best tier that is stored.
    pub tables: Option<Tier>,
    /// Seconds, not counting the building of tables. The default is none, but 1 for `quick` and 10 above 16 cells or in a move set as large as five faces.
    pub time_limit: Option<f64>,
    /// Bytes that a textbook search may fill with states. The default is 512 MB.
    pub memory_cap: Option<u64>,
    /// Use Korf's tables as filled to this depth, in place of the full ones.
    pub max_depth: Option<u8>,
    /// How many of a textbook search's first nodes to return as its trace.
    pub trace_nodes: u16,
    /// Neither take up a saved proof nor save this one, so that the nodes and time are those of a whole search.
    pub afresh: bool,
}

impl Options {
    /// The most solutions that a list holds.
    pub const MAX_SOLUTIONS: usize = 10_000;

    /// What decides the answer, and what only decides how it is found. Every option is named here, so that a new
    /// one does not compile until it has been put on one side.
    pub(crate) fn divided(&self) -> (Rules, Approach) {
        let &Options {
            metric,
            ref moves,
            auf,
            within,
            method,
            heuristic,
            all,
            memory_cap,
            max_depth,
            trace_nodes,
            // This changes the goal, before there is a spec.
            nearest: _,
            // These are the session's.
            tables: _,
            time_limit: _,
            afresh: _,
        } = self;
        // Korf's method without his tables is plain IDA*.
        let is_plain = (method, heuristic) == (Method::Korf, Some(Heuristic::Manhattan));
        let method = if is_plain { Method::Ida } else { method };
        let memory_cap = memory_cap.unwrap_or(Settings::DEFAULT_MEMORY_CAP);
        let (all, within) = (all || within.is_some(), within.unwrap_or(0));
        let rules = Rules { metric, moves: moves.clone(), auf };
        (rules, Approach { method, heuristic, all, within, memory_cap, max_depth, trace_nodes })
    }

    /// Why these options do not suit each other, whatever the puzzle.
    pub(crate) fn clash(&self) -> Option<Message> {
        let Approach { method, heuristic, all, .. } = self.divided().1;
        if heuristic.is_some() && !matches!(method, Method::Astar | Method::Ida | Method::Korf) {
            Some(say::heuristic_unused())
        } else if all && !matches!(method, Method::Auto | Method::Korf) {
            Some(say::cannot_list())
        } else {
            self.time_limit.is_some_and(|limit| limit.is_nan() || limit < 0.0).then(say::negative_time)
        }
    }
}

/// The options that choose a task's solvers. None of them changes the shortest length.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub method: Method,
    pub heuristic: Option<Heuristic>,
    /// Whether solutions are listed.
    pub all: bool,
    /// How much longer than the shortest they may be.
    pub within: u32,
    pub memory_cap: u64,
    pub max_depth: Option<u8>,
    pub trace_nodes: u16,
}

impl Approach {
    /// The heuristic of a textbook search that has one.
    pub fn heuristic_or(&self, usual: Heuristic) -> Option<Heuristic> {
        self.method.textbook().filter(|it| it.uses_heuristic()).map(|_| self.heuristic.unwrap_or(usual))
    }

    pub fn textbook_settings(&self, usual: Heuristic) -> Settings {
        Settings {
            algorithm: self.method.textbook().expect("only a textbook method has settings"),
            heuristic: self.heuristic_or(usual).unwrap_or(Heuristic::Manhattan),
            memory_cap: self.memory_cap,
            trace_nodes: self.trace_nodes.into(),
        }
    }

    /// The memory for the positions or solutions that are kept, unless the method keeps none.
    pub fn kept_bytes(&self) -> Option<u64> {
        match self.method {
            // A quarter more covers the holes that growing leaves in the heap.
            Method::Bfs | Method::Bidirectional | Method::Dfs | Method::Astar => {
                Some(self.memory_cap.saturating_add(self.memory_cap / 4))
            }
            _ => self.all.then_some(8_000_000),
        }
    }
}
