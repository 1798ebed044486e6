//! Why a search ended with work left to do.

use serde::{Deserialize, Serialize};

use super::say;
use crate::message::Message;
use crate::search::SettingsError;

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
    pub message: Message,
}

impl Halt {
    pub fn new(stop: Stop, message: Message) -> Halt {
        Halt { stop, message }
    }

    /// Why a host ends a search after `seconds`: within its time limit, only because it was asked to.
    pub fn after(seconds: f64, time_limit: f64) -> Halt {
        if seconds < time_limit {
            return Halt::interrupt();
        }
        Halt::new(Stop::TimeLimit, say::time_limit(time_limit))
    }

    pub fn interrupt() -> Halt {
        Halt::new(Stop::Interrupt, say::interrupted())
    }

    pub fn memory_cap(bytes: u64) -> Halt {
        Halt::new(Stop::MemoryCap, say::memory_cap(bytes as f64 / 1e6))
    }

    pub fn memory_refused(held_bytes: u64) -> Halt {
        Halt::new(Stop::OutOfMemory, say::search_memory_refused(say::megabytes(held_bytes)))
    }
}

impl From<&SettingsError> for Halt {
    fn from(error: &SettingsError) -> Halt {
        let is_memory = matches!(error, SettingsError::OutOfMemory { .. });
        Halt::new(if is_memory { Stop::OutOfMemory } else { Stop::Failure }, error.message())
    }
}
