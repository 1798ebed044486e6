//! What a cube is to become.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

use super::partial::PartialGoal;
use crate::cube::Stickers;

/// `Whole` is [`Stickers`] in a draft, and a [`Cube`](crate::cube::Cube) once that is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal<Whole = Stickers> {
    /// It is met with the cube held any way.
    Whole(Whole),
    Partial(PartialGoal),
}

impl<Whole> Goal<Whole> {
    pub fn whole(self) -> Option<Whole> {
        if let Goal::Whole(whole) = self { Some(whole) } else { None }
    }

    pub fn partial(self) -> Option<PartialGoal> {
        if let Goal::Partial(partial) = self { Some(partial) } else { None }
    }
}

impl From<Stickers> for Goal {
    fn from(stickers: Stickers) -> Goal {
        Goal::Whole(stickers)
    }
}

impl<Whole> From<PartialGoal> for Goal<Whole> {
    fn from(partial: PartialGoal) -> Goal<Whole> {
        Goal::Partial(partial)
    }
}

impl<Whole: Copy + Into<Stickers>> fmt::Display for Goal<Whole> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Goal::Whole(whole) => whole.into().fmt(f),
            Goal::Partial(partial) => partial.fmt(f),
        }
    }
}

impl<'de> Deserialize<'de> for Goal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Goal, D::Error> {
        let text = String::deserialize(deserializer)?;
        let whole = || text.parse().map(Goal::Whole).map_err(de::Error::custom);
        text.parse().map(Goal::Partial).or_else(|_| whole())
    }
}
