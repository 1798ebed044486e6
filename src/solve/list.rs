//! The solutions that a search has listed.

use std::collections::BTreeMap;

use crate::family::Options;
use crate::puzzle::Move;

#[derive(Default)]
pub struct List {
    /// By length and codes. A shard that is searched again finds its own again.
    solutions: BTreeMap<(u32, Vec<u8>), Vec<Move>>,
    has_overflowed: bool,
}

impl List {
    pub fn add(&mut self, length: u32, codes: &[u8], moves: Vec<Move>) {
        let key = (length, codes.to_vec());
        if self.solutions.len() < Options::MAX_SOLUTIONS {
            self.solutions.insert(key, moves);
        } else {
            self.has_overflowed |= !self.solutions.contains_key(&key);
        }
    }

    /// Whether a solution has been left out for lack of room.
    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    /// Shortest first.
    pub fn solutions(&self) -> Vec<Vec<Move>> {
        self.solutions.values().cloned().collect()
    }
}
