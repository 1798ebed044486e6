//! The two ways to count moves. Solutions are always lists of single steps, whichever counts them.

use crate::family::Metric;
use crate::tiles::Direction;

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
            Metric::Multi => steps.chunk_by(|a, b| a == b).count() as u32,
            _ => steps.len() as u32,
        }
    }
}
