//! The eighteen face turns. Each counts as one move.

use std::fmt;

use crate::cube::Face;

/// A quarter, half or reverse quarter turn of one face, written `R`, `R2` or `R'`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Turn(u8);

impl Turn {
    /// `U U2 U' R R2 R' F …`
    pub const ALL: [Turn; 18] = {
        let mut all = [Turn(0); 18];
        let mut index = 0;
        while index < 18 {
            all[index] = Turn(index as u8);
            index += 1;
        }
        all
    };

    /// # Panics
    /// Unless `quarters` is 1, 2 or 3.
    pub const fn new(face: Face, quarters: u8) -> Turn {
        assert!(matches!(quarters, 1..=3), "a turn is 1, 2 or 3 clockwise quarters");
        Turn(face as u8 * 3 + quarters - 1)
    }

    pub const fn face(self) -> Face {
        Face::ALL[self.0 as usize / 3]
    }

    /// Clockwise quarter turns: 1, 2 or 3.
    pub const fn quarters(self) -> u8 {
        self.0 % 3 + 1
    }

    pub const fn inverse(self) -> Turn {
        Turn::new(self.face(), 4 - self.quarters())
    }

    /// The place in [`Turn::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether a canonical sequence may hold this turn after `previous`: it never turns one face twice
    /// running, and of two opposite faces, which commute, it turns U, R or F first.
    pub(crate) const fn may_follow(self, previous: Turn) -> bool {
        let (face, before) = (self.0 / 3, previous.0 / 3);
        face != before && face + 3 != before
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.face().letter(), ["", "2", "'"][self.quarters() as usize - 1])
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
