//! The task and the tables of any puzzle.

use std::sync::{Arc, LazyLock};

use super::{Draft, Kind};
use crate::family::{Family, Fault, Options, Spec, Table, Task};
use crate::message::Message;
use crate::search::Heuristic;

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

/// The error is why there is nothing to search for.
pub fn task(draft: &Draft, options: &Options) -> Result<Arc<dyn Task>, Fault> {
    fn task<F: Family>(own: F, options: &Options) -> Result<Arc<dyn Task>, Fault> {
        let ((start, goal), (rules, approach)) = (own.check(None)?, options.divided());
        F::task(Spec { start, goal, rules }, approach)
    }
    dispatch!(draft draft, own => task(own, options))
}

/// Every table that the project can build, in the order of the manifest.
pub fn tables() -> &'static [Table] {
    static TABLES: LazyLock<Vec<Table>> =
        LazyLock::new(|| Kind::ALL.iter().flat_map(|kind| dispatch!(kind kind, F => F::tables())).collect());
    &TABLES
}

/// `None` for a table that is built on the spot for one set of rules, and never stored.
pub fn table_named(name: &str) -> Option<&'static Table> {
    tables().iter().find(|table| table.name == name)
}

/// The plans of `auto` for every puzzle that has tables.
#[cfg(feature = "cli")]
pub fn every_plan() -> Vec<crate::family::Plan> {
    Kind::ALL.iter().flat_map(|kind| dispatch!(kind kind, F => F::every_plan())).collect()
}
