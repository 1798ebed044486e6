//! The goals that have names.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::say;
use crate::family::{Fault, from_name};
use crate::message::Message;
use crate::tiles::{Board, Cell, Shape};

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

    /// Laid over the cells that `start` has. Any of them that are missing are passed over.
    pub(crate) fn over(self, shape: Shape, start: &[Cell]) -> Vec<Cell> {
        let whole = self.board(shape);
        let mut order = whole.cells();
        if self != NamedGoal::BlankFirst {
            order.rotate_left(1);
        }
        order.retain(|&cell| start.get(cell) != Some(&Cell::Missing));
        let mut goal = vec![Cell::Missing; shape.cells()];
        for (place, &cell) in order.iter().enumerate() {
            goal[cell] =
                Cell::Tile(((place + usize::from(self != NamedGoal::BlankFirst)) % order.len()) as u8);
        }
        goal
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
