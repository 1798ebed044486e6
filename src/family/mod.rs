//! The contracts between a puzzle and the code that serves every puzzle.

mod contract;
mod fault;
mod names;
mod nearest;
mod notation;
mod profile;

pub use contract::{Family, Link, Size};
pub use fault::{Choice, CodedChoice, Fault, FaultStatus, Repair, Side, in_goal};
pub use names::from_name;
pub use nearest::Nearest;
pub use notation::{Form, MAX_MOVES, Notation, too_many_moves};
pub use profile::{Profile, Terms};
