//! The contracts between a puzzle and the code that serves every puzzle.

mod by_hand;
mod codes;
mod contract;
mod fault;
#[cfg(not(target_arch = "wasm32"))]
pub mod manifest;
mod metric;
mod names;
mod nearest;
mod notation;
mod options;
mod plan;
mod prefixes;
mod profile;
mod say;
#[cfg(not(target_feature = "atomics"))]
pub mod scrambling;
mod script;
mod spec;
mod table;
mod task;

pub use by_hand::ByHand;
pub use codes::{Coded, InCodes};
pub use contract::{Family, Link, Size};
pub use fault::{Choice, CodedChoice, Fault, FaultStatus, Repair, Side, in_goal};
pub use metric::Metric;
pub use names::from_name;
#[cfg(feature = "cli")]
pub use names::named_among;
pub use nearest::Nearest;
pub use notation::{Form, MAX_MOVES, Notation, too_many_moves};
pub use options::{Approach, Method, Options, Tier};
pub use plan::Plan;
pub use prefixes::Prefixes;
pub use profile::{Profile, Terms};
pub use script::{Motion, Script, Scripted};
pub use spec::{Key, Rules, Spec};
pub use table::{Reader, Table, TableSpec};
pub use task::{Improving, Shard, ShardProver, Split, Standing, Task, meets_itself};
