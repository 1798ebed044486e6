//! A stopped search, as the page stores it. Released versions of this format must always open.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::proof::Proof;
use super::{Problem, solvers};

const VERSION: u32 = 1;

/// The bounds of a search and its finished shards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedProof {
    version: u32,
    lower_bound: u32,
    /// The best answer: turns by their index, or the blank's directions.
    moves: Vec<u8>,
    /// A hash of the shards' prefixes. If a later release splits otherwise, only `finished` is lost.
    split: String,
    /// The shards of length `lower_bound` that hold no solution.
    finished: Vec<u32>,
    /// A hash of the puzzle and all the above, because a damaged bound would be a false "shortest".
    seal: String,
}

impl SavedProof {
    pub(super) fn new(problem: &Problem, best: &[u8], proof: &Proof) -> SavedProof {
        let (split, finished) = match proof.is_split() {
            true => (split_hash(&solvers::shards(problem)), proof.iteration().finished_shards().collect()),
            false => Default::default(),
        };
        let (lower_bound, moves) = (proof.length(), best.to_vec());
        let saved = SavedProof { version: VERSION, lower_bound, moves, split, finished, seal: String::new() };
        SavedProof { seal: saved.seal_for(problem), ..saved }
    }

    pub(super) fn open(&self, problem: &Problem, workers: usize) -> Option<(Vec<u8>, Proof)> {
        if self.version != VERSION
            || self.seal != self.seal_for(problem)
            || problem.replay(&self.moves).is_none()
        {
            return None;
        }
        let prefixes = solvers::shards(problem);
        let proof = match self.split == split_hash(&prefixes) {
            true => Proof::resumed(self.lower_bound, workers, prefixes.len(), self.finished.iter().copied()),
            false => Proof::new(self.lower_bound, workers),
        };
        Some((self.moves.clone(), proof))
    }

    fn seal_for(&self, problem: &Problem) -> String {
        let numbers =
            [self.lower_bound, self.moves.len() as u32].into_iter().chain(self.finished.iter().copied());
        let numbers: Vec<u8> = numbers.flat_map(u32::to_le_bytes).collect();
        hex_hash(&[problem.identity().as_bytes(), self.split.as_bytes(), &numbers, &self.moves].concat())
    }
}

fn split_hash(prefixes: &[Vec<u8>]) -> String {
    hex_hash(&prefixes.join(&u8::MAX))
}

fn hex_hash(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}
