//! Finds the faces of a cube anywhere in a picture.
//!
//! [`patches`] of one colour suggest a [`lattice`] of cells. [`fit`] pulls each onto the [`sides`] of the stickers under
//! it, and [`judge`] keeps those that look like a whole face and like nothing else.

mod colour;
#[cfg(test)]
pub mod drawn;
mod fit;
mod judge;
mod lattice;
mod patches;
mod pyramid;
mod sides;

use crate::picture::{Picture, Point, Quad, Rgb};
use lattice::Lattice;

/// How many patches are tried. It bounds the time that a busy picture takes.
const MOST_PATCHES: usize = 80;
/// No more faces of a cube can be seen at once.
const MOST_FACES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct SeenFace {
    /// Its first corner is the one nearest to the picture's top left.
    pub outline: Quad,
    /// Row by row from the outline's first corner.
    pub stickers: Vec<Rgb>,
    /// Up to 1.
    pub confidence: f32,
}

/// The faces of a cube with this many layers, best first.
pub fn faces(picture: &Picture, layers: usize) -> Vec<SeenFace> {
    let levels = pyramid::levels(picture);
    let mut found: Vec<(Quad, f32)> = Vec::new();
    for patch in patches::patches(&levels, MOST_PATCHES) {
        let whole = Lattice::spanning(&patch, layers as f32, layers as i32);
        let grown = |cell| fit::grown(&levels, Lattice::around(&patch, cell, whole.layers), cell);
        for lattice in whole.cells().filter_map(grown).chain(fit::settled(&levels, whole)) {
            found.push((lattice.outline(), judge::confidence(&levels, &lattice)));
        }
    }
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut faces: Vec<SeenFace> = Vec::new();
    for (outline, confidence) in found {
        if confidence > 0.0
            && faces.len() < MOST_FACES
            && !faces.iter().any(|face| overlap(face.outline, outline))
        {
            let outline = from_top_left(outline);
            faces.push(SeenFace { outline, stickers: stickers(picture, outline, layers), confidence });
        }
    }
    faces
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

/// Whether two outlines share more than a rim.
fn overlap(a: Quad, b: Quad) -> bool {
    let reaches_into = |from: Quad, into: Quad| {
        let places = [0.17, 0.5, 0.83].into_iter().flat_map(|u| [[u, 0.17], [u, 0.5], [u, 0.83]]);
        places.map(|place| from.perspective().at(place)).any(|point| holds(into, point))
    };
    reaches_into(a, b) || reaches_into(b, a)
}

fn holds(Quad(corners): Quad, [x, y]: Point) -> bool {
    (0..4).all(|corner| {
        let (from, to) = (corners[corner], corners[(corner + 1) % 4]);
        (to[0] - from[0]) * (y - from[1]) > (to[1] - from[1]) * (x - from[0])
    })
}
