//! Uneven light on a board: brighter to one side, or in the middle.

use super::patch::Patch;
use crate::picture::{LeastSquares, dot};
use crate::tiles::Shape;

pub const TERMS: usize = 4;

/// The logarithm of the light, as a weight for each of [`terms`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Light(pub [f32; TERMS]);

/// For a point given as shares across and down a cell.
pub fn terms(shape: Shape, cell: usize, [across, down]: [f32; 2]) -> [f32; TERMS] {
    let (row, col) = shape.place(cell);
    let x = 2.0 * (col as f32 + across) / shape.cols() as f32 - 1.0;
    let y = 2.0 * (row as f32 + down) / shape.rows() as f32 - 1.0;
    [x, y, x * x - 1.0 / 3.0, y * y - 1.0 / 3.0]
}

impl Light {
    /// Each cell's patch as it would look in even light.
    pub fn evened(self, shape: Shape, patches: &[Patch]) -> Vec<Patch> {
        let evened = |(cell, patch): (usize, &Patch)| {
            Patch::drawn(patch.side, |x, y| {
                let terms = terms(shape, cell, [x, y].map(|pixel| (pixel as f32 + 0.5) / patch.side as f32));
                let gain = (-dot(&terms, &self.0)).exp();
                patch.at(x, y).map(|value| value * gain)
            })
        };
        patches.iter().enumerate().map(evened).collect()
    }
}

/// A value that a weighted sum of the terms should come to, give or take `spread`.
pub struct Sample<const N: usize> {
    pub terms: [f32; N],
    pub value: f32,
    pub spread: f32,
}

/// The weights that fit best, each expected within `spread` of 0. Samples that stay far off count less and less.
pub fn fitted<const N: usize>(samples: &[Sample<N>], spread: f32) -> [f32; N] {
    /// How many spreads off a sample counts half, round by round.
    const TOLERANCES: [f32; 5] = [16.0, 8.0, 4.0, 2.0, 2.0];
    let mut weights = [0.0; N];
    for tolerance in TOLERANCES {
        let mut fit = LeastSquares::new([spread.powi(-2); N]);
        for Sample { terms, value, spread } in samples {
            let miss = (dot(terms, &weights) - value) / tolerance;
            fit.add(terms, *value, 1.0 / (spread * spread + miss * miss));
        }
        weights = fit.solved();
    }
    weights
}
