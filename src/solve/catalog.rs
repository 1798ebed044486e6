//! Every table that the project can build: its name, its size and its recipe.

use std::fmt;
use std::mem::discriminant;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Shelf;
use crate::cube::solvers::korf::KorfTable;
use crate::cube::solvers::optimal::{self, Layer};
use crate::cube::solvers::two_phase;
use crate::table::{OutOfMemory, Recipe};
use crate::tiles::solvers::multi::MultiTable;
use crate::tiles::solvers::optimal::{self as patterns, PatternSet};

/// A table, which travels between threads and into files by its name.
#[derive(Clone, Copy)]
pub enum Table {
    TwoPhase,
    PhaseOne,
    Near,
    Layer(Layer),
    /// With the depth that it is filled to, unless it is full.
    Korf(KorfTable, Option<u8>),
    Patterns(&'static PatternSet),
    Automaton,
    Multi(MultiTable),
}

/// Korf's tables at this depth are the set that the page downloads.
pub const KORF_DOWNLOAD_DEPTH: u8 = 6;
/// No entry of Korf's tables is deeper.
pub const KORF_FULL_DEPTH: u8 = 11;

impl Table {
    /// The tables of the manifest: all but Korf's at unusual depths.
    pub fn listed() -> Vec<Table> {
        let layers =
            [optimal::DEEPENED_LAYERS, optimal::STANDARD_LAYERS, optimal::LARGE_LAYERS, optimal::HUGE_LAYERS];
        let mut tables = vec![Table::TwoPhase, Table::PhaseOne, Table::Near];
        for &layer in layers.into_iter().flatten() {
            if !tables.contains(&Table::Layer(layer)) {
                tables.push(Table::Layer(layer));
            }
        }
        tables.extend([Some(KORF_DOWNLOAD_DEPTH), None].into_iter().flat_map(Table::korf));
        tables.push(Table::Automaton);
        tables.extend(patterns::ALL.iter().map(Table::Patterns));
        tables.extend(MultiTable::ALL.iter().copied().map(Table::Multi));
        tables
    }

    /// The listed tables, and Korf's at every other depth.
    pub fn all() -> impl Iterator<Item = Table> {
        let other_depths = (0..KORF_FULL_DEPTH).filter(|&depth| depth != KORF_DOWNLOAD_DEPTH);
        Table::listed().into_iter().chain(other_depths.flat_map(|depth| Table::korf(Some(depth))))
    }

    pub fn korf(max_depth: Option<u8>) -> [Table; 3] {
        KorfTable::ALL.map(|table| Table::Korf(table, max_depth.filter(|&depth| depth < KORF_FULL_DEPTH)))
    }

    pub fn named(name: &str) -> Option<Table> {
        static BY_NAME: LazyLock<Vec<(String, Table)>> =
            LazyLock::new(|| Table::all().map(|table| (table.to_string(), table)).collect());
        BY_NAME.iter().find(|(known, _)| known == name).map(|&(_, table)| table)
    }

    pub fn words(self) -> usize {
        match self {
            Table::TwoPhase => two_phase::SMALL_WORDS,
            Table::PhaseOne => two_phase::BIG_WORDS,
            Table::Near => optimal::NEAR_WORDS,
            Table::Layer(layer) => layer.words(),
            Table::Korf(table, _) => table.words(),
            Table::Patterns(set) => set.words(),
            Table::Automaton => patterns::AUTOMATON_WORDS,
            Table::Multi(table) => table.words(),
        }
    }

    pub fn bytes(self) -> u64 {
        self.words() as u64 * 8
    }

    /// The table that the recipe reads, which must be on the shelf first.
    pub fn source(self) -> Option<Table> {
        match self {
            Table::PhaseOne => Some(Table::TwoPhase),
            Table::Layer(_) => Some(Table::Near),
            _ => None,
        }
    }

    pub fn recipe(self, shelf: &Shelf) -> Result<Box<dyn Recipe>, OutOfMemory> {
        match self {
            Table::TwoPhase => two_phase::small_recipe(),
            Table::PhaseOne => two_phase::big_recipe(shelf.take(Table::TwoPhase)),
            Table::Near => optimal::near_recipe(),
            Table::Layer(layer) => optimal::layer_recipe(shelf.take(Table::Near), layer),
            Table::Korf(table, max_depth) => table.recipe(max_depth),
            Table::Patterns(set) => set.recipe(),
            Table::Automaton => patterns::automaton_recipe(),
            Table::Multi(table) => table.recipe(),
        }
    }

    pub fn serves_improver(self) -> bool {
        matches!(self, Table::TwoPhase | Table::PhaseOne)
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Table) -> bool {
        match (*self, *other) {
            (Table::Layer(a), Table::Layer(b)) => a == b,
            (Table::Korf(a, a_depth), Table::Korf(b, b_depth)) => (a, a_depth) == (b, b_depth),
            (Table::Patterns(a), Table::Patterns(b)) => a.name() == b.name(),
            (Table::Multi(a), Table::Multi(b)) => a.name() == b.name(),
            (a, b) => discriminant(&a) == discriminant(&b),
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Table::TwoPhase => f.write_str("cube-two-phase"),
            Table::PhaseOne => f.write_str("cube-phase-one"),
            Table::Near => f.write_str("cube-near"),
            Table::Layer(Layer { depth, megabytes }) => write!(f, "cube-layer{depth}-{megabytes}mb"),
            Table::Korf(table, None) => f.write_str(table.name()),
            Table::Korf(table, Some(depth)) => write!(f, "{}-depth-{depth}", table.name()),
            Table::Patterns(set) => f.write_str(set.name()),
            Table::Automaton => f.write_str("tiles-automaton"),
            Table::Multi(table) => f.write_str(table.name()),
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Table, D::Error> {
        Table::named(&String::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("no such table"))
    }
}
