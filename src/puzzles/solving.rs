//! The task and the tables of any puzzle.

use std::sync::{Arc, LazyLock};

use super::{Draft, Kind, Puzzle};
use crate::family::{Family, Options, Spec, Table, Task};
use crate::message::Message;
use crate::search::{Heuristic, SettingsError};

impl Options {
    /// Why these options do not suit the puzzle or each other.
    pub(crate) fn misfit(&self, kind: Kind) -> Option<Message> {
        dispatch!(kind kind, F => F::misfit(self)).or_else(|| self.clash())
    }
}

impl Draft {
    pub(crate) fn usual_heuristic(&self) -> Heuristic {
        dispatch!(kind self.kind(), F => F::USUAL_HEURISTIC)
    }

    pub(crate) fn is_small_enough_for(&self, heuristic: Heuristic) -> bool {
        dispatch!(draft self, own => own.is_small_enough_for(heuristic))
    }
}

pub fn task(puzzle: Puzzle, options: &Options) -> Result<Arc<dyn Task>, SettingsError> {
    let (rules, approach) = options.divided();
    dispatch!(puzzle puzzle, F(start, goal) => F::task(Spec { start, goal, rules }, approach))
}

/// Every table that the project can build, in the order of the manifest.
pub fn tables() -> &'static [Table] {
    static TABLES: LazyLock<Vec<Table>> =
        LazyLock::new(|| Kind::ALL.iter().flat_map(|kind| dispatch!(kind kind, F => F::tables())).collect());
    &TABLES
}

pub fn table_named(name: &str) -> Option<&'static Table> {
    tables().iter().find(|table| table.name == name)
}

/// The plans of `auto` for every puzzle that has tables.
#[cfg(feature = "cli")]
pub fn every_plan() -> Vec<crate::family::Plan> {
    Kind::ALL.iter().flat_map(|kind| dispatch!(kind kind, F => F::every_plan())).collect()
}
