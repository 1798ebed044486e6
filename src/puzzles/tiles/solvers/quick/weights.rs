//! What each [feature](super::features) is worth. `pkg-scripts/scores` fits the numbers, and writes the files.

use super::features::{ROWS, TERMS};
use crate::tiles::{Metric, Shape};

/// A weight is a whole number of these parts of one.
pub const PARTS: i32 = 64;
/// No number in a row is larger, so that the lanes of the six windows that a step changes add up within 16 bits.
#[allow(dead_code, reason = "the fitting keeps to it")]
pub const ROW_LIMIT: i16 = 8 * PARTS as i16;
/// The hidden units of a window.
pub const LANES: usize = 32;
/// The most cells of the boards that each file of a metric is for.
pub const BANDS: [usize; 4] = [36, 72, 128, 256];

const SINGLE: [&[u8]; 4] = [
    include_bytes!("weights/single-36.bin"),
    include_bytes!("weights/single-72.bin"),
    include_bytes!("weights/single-128.bin"),
    include_bytes!("weights/single-256.bin"),
];
const MULTI: [&[u8]; 4] = [
    include_bytes!("weights/multi-36.bin"),
    include_bytes!("weights/multi-72.bin"),
    include_bytes!("weights/multi-128.bin"),
    include_bytes!("weights/multi-256.bin"),
];

pub type Lanes<T = i16> = [T; LANES];

/// A value that changes as the board is sorted: the first number, plus the second times the [`stage`].
pub type Staged<T = i32> = [T; 2];

/// How shuffled a board is, in [`PARTS`]: from -1.3 when it is solved to about 1.
pub fn stage(manhattan: u16, cells: usize) -> i32 {
    let manhattan = i32::from(manhattan);
    6 * PARTS * manhattan / (2 * manhattan + 3 * cells as i32) - 13 * PARTS / 10
}

/// A file holds the terms and then the rows of each network, as little-endian numbers.
#[derive(Clone)]
pub struct Weights<T = i16> {
    pub numbers: Vec<T>,
}

impl Weights {
    pub fn fitted(shape: Shape, metric: Metric) -> Weights {
        let files = if metric == Metric::Multi { MULTI } else { SINGLE };
        let file = files[BANDS.partition_point(|&cells| cells < shape.cells())];
        Weights { numbers: file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect() }
    }
}

impl<T> Weights<T> {
    pub fn terms(&self) -> &[Staged<T>] {
        self.numbers[..2 * TERMS].as_chunks().0
    }

    pub fn rows(&self, network: usize) -> &[Lanes<T>] {
        &self.numbers[2 * TERMS..].as_chunks().0[network * ROWS..][..ROWS]
    }
}
