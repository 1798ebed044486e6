//! Sets of turns, and what the search needs to know about each turn.

use std::ops::{BitAnd, Index};
use std::sync::LazyLock;

use super::packed::Packed;
use crate::cube::{Cube, Turn};

/// Bit `i` stands for `Turn::ALL[i]`: three bits a face, for the quarter, the half and the reverse quarter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TurnSet(u32);

impl TurnSet {
    pub const ALL: TurnSet = TurnSet(0o777_777);
    pub const CLOCKWISE: TurnSet = TurnSet(0o111_111);
    pub const HALF: TurnSet = TurnSet(0o222_222);

    pub fn only(turn: Turn) -> TurnSet {
        TurnSet(1 << turn.index())
    }

    /// A clockwise quarter turn and its inverse.
    pub fn either_way(clockwise: Turn) -> TurnSet {
        TurnSet(0o5 << clockwise.index())
    }

    pub fn size(self) -> u64 {
        self.0.count_ones().into()
    }
}

impl BitAnd for TurnSet {
    type Output = TurnSet;

    fn bitand(self, other: TurnSet) -> TurnSet {
        TurnSet(self.0 & other.0)
    }
}

impl Iterator for TurnSet {
    type Item = Turn;

    #[inline(always)]
    fn next(&mut self) -> Option<Turn> {
        let first = (self.0 != 0).then(|| Turn::ALL[self.0.trailing_zeros() as usize])?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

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
    Effects(Turn::ALL.map(|turn| {
        let followers = TurnSet::ALL.filter(|next| next.may_follow(turn));
        Effect {
            turn,
            forward: Cube::from(turn).into(),
            backward: Cube::from(turn.inverse()).into(),
            followers: TurnSet(followers.map(|next| TurnSet::only(next).0).sum()),
        }
    }))
});
