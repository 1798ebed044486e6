//! Searches that outlive their process: what is kept of one, how two are merged, and which are dropped.

mod findings;
mod format;
mod store;
#[cfg(any(test, target_arch = "wasm32"))]
pub mod version_1;

pub use findings::{Findings, FinishedShards};
pub use format::SavedProof;
pub use store::{Store, evict, keep, open};
