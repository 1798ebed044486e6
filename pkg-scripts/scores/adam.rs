//! Gradient descent by Adam (Kingma and Ba, 2015), a step for each game.

use crate::quick::features::{LOOK, ROWS, TERMS};
use crate::quick::weights::{LANES, PARTS, ROW_LIMIT, Weights};

const TERM_RATE: f32 = 0.004;
const ROW_RATE: f32 = 0.008;
const MEAN_KEPT: f32 = 0.8;
const SQUARE_KEPT: f32 = 0.998;
/// Keeps rare features from taking huge steps on little evidence.
const DAMPING: f32 = 0.05;
/// Keeps the averages of unseen features from becoming subnormal, which is slow.
const TINY: f32 = 1e-20;

pub struct Adam {
    pub weights: Weights<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    /// The share of the averages of squares that is still their starting zero.
    unfilled: f32,
}

impl Adam {
    pub fn new(weights: Weights<f32>) -> Adam {
        let zeros = vec![0.0; weights.numbers.len()];
        Adam { weights, means: zeros.clone(), squares: zeros, unfilled: 1.0 }
    }

    /// The steps shrink to nothing as `progress` nears 1.
    pub fn descend(&mut self, gradient: &[f32], progress: f32) {
        self.unfilled = (self.unfilled * SQUARE_KEPT).max(TINY);
        let pace = (1.0 - progress) * (1.0 - self.unfilled).sqrt();
        let [looks, end] = [LOOK, ROWS].map(|row| 2 * TERMS + LANES * row);
        let limit = f32::from(ROW_LIMIT) / PARTS as f32;
        // The terms and a network's outputs, then its other rows.
        for (range, rate, limit) in [
            (0..looks, TERM_RATE, f32::MAX),
            (looks..end, ROW_RATE, limit),
            (end..end + LANES * LOOK, TERM_RATE, f32::MAX),
            (end + LANES * LOOK..gradient.len(), ROW_RATE, limit),
        ] {
            let averages = self.means[range.clone()].iter_mut().zip(&mut self.squares[range.clone()]);
            let numbers = self.weights.numbers[range.clone()].iter_mut().zip(&gradient[range]);
            for ((number, slope), (mean, square)) in numbers.zip(averages) {
                *mean = MEAN_KEPT * *mean + (1.0 - MEAN_KEPT) * slope + TINY;
                *square = SQUARE_KEPT * *square + (1.0 - SQUARE_KEPT) * slope * slope + TINY;
                *number = (*number - pace * rate * *mean / (square.sqrt() + DAMPING)).clamp(-limit, limit);
            }
        }
    }

    pub fn rounded(&self) -> Weights {
        Weights {
            numbers: self.weights.numbers.iter().map(|it| (it * PARTS as f32).round() as i16).collect(),
        }
    }
}
