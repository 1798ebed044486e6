//! The ways to count moves.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What counts as one move.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Metric {
    /// Each tile slid is a move. For a cube it means `face`.
    #[default]
    Single,
    /// Several tiles of a line, pushed the same way together, are one move.
    Multi,
    /// Any turn of a cube's face is one move.
    Face,
    /// A half turn is two moves.
    Quarter,
    /// A turn of a middle slice is one move too.
    Slice,
}

impl Metric {
    /// Whether it is the default, under either name.
    pub(crate) fn is_usual(self) -> bool {
        matches!(self, Metric::Single | Metric::Face)
    }
}
