//! Sets of turns. Bit `i` stands for `Turn::ALL[i]`, so each octal digit is a face:
//!
//! ```text
//! face   B L D F R U        in a digit: 1 clockwise, 2 half, 4 anticlockwise
//! 0o     2 2 7 2 2 7        the turns of phase two
//! ```

use std::ops::{BitAnd, Sub};

use crate::cube::rules::symmetry::Symmetry;
use crate::cube::{Face, Turn};

/// Iterating takes the turns out, in the order of [`Turn::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnSet(u32);

impl TurnSet {
    pub const EMPTY: TurnSet = TurnSet(0);
    pub const ALL: TurnSet = TurnSet(0o777_777);
    pub const CLOCKWISE: TurnSet = TurnSet(0o111_111);
    /// The turns that generate phase two's subgroup: any of U and D, and half turns of the rest.
    pub const SUBGROUP: TurnSet = TurnSet(0o227_227);

    pub fn of_face(face: Face) -> TurnSet {
        TurnSet(0o7 << (3 * face as u32))
    }

    /// The turns that [may follow](Turn::may_follow) `previous`.
    pub fn after(previous: Turn) -> TurnSet {
        const AFTER: [u32; 18] = {
            let mut sets = [0; 18];
            let mut pair = 0;
            while pair < 18 * 18 {
                let (previous, next) = (pair / 18, pair % 18);
                sets[previous] |= (Turn::ALL[next].may_follow(Turn::ALL[previous]) as u32) << next;
                pair += 1;
            }
            sets
        };
        TurnSet(AFTER[previous.index()])
    }

    /// Asks about all 18, which for a cheap question beats [`TurnSet::keep`]: the loop's end is predictable.
    #[inline]
    pub fn those(mut wanted: impl FnMut(Turn) -> bool) -> TurnSet {
        let mut those = TurnSet::EMPTY;
        for face in Face::ALL {
            for quarters in 1..4 {
                let turn = Turn::new(face, quarters);
                those.insert_if(wanted(turn), turn);
            }
        }
        those
    }

    /// Has no branch, so that the table lookups which decide `wanted` can overlap.
    fn insert_if(&mut self, wanted: bool, turn: Turn) {
        self.0 |= u32::from(wanted) << turn.index();
    }

    pub fn keep(self, mut wanted: impl FnMut(Turn) -> bool) -> TurnSet {
        let mut kept = TurnSet::EMPTY;
        self.for_each(|turn| kept.insert_if(wanted(turn), turn));
        kept
    }

    /// The same turns, as they look on the rotated or mirrored cube.
    pub fn image(self, symmetry: &Symmetry) -> TurnSet {
        TurnSet(self.map(|turn| 1 << symmetry.turn(turn).index()).sum())
    }

    pub fn size(self) -> u64 {
        self.0.count_ones().into()
    }
}

impl Iterator for TurnSet {
    type Item = Turn;

    #[inline(always)]
    fn next(&mut self) -> Option<Turn> {
        let turn = *Turn::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(turn)
    }
}

impl BitAnd for TurnSet {
    type Output = TurnSet;

    fn bitand(self, other: TurnSet) -> TurnSet {
        TurnSet(self.0 & other.0)
    }
}

impl Sub for TurnSet {
    type Output = TurnSet;

    fn sub(self, other: TurnSet) -> TurnSet {
        TurnSet(self.0 & !other.0)
    }
}
