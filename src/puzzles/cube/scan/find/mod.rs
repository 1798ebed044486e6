//! Finds the faces of a cube anywhere in a picture.
//!
//! [`patches`] of one colour suggest a [`lattice`] of cells. [`fit`] pulls each onto the [`sides`] of the stickers under
//! it, and [`judge`] keeps those whose [`evidence`] shows a whole face, or that [`fold`] into another.

mod colour;
#[cfg(test)]
pub mod drawn;
mod evidence;
mod fit;
mod fold;
mod judge;
mod lattice;
mod patches;
mod pyramid;
mod sides;
#[cfg(test)]
mod tests;

use crate::picture::{Picture, Quad, Rgb};
use judge::Candidate;
use patches::Patch;

/// No more faces of a cube can be seen at once.
const MOST_FACES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct SeenFace {
    /// Its first corner is the one nearest to the picture's top left.
    pub outline: Quad,
    /// Row by row from the outline's first corner.
    pub stickers: Vec<Rgb>,
    /// Up to 1. It is under 0.5 for a face whose colours cannot be relied on, which is given only if no other is.
    pub confidence: f32,
}

/// The faces of one cube with this many layers, best first.
pub fn faces(picture: &Picture, layers: usize) -> Vec<SeenFace> {
    let levels = pyramid::levels(picture);
    let mut lattices = Vec::new();
    let mut candidates_from = |patches: &[Patch]| -> Vec<Candidate> {
        let known = lattices.len();
        fit::add_lattices(&mut lattices, &levels, patches, layers as i32);
        lattices[known..].iter().filter_map(|lattice| Candidate::new(&levels, lattice)).collect()
    };
    let mut candidates = candidates_from(&patches::patches(&levels));
    let best = judge::unrivalled(&candidates).into_iter().take(MOST_FACES - 1);
    let next: Vec<_> = best.flat_map(|face| fold::next_stickers(&face.lattice)).collect();
    candidates.extend(candidates_from(&next));

    let seen = |(outline, confidence)| {
        let outline = from_top_left(outline);
        SeenFace { outline, stickers: stickers(picture, outline, layers), confidence }
    };
    judge::faces(&levels, &candidates).into_iter().take(MOST_FACES).map(seen).collect()
}

/// The colours in a frame, row by row from its first corner.
pub fn stickers(picture: &Picture, outline: Quad, layers: usize) -> Vec<Rgb> {
    let perspective = outline.perspective();
    let sticker = |index: usize| {
        let share = |cell: usize, offset: f32| (cell as f32 + 0.5 + offset) / layers as f32;
        let at = |[u, v]: [f32; 2]| {
            picture.at(perspective.at([share(index % layers, u), share(index / layers, v)]))
        };
        colour::of_sticker(at).map(|value| value.round() as u8)
    };
    (0..layers * layers).map(sticker).collect()
}

fn from_top_left(Quad(mut corners): Quad) -> Quad {
    let distance = |corner: &usize| corners[*corner][0] + corners[*corner][1];
    let first = (0..4).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
    corners.rotate_left(first);
    Quad(corners)
}
