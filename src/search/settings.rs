//! Choosing a textbook search. Serde, `Display` and the command line all use the same names.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A textbook search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    /// Breadth-first search.
    Bfs,
    /// Breadth-first search from both ends.
    Bidirectional,
    /// Depth-first search.
    Dfs,
    /// Iterative deepening.
    Iddfs,
    /// A*.
    Astar,
    /// IDA*.
    Ida,
}

impl Algorithm {
    pub const ALL: [Algorithm; 6] =
        [Self::Bfs, Self::Bidirectional, Self::Dfs, Self::Iddfs, Self::Astar, Self::Ida];

    pub const fn name(self) -> &'static str {
        ["bfs", "bidirectional", "dfs", "iddfs", "astar", "ida"][self as usize]
    }

    pub const fn uses_heuristic(self) -> bool {
        matches!(self, Self::Astar | Self::Ida)
    }

    /// Whether the solution that it finds is always a shortest one.
    pub const fn finds_shortest(self) -> bool {
        !matches!(self, Self::Dfs)
    }

    /// Whether advancing past the first solution finds every other shortest one.
    pub const fn finds_all(self) -> bool {
        matches!(self, Self::Iddfs | Self::Ida)
    }
}

/// A lower bound on the moves left, which guides A* and IDA*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Heuristic {
    Misplaced,
    Manhattan,
    LinearConflict,
    WalkingDistance,
    Patterns,
    Korf,
}

impl Heuristic {
    pub const FOR_TILES: [Heuristic; 5] =
        [Self::Misplaced, Self::Manhattan, Self::LinearConflict, Self::WalkingDistance, Self::Patterns];

    pub const FOR_CUBE: [Heuristic; 2] = [Self::Manhattan, Self::Korf];

    pub const fn name(self) -> &'static str {
        ["misplaced", "manhattan", "linear-conflict", "walking-distance", "patterns", "korf"][self as usize]
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How to run a textbook search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub algorithm: Algorithm,
    /// Ignored unless the algorithm [uses one](Algorithm::uses_heuristic).
    pub heuristic: Heuristic,
    /// The bytes that the search may hold, leaving out the heuristic's tables and the trace.
    pub memory_cap: u64,
    /// How many nodes to keep in the [trace](super::Textbook::trace).
    pub trace_nodes: u32,
}

impl Settings {
    pub const DEFAULT_MEMORY_CAP: u64 = 512_000_000;

    /// `algorithm` with Manhattan distance, the default memory cap and no trace.
    pub const fn new(algorithm: Algorithm) -> Settings {
        Settings {
            algorithm,
            heuristic: Heuristic::Manhattan,
            memory_cap: Self::DEFAULT_MEMORY_CAP,
            trace_nodes: 0,
        }
    }
}

/// Why a search or a heuristic cannot serve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    #[error("The {0} heuristic does not apply to a cube; choose manhattan or korf.")]
    NotForCube(Heuristic),
    #[error(
        "The {0} heuristic does not apply to sliding tiles; choose misplaced, manhattan, linear-conflict, \
         walking-distance or patterns."
    )]
    NotForTiles(Heuristic),
    #[error("The {heuristic} heuristic serves boards of up to {limit}, but this one is {rows}×{cols}.")]
    BoardTooLarge { heuristic: Heuristic, limit: &'static str, rows: usize, cols: usize },
    #[error("The {0} heuristic needs its tables, and they are not loaded.")]
    NoTables(Heuristic),
    #[error("No moves lead from this start to this goal.")]
    Unreachable,
    #[error("This device would not give a table the {} MB of memory that it needs.", bytes.div_ceil(1_000_000))]
    OutOfMemory { bytes: u64 },
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn serde_and_display_use_the_same_names() {
        for algorithm in Algorithm::ALL {
            assert_eq!(serde_json::json!(algorithm), algorithm.name());
        }
        for heuristic in Heuristic::FOR_TILES.into_iter().chain(Heuristic::FOR_CUBE) {
            assert_eq!(serde_json::json!(heuristic), heuristic.name());
        }
    }
}
