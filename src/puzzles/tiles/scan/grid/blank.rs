//! Which cell is the blank: it is plain, unlike the tiles, and often the colour of the gaps.

use super::view::step;
use crate::picture::{Picture, Quad, median_colour, nth_least};

/// Cells are compared at this many patches a side, which averages noise away.
const PATCHES: usize = 8;
/// The share of a cell on each side that may hold gap, bevel or a neighbour's shadow.
const RIM: f32 = 0.14;
/// How much each sign counts, in natural logarithms of the odds.
const PLAIN: f32 = 3.5;
const UNLIKE_OTHERS: f32 = 2.0;
const LIKE_GAPS: f32 = 0.5;
/// In levels: differences this small mean nothing.
const NOISE: f32 = 2.0;

/// For each cell, how likely it is to be the blank. They sum to 1.
pub fn blank_likelihoods(tiles: &[Picture]) -> Vec<f32> {
    let insides: Vec<Vec<[f32; 3]>> = tiles.iter().map(inside).collect();
    let colours: Vec<[f32; 3]> = insides.iter().map(|inside| median_colour(inside)).collect();
    let gaps = median_colour(&tiles.iter().flat_map(border).collect::<Vec<_>>());
    let odds = |cell: usize| {
        let others =
            insides.iter().enumerate().filter(|&(other, _)| other != cell).flat_map(|(_, inside)| inside);
        let distances: Vec<f32> = others.map(|&patch| step(patch, colours[cell])).collect();
        // A plain tile of sky has the colour of much sky on other tiles.
        let unlike = nth_least(&distances, PATCHES * PATCHES / 4);
        UNLIKE_OTHERS * (unlike.min(30.0) + 2.0).ln()
            - PLAIN * (roughness(&insides[cell]) + NOISE).ln()
            - LIKE_GAPS * (step(colours[cell], gaps).min(40.0) + 4.0).ln()
    };
    let odds: Vec<f32> = (0..tiles.len()).map(|cell| odds(cell).exp()).collect();
    let sum: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / sum).collect()
}

fn inside(tile: &Picture) -> Vec<[f32; 3]> {
    let corner = |share: f32| [tile.width(), tile.height()].map(|side| side as f32 * share);
    let patches = tile.flattened(Quad::upright(corner(RIM), corner(1.0 - RIM)), PATCHES, PATCHES);
    patches.pixels().iter().map(|patch| patch.map(f32::from)).collect()
}

/// The middles of the four sides.
fn border(tile: &Picture) -> [[f32; 3]; 4] {
    let [width, height] = [tile.width() as f32, tile.height() as f32];
    [[0.0, height / 2.0], [width, height / 2.0], [width / 2.0, 0.0], [width / 2.0, height]]
        .map(|point| tile.at(point))
}

/// The root mean square of the steps between neighbouring patches.
fn roughness(patches: &[[f32; 3]]) -> f32 {
    let across = patches.chunks(PATCHES).flat_map(|row| row.iter().zip(&row[1..]));
    let pairs = across.chain(patches.iter().zip(&patches[PATCHES..]));
    (pairs.map(|(&a, &b)| step(a, b).powi(2)).sum::<f32>() / (2 * PATCHES * (PATCHES - 1)) as f32).sqrt()
}
