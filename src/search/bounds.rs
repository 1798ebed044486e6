//! What is known of a distance. This is the one place that decides what is "shortest".

use serde::{Deserialize, Serialize};

/// The two bounds on the fewest moves that solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bounds {
    /// No solution is shorter.
    pub lower: u32,
    /// The length of the best solution so far.
    pub upper: Option<u32>,
}

impl Bounds {
    /// Whether the best solution is proven shortest.
    pub fn is_met(self) -> bool {
        self.upper == Some(self.lower)
    }

    /// Whether a solution is shorter than the lower bound, so that one of the two is wrong.
    pub fn have_crossed(self) -> bool {
        self.upper.is_some_and(|upper| upper < self.lower)
    }
}
