//! What a caller can ask of a search.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Metric, Rules, say};
use crate::message::Message;
use crate::search::{Algorithm, Heuristic, Settings, Weight};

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
    /// Greedy best-first search, whose answer is seldom the shortest.
    Greedy,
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
            Method::Greedy => Some(Algorithm::Greedy),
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
    /// For `astar`, `ida`, `greedy` and `korf`. The default is `manhattan` for tiles and `korf` for the cube.
    pub heuristic: Option<Heuristic>,
    /// For `astar` and `ida`: the W in f = g + W × h, from 1 to 1,000. The answer is at most W times the shortest.
    pub weight: Option<f64>,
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
    /// Stop at the first answer of at most this many moves, proven or not.
    pub enough: Option<u32>,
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
            weight,
            enough,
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
        let weight = weight.and_then(Weight::new).unwrap_or(Weight::ONE);
        (
            rules,
            Approach { method, heuristic, weight, enough, all, within, memory_cap, max_depth, trace_nodes },
        )
    }

    /// Why these options do not suit each other, whatever the puzzle.
    pub(crate) fn clash(&self) -> Option<Message> {
        let Approach { method, heuristic, all, .. } = self.divided().1;
        let algorithm = method.textbook();
        if heuristic.is_some() && method != Method::Korf && !algorithm.is_some_and(Algorithm::uses_heuristic)
        {
            Some(say::heuristic_unused())
        } else if self.weight.is_some() && algorithm.and_then(|it| it.with_weight(Weight::ONE)).is_none() {
            Some(say::weight_unused())
        } else if self.weight.is_some_and(|weight| Weight::new(weight).is_none()) {
            Some(say::weight_out_of_range(Weight::MOST))
        } else if all && self.enough.is_some() {
            Some(say::list_is_never_enough())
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
    pub weight: Weight,
    pub enough: Option<u32>,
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

    pub fn uses_korf(&self, usual: Heuristic) -> bool {
        self.method == Method::Korf || self.heuristic_or(usual) == Some(Heuristic::Korf)
    }

    pub fn textbook_settings(&self, usual: Heuristic) -> Settings {
        let plain = self.method.textbook().expect("only a textbook method has settings");
        Settings {
            algorithm: plain.with_weight(self.weight).unwrap_or(plain),
            heuristic: self.heuristic_or(usual).unwrap_or(Heuristic::Manhattan),
            memory_cap: self.memory_cap,
            trace_nodes: self.trace_nodes.into(),
        }
    }

    /// The memory for the positions or solutions that are kept, unless the method keeps none.
    pub fn kept_bytes(&self) -> Option<u64> {
        match self.method.textbook() {
            // A quarter more covers the holes that growing leaves in the heap.
            Some(algorithm) if algorithm.stores_states() => {
                Some(self.memory_cap.saturating_add(self.memory_cap / 4))
            }
            _ => self.all.then_some(8_000_000),
        }
    }
}
