//! The tables that are in memory: one copy of each, for all workers.

use std::sync::{Arc, RwLock};

use super::Table;
use crate::table::Words;

#[derive(Default)]
pub struct Shelf(RwLock<Vec<(Table, Arc<Words>)>>);

const POISONED: &str = "a worker panicked at the shelf";

impl Shelf {
    pub const fn new() -> Shelf {
        Shelf(RwLock::new(Vec::new()))
    }

    pub fn put(&self, table: Table, words: Words) {
        self.0.write().expect(POISONED).push((table, Arc::new(words)));
    }

    pub fn get(&self, table: Table) -> Option<Arc<Words>> {
        self.0.read().expect(POISONED).iter().find(|(held, _)| *held == table).map(|(_, words)| words.clone())
    }

    /// For a table that an order or a recipe names, which its host has therefore put here.
    pub fn take(&self, table: Table) -> Arc<Words> {
        self.get(table).expect("a table is on the shelf before it is used")
    }
}
