//! The two ways to count moves. Solutions are always lists of single steps, whichever counts them.

use serde::{Deserialize, Serialize};

use crate::tiles::Direction;

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Metric {
    /// Each tile slid is a move.
    #[default]
    Single,
    /// Several tiles of a line, pushed the same way together, are one move.
    Multi,
}

impl Metric {
    /// The number of moves that `steps` make.
    ///
    /// ```
    /// use fewest::tiles::{Direction::*, Metric};
    ///
    /// assert_eq!(Metric::Single.length(&[Left, Left, Up]), 3);
    /// assert_eq!(Metric::Multi.length(&[Left, Left, Up]), 2);
    /// ```
    pub fn length(self, steps: &[Direction]) -> u32 {
        match self {
            Metric::Single => steps.len() as u32,
            Metric::Multi => steps.chunk_by(|a, b| a == b).count() as u32,
        }
    }
}
