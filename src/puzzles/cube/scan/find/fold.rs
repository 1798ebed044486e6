//! Where two faces meet.
//!
//! Taken as complex numbers, the three edges at a corner of a cube have squares that add up to 0, from wherever it is
//! seen (Gauss's theorem of axonometry). That tells where the next face must be, and a fold from a flat grid.

use super::lattice::Lattice;
use super::patches::Patch;
use crate::picture::Point;

/// Outwards through each side of a face, clockwise from the top.
const WAYS: [[f32; 2]; 4] = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];
/// In cells. Rounded edges part the faces a little.
const MOST_GAP: f32 = 0.45;
/// How far from 0 the squares may add up, as a share of their sizes. A flat grid of squares has 0.33.
const MOST_MISFIT: f32 = 0.22;
/// Rows that bend by an angle with this sine are no flat grid, so they may fit worse, as they do in a squashed picture.
const BENT: f32 = 0.3;
const MOST_BENT_MISFIT: f32 = 0.5;

/// The middle of one side of a face, and the steps of one cell from there.
struct Edge {
    middle: Point,
    /// Clockwise around the face.
    along: Point,
    outwards: Point,
}

fn edge(lattice: &Lattice, [u, v]: [f32; 2]) -> Edge {
    let place = [u, v].map(|part| part * lattice.layers as f32 / 2.0);
    let [across, down] = lattice.spans(place);
    let step = |u: f32, v: f32| [0, 1].map(|axis| u * across[axis] + v * down[axis]);
    Edge { middle: lattice.at(place), along: step(-v, u), outwards: step(u, v) }
}

/// Whether these could be two faces of one cube.
pub fn meet(a: &Lattice, b: &Lattice) -> bool {
    let (ours, theirs) = (a.outline().0, b.outline().0);
    let gap = MOST_GAP * a.cell_size()[1].min(b.cell_size()[1]);
    let is_near = |a: Point, b: Point| length([a[0] - b[0], a[1] - b[1]]) < gap;
    let is_fold = |i: usize, j: usize| {
        let (ours, theirs) = (edge(a, WAYS[i]), edge(b, WAYS[j]));
        let steps = [ours.along, ours.outwards, theirs.outwards];
        let ([x, y], [u, v]) = (ours.outwards, theirs.outwards);
        let is_bent = (x * v - y * u).abs() > BENT * length([x, y]) * length([u, v]);
        let misfit = length(squares(&steps)) / steps.iter().map(|&step| length(step).powi(2)).sum::<f32>();
        misfit < if is_bent { MOST_BENT_MISFIT } else { MOST_MISFIT }
    };
    let is_shared =
        |i: usize, j: usize| is_near(ours[i], theirs[(j + 1) % 4]) && is_near(ours[(i + 1) % 4], theirs[j]);
    (0..4).any(|i| (0..4).any(|j| is_shared(i, j) && is_fold(i, j)))
}

/// Over each side of a face, where a sticker would be if the next face were in view.
pub fn next_stickers(lattice: &Lattice) -> impl Iterator<Item = Patch> {
    WAYS.into_iter().filter_map(|way| {
        let Edge { middle, along, outwards } = edge(lattice, way);
        let [real, imaginary] = squares(&[along, outwards]);
        let (sin, cos) = ((-imaginary).atan2(-real) / 2.0).sin_cos();
        // Of the two roots, the one that leads away from the face.
        let size = length([real, imaginary]).sqrt().copysign(cos * along[1] - sin * along[0]);
        let away = [cos * size, sin * size];
        let shift = if lattice.layers % 2 == 0 { 0.5 } else { 0.0 };
        let centre = [0, 1].map(|axis| middle[axis] + 0.55 * away[axis] + shift * along[axis]);
        let patch =
            Patch { centre, spans: [away, along].map(|span| span.map(|part| 0.85 * part)), quality: 0.0 };
        (patch.area() > 0.2 * length(along).max(size.abs()).powi(2)).then_some(patch)
    })
}

fn squares(steps: &[Point]) -> Point {
    steps.iter().fold([0.0; 2], |[real, imaginary], [x, y]| [real + x * x - y * y, imaginary + 2.0 * x * y])
}

fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}
