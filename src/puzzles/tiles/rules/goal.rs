//! The goals that have names.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::say;
use crate::family::{Fault, from_name};
use crate::message::Message;
use crate::tiles::{Board, Shape};

/// The common goals of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum NamedGoal {
    BlankLast,
    BlankFirst,
    Snail,
}

impl NamedGoal {
    pub fn board(self, shape: Shape) -> Board {
        match self {
            NamedGoal::BlankLast => Board::blank_last(shape),
            NamedGoal::BlankFirst => Board::blank_first(shape),
            NamedGoal::Snail => Board::snail(shape),
        }
    }

    pub(crate) fn name(self) -> Message {
        match self {
            NamedGoal::BlankLast => say::blank_last(),
            NamedGoal::BlankFirst => say::blank_first(),
            NamedGoal::Snail => say::snail(),
        }
    }

    pub(crate) fn look(self) -> Message {
        match self {
            NamedGoal::BlankLast => say::look_of_blank_last(),
            NamedGoal::BlankFirst => say::look_of_blank_first(),
            NamedGoal::Snail => say::look_of_snail(),
        }
    }
}

impl FromStr for NamedGoal {
    type Err = Fault;

    fn from_str(name: &str) -> Result<NamedGoal, Fault> {
        from_name(name)
    }
}
