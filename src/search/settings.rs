//! Choosing a textbook search. Serde, `Display` and the command line all use the same names.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Weight;
use crate::message::{Message, messages};

/// A textbook search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
    /// Greedy best-first search.
    Greedy,
    /// A* on g + W × h.
    WeightedAstar(Weight),
    /// IDA* on g + W × h.
    WeightedIda(Weight),
}

impl Algorithm {
    /// Those that have no weight.
    pub const ALL: [Algorithm; 7] =
        [Self::Bfs, Self::Bidirectional, Self::Dfs, Self::Iddfs, Self::Astar, Self::Ida, Self::Greedy];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::Dfs => "dfs",
            Self::Iddfs => "iddfs",
            Self::Astar => "astar",
            Self::Ida => "ida",
            Self::Greedy => "greedy",
            Self::WeightedAstar(_) => "weighted-astar",
            Self::WeightedIda(_) => "weighted-ida",
        }
    }

    /// Its weighted form, which is itself for a weight of 1. `None` unless it is A* or IDA*.
    pub fn with_weight(self, weight: Weight) -> Option<Algorithm> {
        match self {
            Self::Astar | Self::Ida if weight == Weight::ONE => Some(self),
            Self::Astar => Some(Self::WeightedAstar(weight)),
            Self::Ida => Some(Self::WeightedIda(weight)),
            _ => None,
        }
    }

    pub const fn uses_heuristic(self) -> bool {
        !matches!(self, Self::Bfs | Self::Bidirectional | Self::Dfs | Self::Iddfs)
    }

    /// Whether its memory grows with the states that it has seen.
    pub(crate) const fn stores_states(self) -> bool {
        !matches!(self, Self::Iddfs | Self::Ida | Self::WeightedIda(_))
    }

    /// Whether the solution that it finds is always a shortest one.
    pub const fn finds_shortest(self) -> bool {
        matches!(self, Self::Bfs | Self::Bidirectional | Self::Iddfs | Self::Astar | Self::Ida)
    }

    /// Whether advancing past the first solution finds every other shortest one.
    pub const fn finds_all(self) -> bool {
        matches!(self, Self::Iddfs | Self::Ida)
    }
}

/// A lower bound on the moves left, which guides A*, IDA* and greedy search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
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
#[error("{}", self.message())]
#[non_exhaustive]
pub enum SettingsError {
    NotForCube(Heuristic),
    NotForTiles(Heuristic),
    NotForOddBoard(Heuristic),
    ManyGoals,
    BoardTooLarge { heuristic: Heuristic, limit: &'static str, rows: usize, cols: usize },
    NoTables(Heuristic),
    Unreachable,
    OutOfMemory { bytes: u64 },
}

messages! { "search":
    not_for_cube(heuristic: &str) = "The {heuristic} heuristic does not apply to a cube; choose manhattan or korf.";
    not_for_tiles(heuristic: &str) = "The {heuristic} heuristic does not apply to sliding tiles; choose misplaced, \
        manhattan, linear-conflict, walking-distance or patterns.";
    not_for_odd_board(heuristic: &str) = "The {heuristic} heuristic knows nothing of missing cells, identical tiles or \
        cells that do not matter; choose misplaced or manhattan.";
    many_goals() = "A search from both ends needs one goal, and many boards meet this one.";
    board_too_large(heuristic: &str, rows: usize, cols: usize) = "The {heuristic} heuristic serves boards of up to \
        {heuristic, select, patterns {16 cells, and the 5×5} other {4 rows and 4 columns}}, but this one is {rows}×{cols}.";
    no_tables(heuristic: &str) = "The {heuristic} heuristic needs its tables, and they are not loaded.";
    unreachable() = "No moves lead from this start to this goal.";
    out_of_memory(megabytes: u64) = "This device would not give a table the {megabytes} MB of memory that it needs.";
}

impl SettingsError {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Self::NotForCube(heuristic) => not_for_cube(heuristic.name()),
            Self::NotForTiles(heuristic) => not_for_tiles(heuristic.name()),
            Self::NotForOddBoard(heuristic) => not_for_odd_board(heuristic.name()),
            Self::ManyGoals => many_goals(),
            Self::BoardTooLarge { heuristic, rows, cols, .. } => {
                board_too_large(heuristic.name(), rows, cols)
            }
            Self::NoTables(heuristic) => no_tables(heuristic.name()),
            Self::Unreachable => unreachable(),
            Self::OutOfMemory { bytes } => out_of_memory(bytes.div_ceil(1_000_000)),
        }
    }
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
