//! From pictures of a cube's faces, in any order and any way up, to the cube.
//!
//! [`find`] locates faces, and a [`Session`] collects them. No colour is judged alone: under a warm lamp, white is
//! yellower than yellow is in daylight. So [`lighting`] reads six faces together, [`search`] lists the cubes that they
//! can show, and [`settle`] tells whether the best is beyond doubt. If not, [`progress`] names what to ask for.

mod centres;
mod colour;
mod conclusion;
pub(crate) mod find;
mod grid;
mod holding;
mod lighting;
pub(crate) mod progress;
mod question;
mod search;
pub(crate) mod session;
mod settle;
mod steady;
#[cfg(test)]
pub(crate) mod tests;

use serde::Serialize;

use super::rules::stickers::{Scheme, faces_of};
use super::{Face, Stickers};
pub(crate) use colour::NAMES;
pub(crate) use progress::Next;
pub(crate) use session::Session;

/// What differs between the sizes of cube.
pub(crate) struct Model {
    pub layers: usize,
    /// How many stickers that plainly have another colour may be put down to glare or a finger.
    pub most_overruled: usize,
    /// The text of a cube that is given in its own colours, and the colour that each of its letters stands for.
    pub write: fn(Stickers, wished: Scheme) -> (String, Scheme),
}

impl Model {
    fn has_centres(&self) -> bool {
        self.layers == 3
    }
}

pub(crate) const CUBE: Model = Model {
    layers: 3,
    most_overruled: 3,
    write: |cube, _| {
        let centres = cube.centres().map(|centre| centre.unwrap_or(Face::U));
        (cube.recoloured(faces_of(centres)).to_string(), centres)
    },
};

/// What a host wants of the result.
pub(crate) struct Wishes {
    /// The cube is held with the colours of U and F on top and in front, if it can be.
    pub colours: Scheme,
    /// Whether to ask if photos of a cube with mirrored colours are mirrored themselves.
    pub asks_of_mirror: bool,
}

/// The one cube that the pictures show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Scan {
    /// 54 or 24 face letters.
    pub stickers: String,
    /// The colours that U, R, F, D, L and B stand for.
    pub colours: [&'static str; 6],
    /// The colours to hold on the top, the right and the front: of the centres, or of a 2×2×2's corner there.
    pub hold: [&'static str; 3],
    /// Stickers whose colour follows from the others, and not from their own look.
    pub doubtful: Vec<usize>,
    /// Otherwise it plainly has a twisted corner, a flipped edge or a swap.
    pub is_legal: bool,
    /// Its colours are arranged as the usual ones are in a mirror.
    pub is_mirrored: bool,
}
