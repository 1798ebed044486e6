//! From stickers to eight real corners. The corners themselves tell which colours are opposite.

use super::stickers::{ANCHOR, Stickers};
use crate::cube::rules::assembly::fitting;
use crate::cube::rules::stickers::faces_of;
use crate::cube::{CORNER_FACES, Cube, Cubie, Face};

/// Every corner once, with the anchor at home. Its edges mean nothing: it borrows the arithmetic of [`Cube`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Corners(pub Cube);

impl Corners {
    pub fn new(corners: [Cubie; 8]) -> Corners {
        Corners(Cube { corners, ..Cube::SOLVED })
    }

    /// The corners that are solved by just those turns that take these to `goal`.
    pub fn relative_to(self, goal: Corners) -> Corners {
        Corners(goal.0.inverse() * self.0)
    }

    /// No turn changes the total twist. Any order of the corners can be reached, since there are no edges to swap too.
    pub fn is_twisted(&self) -> bool {
        self.0.corners.iter().map(|cubie| cubie.orientation).sum::<u8>() % 3 != 0
    }
}

impl Stickers {
    /// The colours of U, R, F, D, L and B once the cube is solved round its anchor.
    pub(crate) fn face_colours(&self) -> Option<[Face; 6]> {
        let mut touches = [[false; 6]; 6];
        for [a, b, c] in (0..8).map(|slot| self.corner(slot)) {
            let corner = [a? as usize, b? as usize, c? as usize];
            corner.iter().for_each(|&one| corner.iter().for_each(|&other| touches[one][other] = true));
        }
        let mut colours = Face::ALL;
        for (face, colour) in CORNER_FACES[ANCHOR].into_iter().zip(self.corner(ANCHOR)) {
            let opposite = touches[colour? as usize].iter().position(|&touches| !touches)?;
            (colours[face as usize], colours[face.opposite() as usize]) = (colour?, Face::ALL[opposite]);
        }
        Face::ALL.iter().all(|colour| colours.contains(colour)).then_some(colours)
    }

    /// `None` unless the stickers show each corner of some cube once.
    pub(crate) fn corners(&self) -> Option<Corners> {
        let named = self.recoloured(faces_of(self.face_colours()?));
        let (mut corners, mut seen) = ([Cubie::default(); 8], [false; 8]);
        for (slot, cubie) in corners.iter_mut().enumerate() {
            *cubie = fitting(&CORNER_FACES, named.corner(slot)).next()?;
            if std::mem::replace(&mut seen[cubie.piece as usize], true) {
                return None;
            }
        }
        Some(Corners::new(corners))
    }

    pub(crate) fn is_legal(&self) -> bool {
        self.counts() == [4; 6] && self.corners().is_some_and(|corners| !corners.is_twisted())
    }

    /// `goal` as turns of U, R and F would leave it. The usual goal is this cube solved, whatever its colours.
    /// `None` if it has other pieces.
    pub(crate) fn aimed_at(&self, goal: Stickers) -> Option<Stickers> {
        let colours = self.face_colours()?;
        if goal == Stickers::SOLVED {
            return Some(goal.recoloured(colours));
        }
        goal.held_like(self).filter(|goal| goal.face_colours() == Some(colours))
    }

    /// What is left to solve on the way to `goal`.
    pub(crate) fn relative_to(&self, goal: Stickers) -> Option<Corners> {
        Some(self.corners()?.relative_to(self.aimed_at(goal)?.corners()?))
    }

    /// By looks alone: the cube may be held any way.
    pub(crate) fn shows(&self, goal: Stickers) -> bool {
        if goal == Stickers::SOLVED {
            self.is_solved()
        } else {
            goal.held_every_way().any(|goal| goal == *self)
        }
    }
}
