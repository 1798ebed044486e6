//! What a caller can ask of a search.

use serde::{Deserialize, Serialize};

use crate::puzzle::Kind;
use crate::search::{Algorithm, Heuristic, Settings};
use crate::tiles::Metric;

/// How to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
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

/// A size of tables. Each proves faster than the one before, and all give the same lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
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
        ["starter", "standard", "large", "huge"][self as usize]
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
    /// List every shortest solution, up to 10,000.
    pub all: bool,
    /// Solve an impossible puzzle but for a twist, a flip or a swap.
    pub nearest: bool,
    /// The default is the best tier that is stored.
    pub tables: Option<Tier>,
    /// Seconds, not counting the building of tables. The default is none, but 1 for `quick` and 10 above 16 cells.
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
    /// The most solutions that `all` lists.
    pub const MAX_SOLUTIONS: usize = 10_000;

    /// Korf's method without his tables is plain IDA*.
    pub(crate) fn settled(&self, kind: Kind) -> Options {
        let is_plain =
            (kind, self.method, self.heuristic) == (Kind::Cube, Method::Korf, Some(Heuristic::Manhattan));
        Options { method: if is_plain { Method::Ida } else { self.method }, ..self.clone() }
    }

    /// Why these options do not suit each other or the puzzle.
    pub(crate) fn misfit(&self, kind: Kind) -> Option<&'static str> {
        let Options { method, heuristic, metric, all, time_limit, .. } = self.settled(kind);
        let is_cube = kind == Kind::Cube;
        let takes_heuristic = matches!(method, Method::Astar | Method::Ida | Method::Korf);
        let suits_cube = heuristic.is_none_or(|heuristic| Heuristic::FOR_CUBE.contains(&heuristic));
        let misfits = [
            (!is_cube && method == Method::Korf, "Korf's method is for the cube, not for tiles."),
            (
                !is_cube && heuristic == Some(Heuristic::Korf),
                "Korf's heuristic is for the cube, not for tiles.",
            ),
            (is_cube && !suits_cube, "The cube's heuristics are manhattan and korf."),
            (is_cube && metric == Metric::Multi, "The multi-tile metric is for tiles, not for the cube."),
            (
                heuristic.is_some() && !takes_heuristic,
                "Only the methods astar, ida and korf take a heuristic.",
            ),
            (
                metric == Metric::Multi && method.textbook().is_some(),
                "The textbook searches count single tiles.",
            ),
            (
                all && !matches!(method, Method::Auto | Method::Korf),
                "Only auto, and korf with its tables, list every solution.",
            ),
            (
                time_limit.is_some_and(|limit| limit.is_nan() || limit < 0.0),
                "A time limit is 0 seconds or more.",
            ),
        ];
        misfits.into_iter().find(|&(is_misfit, _)| is_misfit).map(|(_, message)| message)
    }

    pub(crate) fn memory_cap(&self) -> u64 {
        self.memory_cap.unwrap_or(Settings::DEFAULT_MEMORY_CAP)
    }
}
