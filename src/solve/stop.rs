//! Why a search ended with work left to do.

use serde::{Deserialize, Serialize};

/// What cut a search short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stop {
    TimeLimit,
    /// The caller asked it to stop.
    Interrupt,
    MemoryCap,
    /// The system refused it memory.
    OutOfMemory,
    /// Anything else. The message says what.
    Failure,
}

/// A stop, and its sentence for the user.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Halt {
    pub stop: Stop,
    pub message: String,
}

impl Halt {
    pub fn new(stop: Stop, message: impl ToString) -> Halt {
        Halt { stop, message: message.to_string() }
    }

    /// Why a host ends a search after `seconds`: within its time limit, only because it was asked to.
    pub fn after(seconds: f64, time_limit: f64) -> Halt {
        if seconds < time_limit {
            return Halt::interrupt();
        }
        Halt::new(Stop::TimeLimit, format!("The search reached its time limit of {time_limit} s."))
    }

    pub fn interrupt() -> Halt {
        Halt::new(Stop::Interrupt, "The search was interrupted.")
    }

    pub fn memory_cap(bytes: u64) -> Halt {
        Halt::new(Stop::MemoryCap, format!("The search reached its memory cap of {} MB.", bytes as f64 / 1e6))
    }

    pub fn memory_refused(held_bytes: u64) -> Halt {
        let megabytes = held_bytes.div_ceil(1_000_000);
        let message =
            format!("Out of memory: this device would not give the search more than {megabytes} MB.");
        Halt::new(Stop::OutOfMemory, message)
    }
}
