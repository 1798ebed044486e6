//! Gets a table onto the shelf: from the folder if it is there and sound, else by building it.

use std::sync::RwLockReadGuard;

use super::folder::LoadError;
use super::{Event, Solver, threads};
use crate::family::manifest::Manifest;
use crate::family::{Plan, Table};
use crate::puzzles::solving::table_named;
use crate::solve::{Halt, Stop, say};
use crate::table::{Build, Built, OutOfMemory, Words, file};

pub type Observer<'a> = &'a mut dyn FnMut(Event);

#[derive(Debug, thiserror::Error)]
pub enum SupplyError {
    #[error("Stopped before the table was built.")]
    Stopped,
    #[error("{}", say::table_memory_refused(say::megabytes(.0.bytes)))]
    Memory(#[from] OutOfMemory),
    #[error("{}", say::wrong_checksum(.0))]
    Checksum(String),
}

impl From<SupplyError> for Halt {
    fn from(error: SupplyError) -> Halt {
        match error {
            SupplyError::Stopped => Halt::interrupt(),
            SupplyError::Memory(OutOfMemory { bytes }) => {
                Halt::new(Stop::OutOfMemory, say::table_memory_refused(say::megabytes(bytes)))
            }
            SupplyError::Checksum(table) => Halt::new(Stop::Failure, say::wrong_checksum(&table)),
        }
    }
}

impl Solver {
    pub(crate) fn supply(&self, table: &Table, observe: Observer) -> Result<(), SupplyError> {
        if self.shelf.get(&table.name).is_none() {
            self.shelf.put(&table.name, self.obtain(table, observe)?);
        }
        Ok(())
    }

    /// Drops the tables that were built on the spot for other rules, unless another search is under way. The guard
    /// says that this one is.
    pub(super) fn make_room(&self, plan: &Plan) -> RwLockReadGuard<'_, ()> {
        if let Ok(_alone) = self.searches.try_write() {
            let is_planned = |name: &str| plan.tables().any(|table| table.name == name);
            self.shelf.keep_only(|name| is_planned(name) || table_named(name).is_some());
        }
        self.searches.read().expect("nothing panics while the shelf is cleared")
    }

    /// The table's words, without keeping them on the shelf.
    pub(crate) fn obtain(&self, table: &Table, observe: Observer) -> Result<Words, SupplyError> {
        if table_named(&table.name).is_none() {
            return Ok(self.build(table, observe)?.words);
        }
        let Some(folder) = &self.folder else { return self.build_verified(table, observe) };
        let is_stopped = || self.is_stopped();
        match folder.load_unless(table, is_stopped) {
            Ok(words) => return Ok(words),
            Err(LoadError::Memory(refusal)) => return Err(refusal.into()),
            Err(LoadError::Stopped) => return Err(SupplyError::Stopped),
            Err(LoadError::Absent) => {}
            Err(fault) => observe(Event::Remark(format!(
                "Rebuilding {}, because {fault}.",
                folder.path(table).display()
            ))),
        }
        folder.remove_retired();
        let lock = folder.lock(table, is_stopped);
        // Another process may have built it while this one waited.
        if let Ok(words) = folder.load_unless(table, is_stopped) {
            return Ok(words);
        }
        let words = self.build_verified(table, observe)?;
        if let Err(error) = lock.and_then(|_lock| folder.save(table, &words, is_stopped)) {
            observe(Event::Remark(format!(
                "Cannot keep {table} in {} for next time: {error}.",
                folder.0.display()
            )));
        }
        Ok(words)
    }

    fn build_verified(&self, table: &Table, observe: Observer) -> Result<Words, SupplyError> {
        let words = self.build(table, observe)?.words;
        let is_sound = Manifest::released().checksum(table) == file::checksum(&words);
        if is_sound { Ok(words) } else { Err(SupplyError::Checksum(table.name.clone())) }
    }

    pub(crate) fn build(&self, table: &Table, observe: Observer) -> Result<Built, SupplyError> {
        if let Some(source) = &table.source {
            self.supply(source, observe)?;
        }
        let build = Build::new((table.recipe)(&self.shelf)?);
        let mut watch = |fraction| observe(Event::Building { table: &table.name, fraction });
        threads::build(&build, self.threads, &|| !self.is_stopped(), &mut watch).ok_or(SupplyError::Stopped)
    }
}
