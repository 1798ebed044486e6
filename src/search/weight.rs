//! How much more a weighted search trusts h than g.

use serde::{Deserialize, Serialize};

/// The W in f = g + W × h. It is kept in thousandths, so that ties and bounds are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Weight(u32);

const PARTS: u32 = 1000;

impl Weight {
    pub const ONE: Weight = Weight(PARTS);
    /// Weighted A* is all but greedy long before this, and the path of IDA* is up to W times the shortest.
    pub const MOST: u32 = 1000;

    /// To the nearest thousandth. `None` unless it is from 1 to [`Weight::MOST`].
    pub fn new(weight: f64) -> Option<Weight> {
        let is_in_range = (1.0..=Self::MOST.into()).contains(&weight);
        is_in_range.then(|| Weight((weight * f64::from(PARTS)).round() as u32))
    }

    /// g + W × h, in thousandths.
    pub(super) fn exact_f(self, g: u32, h: u32) -> u64 {
        u64::from(g) * u64::from(PARTS) + u64::from(h) * u64::from(self.0)
    }

    /// g + W × h, rounded down.
    pub(super) fn f(self, g: u32, h: u32) -> u32 {
        (self.exact_f(g, h) / u64::from(PARTS)) as u32
    }

    /// g ÷ W + h, rounded up.
    pub(super) fn f_over_weight(self, g: u32, h: u32) -> u32 {
        self.exact_f(g, h).div_ceil(self.0.into()) as u32
    }
}

impl From<Weight> for f64 {
    fn from(weight: Weight) -> f64 {
        f64::from(weight.0) / f64::from(PARTS)
    }
}

impl TryFrom<f64> for Weight {
    type Error = &'static str;

    fn try_from(weight: f64) -> Result<Weight, Self::Error> {
        Weight::new(weight).ok_or("a weight is out of range")
    }
}
