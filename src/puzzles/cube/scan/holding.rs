//! A cube in its own colours, whichever way it is held.

use std::array;
use std::sync::LazyLock;

use super::grid::Grid;
use crate::cube::rules::stickers::{CORNER_STICKERS, Scheme, rotated_place, rotations};
use crate::cube::{Face, Stickers};

/// Two faces that meet, the first above the second, as the top is above the front on the net.
pub(super) type Strip = [Grid<Face>; 2];

/// The usual colours as a mirror shows them.
pub(super) const MIRRORED: Scheme = [Face::U, Face::R, Face::B, Face::D, Face::L, Face::F];

/// For each of the 24 ways to hold a cube, where each sticker goes.
static PLACES: LazyLock<Vec<[usize; 54]>> =
    LazyLock::new(|| rotations().map(|way| array::from_fn(|sticker| rotated_place(sticker, way))).collect());

pub(super) fn every_way(cube: Stickers) -> impl Iterator<Item = Stickers> {
    PLACES.iter().map(move |places| Stickers(places.map(|place| cube.0[place])))
}

/// The same however `cube` is held.
pub(super) fn canonical(cube: Stickers) -> Stickers {
    every_way(cube).min_by_key(|held| held.0).unwrap_or(cube)
}

fn face(cube: &Stickers, face: Face) -> Grid<Face> {
    array::from_fn(|place| cube.0[9 * face as usize + place])
}

pub(super) fn strips(cube: Stickers) -> impl Iterator<Item = Strip> {
    every_way(cube).map(|held| [face(&held, Face::U), face(&held, Face::F)])
}

pub(super) fn shows(cube: Stickers, strip: &Strip) -> bool {
    strips(cube).any(|shown| shown == *strip)
}

/// As it looks in a mirror at its side.
pub(super) fn mirrored(cube: Stickers) -> Stickers {
    Stickers(array::from_fn(|sticker| {
        let (face, row, col) = (Face::ALL[sticker / 9], sticker / 3 % 3, sticker % 3);
        let face = if face.axis() == Face::R.axis() { face.opposite() } else { face };
        cube.0[9 * face as usize + 3 * row + 2 - col]
    }))
}

/// The colours by which to hold it, on the top, the right and the front: its centres, or else the corner there.
pub(super) fn landmarks(cube: &Stickers) -> [Face; 3] {
    array::from_fn(|side| cube.centres()[side].or(cube.0[CORNER_STICKERS[0][side]]).unwrap_or(Face::U))
}
