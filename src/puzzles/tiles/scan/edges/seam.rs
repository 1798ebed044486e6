//! The odds that two edges meet in the picture.
//!
//! Each clue is the mean logarithm of how badly something carries on across the seam, or of how much there was to carry
//! on: two plain edges fit well but prove little. Logarithms keep one stray object from outweighing the rest of an edge.

use std::array::from_fn;

use super::edge::{Edge, SCALES, SLANTS, Stretch, WINDOW};
use crate::picture::dot;
use crate::tiles::scan::faces::SIDE;
use crate::tiles::scan::patch::{Colour, energy, minus};

/// The clues' weights, by logistic regression on boards cut from photos. First those of [`colours`], for each scale.
const COLOURS: [[[f32; 5]; 2]; SCALES.len()] = [
    [[-0.27, 0.36, 0.0, -0.84, 1.12], [-0.52, 0.0, 0.36, 0.0, 0.0]],
    [[0.0, 0.0, 0.0, -0.24, 0.0], [-0.43, 0.36, 0.0, -0.42, 0.54]],
    [[0.0, 0.0, 0.0, -0.06, 0.0], [-0.21, 0.0, 0.0, -0.21, 0.41]],
];
const LINES: [f32; 2] = [-1.37, 0.84];
const GRAIN: [f32; SCALES.len()] = [1.97, 0.0, -1.62];
const GAP: f32 = 0.9;
/// It counts only where readings differ in how many seams the blank has.
const BIAS: f32 = 3.3;

/// As a natural logarithm. `first` is the right or the bottom edge of a tile, and `second` the opposite one of another.
pub fn fit(first: &Edge, second: &Edge) -> f32 {
    let at_scale = |scale: usize| {
        let clues = colours(first, second, scale);
        dot(&clues[0], &COLOURS[scale][0]) + dot(&clues[1], &COLOURS[scale][1])
    };
    (0..SCALES.len()).map(at_scale).sum::<f32>()
        + dot(&lines(first, second), &LINES)
        + dot(&grain(first, second), &GRAIN)
        + GAP * first.gap.ln()
        + BIAS
}

/// For brightness and then for hue: the step across the seam and those inside the tiles, the bend across the seam, and
/// how differently and how much the two edges change along their length.
fn colours(first: &Edge, second: &Edge, scale: usize) -> [[f32; 5]; 2] {
    /// A slope is followed over this many pixels to see a bend.
    const LEVER: f32 = 3.0;
    let (ours, theirs) = (&first.stretches[scale], &second.stretches[scale]);
    // A gap may hide a strip of the picture or nothing, so each side reaches halfway to its middle.
    let ahead = |stretch: &Stretch| from_fn(|at| stretch.colour[at] + first.gap / 4.0 * stretch.slope[at]);
    let mut products = [[1.0; 5]; 2];
    for (index, (our, their)) in ours.iter().zip(theirs).enumerate() {
        let beside = index.checked_sub(1).unwrap_or(1);
        let changes = [minus(our.colour, ours[beside].colour), minus(their.colour, theirs[beside].colour)];
        let step = split(minus(ahead(our), ahead(their)));
        let bend = split(from_fn(|at| LEVER * (our.slope[at] + their.slope[at])));
        let (discord, changes) = (split(minus(changes[0], changes[1])), changes.map(split));
        for (part, products) in products.iter_mut().enumerate() {
            let inside = our.roughness[part] + their.roughness[part];
            let energies =
                [step[part], inside, bend[part], discord[part], changes[0][part] + changes[1][part]];
            // One logarithm of a product costs far less than one of each factor.
            *products = from_fn(|clue| products[clue] * f64::from(energies[clue] + SCALES[scale].faint));
        }
    }
    products.map(|products| products.map(|product| product.ln() as f32 / ours.len() as f32))
}

/// The energy of brightness, and that of hue.
pub fn split([brightness, redness, blueness]: Colour) -> [f32; 2] {
    [brightness * brightness, 2.0 * (redness * redness + blueness * blueness)]
}

/// How well the picture runs through both tiles and the seam at its best slant, and how well through the tiles alone.
fn lines(first: &Edge, second: &Edge) -> [f32; 2] {
    const FAINT: f32 = 2.0;
    let mut sums = [0.0; 2];
    for window in 0..SIDE / WINDOW {
        let mut least = [f32::MAX; 2];
        for slant in 0..SLANTS {
            let shift = first.shift(slant);
            let step = |along| {
                energy(minus(first.outermost(along, -shift / 2), second.outermost(along, shift - shift / 2)))
            };
            let across = (window * WINDOW..(window + 1) * WINDOW).map(step).sum::<f32>() / WINDOW as f32;
            let inside = (first.slanted[window][slant] + second.slanted[window][slant]) / 2.0;
            least = [least[0].min(across + inside), least[1].min(inside)];
        }
        sums = from_fn(|clue| sums[clue] + (least[clue] + FAINT).ln());
    }
    sums.map(|sum| sum / (SIDE / WINDOW) as f32)
}

/// How much the two edges differ in grain, such as grass and sky do, at each scale.
fn grain(first: &Edge, second: &Edge) -> [f32; SCALES.len()] {
    from_fn(|scale| {
        let (ours, theirs) = (&first.stretches[scale], &second.stretches[scale]);
        ours.iter().zip(theirs).map(|(our, their)| (our.grain - their.grain).abs()).sum::<f32>()
            / ours.len() as f32
    })
}
