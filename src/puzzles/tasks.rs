//! Each puzzle's task and tables.

use std::sync::{Arc, LazyLock};

use super::cube::task::CubeTask;
use super::tiles::task::TilesTask;
use super::{cube, tiles};
use crate::family::{Options, Spec, Table, Task};
use crate::message::Message;
use crate::puzzle::{Kind, Puzzle};
use crate::search::SettingsError;

impl Options {
    /// Why these options do not suit the puzzle or each other.
    pub(crate) fn misfit(&self, kind: Kind) -> Option<Message> {
        let unsuited = match kind {
            Kind::Cube => cube::task::misfit(self),
            Kind::Tiles => tiles::task::misfit(self),
        };
        unsuited.or_else(|| self.clash())
    }
}

pub fn task(puzzle: Puzzle, options: &Options) -> Result<Arc<dyn Task>, SettingsError> {
    let (rules, approach) = options.divided();
    Ok(match puzzle {
        Puzzle::Cube { start, goal } => Arc::new(CubeTask::new(Spec { start, goal, rules }, approach)),
        Puzzle::Tiles { start, goal } => Arc::new(TilesTask::new(Spec { start, goal, rules }, approach)?),
    })
}

/// Every table that the project can build, in the order of the manifest.
pub fn tables() -> &'static [Table] {
    static TABLES: LazyLock<Vec<Table>> =
        LazyLock::new(|| [cube::solvers::tables::all(), tiles::solvers::tables::all()].concat());
    &TABLES
}

pub fn table_named(name: &str) -> Option<&'static Table> {
    tables().iter().find(|table| table.name == name)
}

/// The plans of `auto` for every puzzle that has tables.
#[cfg(feature = "cli")]
pub fn every_plan() -> Vec<crate::family::Plan> {
    [cube::task::every_plan(), tiles::task::every_plan()].concat()
}
