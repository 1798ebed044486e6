//! A 2×2×2 as it looks: 24 stickers, unchecked, some perhaps unpainted.
//!
//! With no centres, a letter only names a colour: any colour may be on any face, and opposite any other.
//!
//! ```text
//!          0  1
//!          2  3
//! 16 17    8  9    4  5   20 21
//! 18 19   10 11    6  7   22 23
//!         12 13
//!         14 15
//! ```

use std::array;

use crate::cube::formats::scramble::Scramble;
use crate::cube::rules::stickers::{CORNER_STICKERS, Rotation, as_text, rotations};
use crate::cube::{self, Face, Turn};

pub const COUNT: usize = 24;

/// The slot at the bottom, back and left, which U, R and F leave alone.
pub const ANCHOR: usize = 6;

/// The colour of each sticker, or `None` where it is unpainted. As text, 24 of `URFDLB` and `?`: four for each face,
/// row by row, in that order of the faces.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stickers(pub [Option<Face>; 24]);

/// A text that is not 24 of `URFDLB` and `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A 2×2×2's stickers are 24 of the letters U, R, F, D, L and B, with ? for an unpainted one.")]
#[non_exhaustive]
pub struct StickersError;

/// The same sticker's number on a 3×3×3.
pub const fn on_cube(sticker: usize) -> usize {
    9 * (sticker / 4) + [0, 2, 6, 8][sticker % 4]
}

/// `None` for an edge's sticker or a centre.
pub const fn from_cube(sticker: usize) -> Option<usize> {
    let (face, row, col) = (sticker / 9, sticker / 3 % 3, sticker % 3);
    if row == 1 || col == 1 { None } else { Some(4 * face + row + col / 2) }
}

/// The stickers of a corner slot, clockwise from its U or D face.
pub fn of_slot(slot: usize) -> [usize; 3] {
    CORNER_STICKERS[slot].map(|sticker| from_cube(sticker).expect("it is a corner's"))
}

impl Stickers {
    pub const SOLVED: Stickers = {
        let mut stickers = [None; COUNT];
        let mut sticker = 0;
        while sticker < COUNT {
            stickers[sticker] = Some(Face::ALL[sticker / 4]);
            sticker += 1;
        }
        Stickers(stickers)
    };

    /// The stickers after `turns`, whether or not they make a real cube.
    pub fn after(self, turns: &[Turn]) -> Stickers {
        Stickers::corners_of(self.on_cube().after(turns))
    }

    /// Whether each face is of one colour, and no two alike.
    pub fn is_solved(&self) -> bool {
        self.counts() == [4; 6] && self.0.chunks(4).all(|face| face == [face[0]; 4])
    }

    pub(crate) fn corners_of(cube: cube::Stickers) -> Stickers {
        Stickers(array::from_fn(|sticker| cube.0[on_cube(sticker)]))
    }

    /// A 3×3×3 of which only the corners are painted.
    pub(crate) fn on_cube(self) -> cube::Stickers {
        cube::Stickers(array::from_fn(|sticker| self.0[from_cube(sticker)?]))
    }

    /// As the corners of a 3×3×3 would go: a wide turn is its face's turn, and a slice turn moves nothing.
    pub(crate) fn played(self, scramble: &Scramble) -> Stickers {
        self.after(&scramble.turns).rotated(scramble.rotation)
    }

    /// The whole cube turned in the hand.
    pub(crate) fn rotated(self, rotation: Rotation) -> Stickers {
        if rotation == Face::ALL { self } else { Stickers::corners_of(self.on_cube().rotated(rotation)) }
    }

    pub(crate) fn held_every_way(self) -> impl Iterator<Item = Stickers> {
        rotations().map(move |rotation| self.rotated(rotation))
    }

    /// Turned in the hand until its anchor shows what that of `other` does, if any of its corners can.
    pub(crate) fn held_like(self, other: &Stickers) -> Option<Stickers> {
        self.held_every_way().find(|held| held.corner(ANCHOR) == other.corner(ANCHOR))
    }

    /// Each colour replaced by its entry in `colours`.
    pub(crate) fn recoloured(self, colours: [Face; 6]) -> Stickers {
        Stickers(self.0.map(|colour| colour.map(|colour| colours[colour as usize])))
    }

    pub(crate) fn corner(&self, slot: usize) -> [Option<Face>; 3] {
        of_slot(slot).map(|sticker| self.0[sticker])
    }

    pub(crate) fn counts(&self) -> [usize; 6] {
        Face::ALL.map(|colour| self.0.iter().filter(|&&other| other == Some(colour)).count())
    }

    pub(crate) fn unpainted(&self) -> Vec<usize> {
        (0..COUNT).filter(|&sticker| self.0[sticker].is_none()).collect()
    }

    pub(crate) fn differences(&self, other: &Stickers) -> Vec<usize> {
        (0..COUNT).filter(|&sticker| self.0[sticker] != other.0[sticker]).collect()
    }
}

as_text!(Stickers, StickersError);
