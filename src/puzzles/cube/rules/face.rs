//! The six faces.

/// A face of the cube, in Kociemba's order. Opposite faces are three apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Face {
    U,
    R,
    F,
    D,
    L,
    B,
}

impl Face {
    pub const ALL: [Face; 6] = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];

    pub const fn opposite(self) -> Face {
        Face::ALL[(self as usize + 3) % 6]
    }

    pub const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Face> {
        Face::ALL.into_iter().find(|face| face.letter() == letter)
    }

    /// 0 for U and D, 1 for R and L, 2 for F and B.
    pub(crate) const fn axis(self) -> usize {
        self as usize % 3
    }

    /// Where this face goes when the whole cube makes a clockwise quarter turn about `pivot`.
    pub(crate) const fn turned_about(self, pivot: Face) -> Face {
        if self.axis() == pivot.axis() {
            return self;
        }
        // U takes F to R's opposite and R to F; so on round the axes. Each of D, L and B flips the sign.
        let third_axis = 3 - self.axis() - pivot.axis();
        let is_next_axis = self.axis() == (pivot.axis() + 1) % 3;
        let flipped = !is_next_axis ^ (self as usize >= 3) ^ (pivot as usize >= 3);
        Face::ALL[third_axis + if flipped { 3 } else { 0 }]
    }
}
