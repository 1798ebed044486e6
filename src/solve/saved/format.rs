//! A saved proof, version 2. Released versions of this format must always open.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Findings, FinishedShards};
use crate::family::Task;

const VERSION: u32 = 2;

/// What a search has found, sealed for one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedProof {
    version: u32,
    /// The revisions of the provers that the bound rests on.
    provers: BTreeSet<String>,
    lower_bound: u32,
    /// The best answer, in its task's codes.
    moves: Vec<u8>,
    /// The name of the split. If a later release splits otherwise, only `finished` is lost.
    split: String,
    /// A bit for each shard of the length in hand that holds no solution: four to a hexadecimal digit, lowest first.
    finished: String,
    /// What it cost.
    pub milliseconds: u64,
    /// Whether it is finished. Only eviction reads this.
    pub is_proven: bool,
    /// A hash of the spec's key and all the above, because a damaged bound would be a false "shortest".
    seal: String,
}

impl SavedProof {
    pub fn new(findings: &Findings, task: &dyn Task) -> SavedProof {
        let is_proven = findings.bounds(task).is_met();
        let finished = findings.finished.as_ref().filter(|_| !is_proven);
        let saved = SavedProof {
            version: VERSION,
            provers: findings.provers.clone(),
            lower_bound: findings.lower_bound,
            moves: findings.moves.clone(),
            split: finished.map(|shards| shards.split.clone()).unwrap_or_default(),
            finished: finished.map(|shards| to_digits(&shards.numbers)).unwrap_or_default(),
            milliseconds: (findings.seconds * 1000.0).round() as u64,
            is_proven,
            seal: String::new(),
        };
        SavedProof { seal: saved.seal_for(task), ..saved }
    }

    /// Nothing if it is damaged or for another spec, and only the answer if a prover is no longer trusted.
    pub fn open(&self, task: &dyn Task) -> Option<Findings> {
        if self.version != VERSION || self.seal != self.seal_for(task) {
            return None;
        }
        task.replay(&self.moves)?;
        let finished = FinishedShards { split: self.split.clone(), numbers: from_digits(&self.finished) };
        let findings = Findings {
            moves: self.moves.clone(),
            lower_bound: self.lower_bound,
            finished: Some(finished).filter(|shards| !shards.split.is_empty()),
            provers: self.provers.clone(),
            seconds: self.milliseconds as f64 / 1000.0,
        };
        let is_trusted = self.provers.iter().all(|prover| task.trusted_provers().contains(&prover.as_str()));
        Some(if is_trusted && !findings.bounds(task).have_crossed() {
            findings
        } else {
            findings.without_proof()
        })
    }

    fn seal_for(&self, task: &dyn Task) -> String {
        let SavedProof {
            version,
            provers,
            lower_bound,
            moves,
            split,
            finished,
            milliseconds,
            is_proven,
            seal: _,
        } = self;
        let key = task.key().to_string();
        let sealed = (key, version, provers, lower_bound, moves, split, finished, milliseconds, is_proven);
        format!("{:016x}", xxh3_64(&serde_json::to_vec(&sealed).expect("a proof is plain data")))
    }
}

fn to_digits(numbers: &BTreeSet<u32>) -> String {
    let mut digits = vec![0; numbers.last().map_or(0, |last| last / 4 + 1) as usize];
    numbers.iter().for_each(|number| digits[*number as usize / 4] |= 1 << (number % 4));
    digits.into_iter().filter_map(|digit| char::from_digit(digit, 16)).collect()
}

fn from_digits(digits: &str) -> BTreeSet<u32> {
    let bits =
        digits.chars().flat_map(|digit| (0..4).map(move |bit| digit.to_digit(16).unwrap_or(0) >> bit & 1));
    (0..).zip(bits).filter(|&(_, bit)| bit == 1).map(|(number, _)| number).collect()
}
