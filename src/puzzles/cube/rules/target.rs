//! One way to meet a goal: stickers are marked, and places wish for marks.

use std::array;

use super::shuffle::Shuffle;
use super::stickers::face_of;

/// A mark on each sticker, or the mark that each place wishes for. 0 is none.
pub type Marks = [u8; 54];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// By each sticker's place on a solved cube.
    pub marks: Marks,
    /// Any one will do. Each is a rearrangement of the first.
    pub wishes: Vec<Marks>,
}

/// Each sticker marked with its colour.
pub fn colour_marks() -> Marks {
    array::from_fn(|sticker| 1 + face_of(sticker) as u8)
}

pub fn grants(marks: &[u8], wishes: &[u8]) -> bool {
    marks.iter().zip(wishes).all(|(&mark, &wish)| wish == 0 || mark == wish)
}

impl Target {
    /// Every marked place shows its mark again.
    pub fn restoring(marks: Marks) -> Target {
        Target { marks, wishes: vec![marks] }
    }

    pub fn is_met(&self, position: &Shuffle) -> bool {
        let shown = position.apply(&self.marks);
        self.wishes.iter().any(|wishes| grants(&shown, wishes))
    }

    /// The same target on other faces.
    pub fn rotated(&self, rotation: &Shuffle) -> Target {
        let wishes = self.wishes.iter().map(|wishes| rotation.apply(wishes)).collect();
        Target { marks: rotation.apply(&self.marks), wishes }
    }

    /// Also met by whatever one of `ends` would take to it. They hold each other's inverses.
    pub fn or_after(mut self, ends: &[Shuffle]) -> Target {
        for wishes in self.wishes.clone() {
            ends.iter().for_each(|end| self.admit(end.apply(&wishes)));
        }
        self
    }

    pub fn admit(&mut self, wishes: Marks) {
        if !self.wishes.contains(&wishes) {
            self.wishes.push(wishes);
        }
    }
}
