//! A network with one hidden layer, which tells a glyph's digit. The trainer includes this file too.

use super::glyph::FEATURES;

pub const HIDDEN: usize = 96;
/// The ten digits, then anything else: a digit on its side, half of one, two together, or a piece of a picture.
pub const CLASSES: usize = 11;
/// A weight is stored as a signed byte, in these steps.
pub const STEP: f32 = 1.0 / 48.0;

/// For each input and then for the bias, a weight towards each output.
pub struct Network {
    pub first: Vec<[f32; HIDDEN]>,
    pub second: Vec<[f32; CLASSES]>,
}

impl Network {
    pub const WEIGHTS: usize = (FEATURES + 1) * HIDDEN + (HIDDEN + 1) * CLASSES;

    pub fn from_bytes(bytes: &[u8; Network::WEIGHTS]) -> Network {
        let weights = bytes.map(|byte| f32::from(byte.cast_signed()) * STEP);
        let (first, second) = weights.split_at((FEATURES + 1) * HIDDEN);
        Network { first: first.as_chunks().0.to_vec(), second: second.as_chunks().0.to_vec() }
    }

    pub fn hidden(&self, features: &[f32; FEATURES]) -> [f32; HIDDEN] {
        weighed(&self.first, features).map(|sum| sum.max(0.0))
    }

    /// How unlikely each class is: minus the logarithm of its probability.
    pub fn costs(&self, hidden: &[f32; HIDDEN]) -> [f32; CLASSES] {
        let sums = weighed(&self.second, hidden);
        let top = sums.into_iter().fold(f32::MIN, f32::max);
        let all = top + sums.iter().map(|sum| (sum - top).exp()).sum::<f32>().ln();
        sums.map(|sum| all - sum)
    }
}

fn weighed<const OUTPUTS: usize>(layer: &[[f32; OUTPUTS]], inputs: &[f32]) -> [f32; OUTPUTS] {
    let mut sums = layer[inputs.len()];
    for (weights, input) in layer.iter().zip(inputs) {
        sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums
}
