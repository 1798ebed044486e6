//! The tuned solver's additive pattern databases, lent to the textbook searches.

use std::sync::Arc;

use super::Estimate;
use crate::search::{Heuristic, SettingsError};
use crate::table::{Words, build_alone};
use crate::tiles::solvers::optimal::{Estimator, PatternSet, sets_for};
use crate::tiles::{Board, Shape};

/// Pattern databases for one shape of board, and any goal. Cloning shares them.
#[derive(Clone)]
pub struct PatternTables {
    set: &'static PatternSet,
    table: Arc<Words>,
}

impl PatternTables {
    pub(crate) fn new(set: &'static PatternSet, table: Arc<Words>) -> PatternTables {
        PatternTables { set, table }
    }

    /// Computes the smallest tables for `shape`, on the calling thread.
    pub fn build(shape: Shape) -> Result<PatternTables, SettingsError> {
        let set = smallest_set(shape)?;
        let recipe = set.recipe().map_err(|refused| SettingsError::OutOfMemory { bytes: refused.bytes })?;
        Ok(PatternTables::new(set, Arc::new(build_alone(recipe).words)))
    }
}

pub(super) fn smallest_set(shape: Shape) -> Result<&'static PatternSet, SettingsError> {
    sets_for(shape).next().ok_or(SettingsError::BoardTooLarge {
        heuristic: Heuristic::Patterns,
        limit: "16 cells, and the 5×5",
        rows: shape.rows(),
        cols: shape.cols(),
    })
}

pub fn estimator(goal: &Board, tables: Option<&PatternTables>) -> Result<Estimator, SettingsError> {
    let shape = smallest_set(goal.shape())?.shape();
    let tables = tables.filter(|tables| tables.set.shape() == shape);
    let PatternTables { set, table } = tables.ok_or(SettingsError::NoTables(Heuristic::Patterns))?;
    Ok(Estimator::new(goal, set, Arc::clone(table)))
}

impl Estimate for Estimator {
    fn of(&self, board: &Board) -> u32 {
        self.estimate(board)
    }
}
