//! The tables that are in memory, by name: one copy of each, for all workers.

use std::sync::{Arc, RwLock};

use super::Words;

#[derive(Default)]
pub struct Shelf(RwLock<Vec<(String, Arc<Words>)>>);

const POISONED: &str = "a worker panicked at the shelf";

impl Shelf {
    pub const fn new() -> Shelf {
        Shelf(RwLock::new(Vec::new()))
    }

    pub fn put(&self, name: &str, words: Words) {
        self.0.write().expect(POISONED).push((name.to_owned(), Arc::new(words)));
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn keep_only(&self, is_wanted: impl Fn(&str) -> bool) {
        self.0.write().expect(POISONED).retain(|(name, _)| is_wanted(name));
    }

    pub fn get(&self, name: &str) -> Option<Arc<Words>> {
        self.0.read().expect(POISONED).iter().find(|(held, _)| held == name).map(|(_, words)| words.clone())
    }

    /// For a table that an order or a recipe names, which its host has therefore put here.
    pub fn expect(&self, name: &str) -> Arc<Words> {
        self.get(name).unwrap_or_else(|| panic!("{name} is used before it is on the shelf"))
    }

    /// A shelf that shares just these tables, so that a solver cannot use one that it was not given.
    pub fn only(&self, names: &[String]) -> Shelf {
        Shelf(RwLock::new(names.iter().map(|name| (name.clone(), self.expect(name))).collect()))
    }
}
