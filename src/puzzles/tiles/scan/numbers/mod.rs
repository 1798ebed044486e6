//! Reads the numbers that are printed on tiles.

use crate::picture::Picture;

/// The side of the tiles that [`read`] does best with.
pub const SIDE: usize = 96;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// In the order of the tiles that were read. 0 is the blank.
    pub tiles: Vec<u8>,
    pub doubtful: Vec<usize>,
    /// How many quarter turns clockwise from upright the numbers lie.
    pub turns: usize,
}

/// Reads none yet.
pub fn read(_tiles: &[Picture]) -> Option<Numbers> {
    None
}
