//! What the page's engine and a session tell each other, beside orders and answers.

use serde::{Deserialize, Serialize};

use super::{Halt, Stop, say};
use crate::family::{Plan, Tier};
use crate::message::Message;

/// A plan, as much as a pool of workers needs of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rung {
    tier: Tier,
    tables: Vec<String>,
    memory_bytes: u64,
}

impl Plan {
    pub fn rung(&self, workers: usize) -> Rung {
        let tables = self.tables().map(|table| table.name.clone()).collect();
        // JavaScript's numbers end here, and no browser would grant so much.
        Rung { tier: self.tier, tables, memory_bytes: self.memory_bytes(workers).min(1 << 52) }
    }
}

/// Something that went wrong with a table, and that the engine has got round.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mishap {
    Damaged,
    NotDownloaded { cause: String },
    NotStored,
}

impl From<Mishap> for Message {
    fn from(mishap: Mishap) -> Message {
        match mishap {
            Mishap::Damaged => say::damaged_table(),
            Mishap::NotDownloaded { cause } => say::failed_download(&cause),
            Mishap::NotStored => say::unstored_tables(),
        }
    }
}

/// Why the engine cannot go on.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Failure {
    Memory { bytes: u64 },
    Other { cause: String },
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Halt {
        match failure {
            Failure::Memory { bytes } => {
                Halt::new(Stop::OutOfMemory, say::pool_memory_refused(say::megabytes(bytes)))
            }
            Failure::Other { cause } => Halt::new(Stop::Failure, say::could_not_go_on(&cause)),
        }
    }
}
