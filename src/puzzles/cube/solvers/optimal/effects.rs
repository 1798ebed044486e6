//! What the search needs to know about each turn.

use std::ops::Index;
use std::sync::LazyLock;

use super::packed::Packed;
use crate::cube::solvers::turn_set::TurnSet;
use crate::cube::{Cube, Turn};

/// What one turn does to a node.
pub struct Effect {
    pub turn: Turn,
    pub forward: Packed,
    pub backward: Packed,
    /// The turns that may come next in a canonical sequence.
    pub followers: TurnSet,
}

pub struct Effects([Effect; 18]);

impl Index<Turn> for Effects {
    type Output = Effect;

    #[inline(always)]
    fn index(&self, turn: Turn) -> &Effect {
        &self.0[turn.index()]
    }
}

pub static EFFECTS: LazyLock<Effects> = LazyLock::new(|| {
    Effects(Turn::ALL.map(|turn| Effect {
        turn,
        forward: Cube::from(turn).into(),
        backward: Cube::from(turn.inverse()).into(),
        followers: TurnSet::after(turn),
    }))
});
