//! One face's stickers, of either size: a 2×2×2 is the corners of a 3×3×3.

use super::colour::{Shade, mean, minus, shade, squared};
use crate::cube::rules::stickers::turn_clockwise;
use crate::picture::{Quad, Rgb, distance};

/// Row by row. A 2×2×2 has nothing between its corners.
pub(super) type Grid<T> = [Option<T>; 9];

pub(super) const CENTRE: usize = 4;

/// How much the light on a face may change between two pictures of it, and how much more on one sticker.
const OTHER_LIGHT: Shade = [2.0, 0.3, 0.3];
const OTHER_SHEEN: Shade = [0.7, 0.25, 0.2];

/// From four stickers or nine.
pub(super) fn spread<T: Copy>(stickers: &[T]) -> Grid<T> {
    match *stickers {
        [a, b, c, d] => [Some(a), None, Some(b), None, None, None, Some(c), None, Some(d)],
        _ => std::array::from_fn(|place| stickers.get(place).copied()),
    }
}

pub(super) fn shades(stickers: &[Rgb]) -> Grid<Shade> {
    spread(stickers).map(|sticker| sticker.map(shade))
}

/// After so many clockwise quarter turns.
pub(super) fn turned<T: Copy>(mut face: [T; 9], quarters: usize) -> [T; 9] {
    (0..quarters % 4).for_each(|_| turn_clockwise(&mut face));
    face
}

/// The quarter turns after which `one` looks like `other`, if they can be pictures of the same face.
pub(super) fn turns_to_match(one: &[Rgb], other: &[Rgb]) -> Option<usize> {
    let (one, other) = (shades(one), shades(other));
    let unlikeness = |quarters| {
        let pairs = turned(one, quarters).into_iter().flatten().zip(other.into_iter().flatten());
        let changes: Vec<Shade> = pairs.map(|(one, other)| minus(one, other)).collect();
        let light = mean(&changes);
        let sheens = changes.iter().map(|&change| squared(minus(change, light), OTHER_SHEEN));
        sheens.fold(squared(light, OTHER_LIGHT), f32::max)
    };
    let (least, quarters) =
        (0..4).map(|turns| (unlikeness(turns), turns)).min_by(|a, b| a.0.total_cmp(&b.0))?;
    (least < 1.0).then_some(quarters)
}

/// Where two faces in one picture share an edge: the quarter turns of each that put `upper` right above `lower`.
pub(super) fn turns_to_join(upper: Quad, lower: Quad) -> Option<[usize; 2]> {
    /// The most that the ends of the shared edge may be apart, as a share of its length.
    const GAP: f32 = 0.25;
    let ends = |outline: Quad, side: usize| (outline.0[side], outline.0[(side + 1) % 4]);
    let gaps = (0..16).map(|sides| {
        let (above, below) = (sides / 4, sides % 4);
        // Both go clockwise, so they run along it in opposite directions.
        let ((from, to), (back, forth)) = (ends(upper, above), ends(lower, below));
        let gap = distance(from, forth).max(distance(to, back)) / distance(from, to);
        (gap, [(6 - above) % 4, (4 - below) % 4])
    });
    gaps.filter(|&(gap, _)| gap < GAP).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, turns)| turns)
}
