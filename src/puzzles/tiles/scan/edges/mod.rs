//! Puts the picture together from how the tiles' edges fit each other.

mod beam;
mod edge;
mod lighting;
mod seam;

use std::array::from_fn;

use super::faces::Faces;
use super::layout::{BLANK, Start, Tile};
use super::patch::{Patch, energy, minus, quantile};
use super::twins::first_alike;
use super::verdict::{Blank, Evidence, Verdict, weigh};
use crate::picture::{dot, median_colour};
use crate::tiles::Shape;
use edge::Edge;

/// A light that weighs less is even enough.
const EVEN_LIGHT: f32 = 0.02;

pub fn assemble(shape: Shape, faces: &Faces, blanks: &[Blank]) -> Verdict {
    let weighed = |patches: &[Patch]| {
        weigh(shape, &first_alike(patches, 0.0, |_, _| true), blanks, &Seams::of(patches, faces.shares))
    };
    let mut verdict = weighed(&faces.patches);
    let light = lighting::of(&verdict, &faces.patches);
    if dot(&light.0, &light.0).sqrt() > EVEN_LIGHT {
        let evened = weighed(&light.evened(shape, &faces.patches));
        if evened.score > verdict.score {
            verdict = evened;
        }
    }
    if bear_symbols(&faces.patches) || lighting::may_feign_order(&verdict, &faces.patches) {
        verdict.doubtful = (0..shape.cells()).collect();
    }
    verdict
}

/// For each axis and each two tiles, the odds that the second lies to the right of the first, or below it.
struct Seams {
    cells: usize,
    fits: [Vec<f32>; 2],
}

impl Seams {
    fn of(faces: &[Patch], shares: [f32; 2]) -> Seams {
        let fits = from_fn(|axis| {
            let edges =
                |is_far| faces.iter().map(|face| Edge::of(face, axis, is_far, shares[axis])).collect();
            let (far, near): (Vec<Edge>, Vec<Edge>) = (edges(true), edges(false));
            far.iter().flat_map(|first| near.iter().map(|second| seam::fit(first, second))).collect()
        });
        Seams { cells: faces.len(), fits }
    }

    fn fit(&self, axis: usize, first: Tile, second: Tile) -> f32 {
        if first == BLANK || second == BLANK {
            return 0.0;
        }
        self.fits[axis][usize::from(first) * self.cells + usize::from(second)]
    }
}

impl Evidence for Seams {
    fn fit(&self, start: &Start, goal: &[Tile]) -> f32 {
        let cols = start.shape.cols();
        let across =
            goal.chunks(cols).flat_map(|row| row.windows(2)).map(|pair| self.fit(0, pair[0], pair[1]));
        let down = goal.iter().zip(&goal[cols..]).map(|(&above, &below)| self.fit(1, above, below));
        across.sum::<f32>() + down.sum::<f32>()
    }

    fn chance(&self, start: &Start) -> f32 {
        let (cells, tiles) = (self.cells, &start.tiles);
        let pairs = || (0..cells * cells).map(|pair| (pair / cells, pair % cells)).filter(|(a, b)| a != b);
        let sum = |axis| pairs().map(|(a, b)| self.fit(axis, tiles[a], tiles[b])).sum::<f32>();
        let seams = [cells - start.shape.rows(), cells - start.shape.cols()];
        (sum(0) * seams[0] as f32 + sum(1) * seams[1] as f32) / (cells * (cells - 1)) as f32
    }

    fn guesses(&self, start: &Start) -> Vec<Vec<Tile>> {
        [false, true].into_iter().flat_map(|backwards| beam::search(self, start, backwards)).collect()
    }
}

/// Whether most tiles are plain around a mark, as with letters. Only the light then runs from edge to edge.
fn bear_symbols(faces: &[Patch]) -> bool {
    const SIDE: usize = 12;
    /// How many times further from the ground a mark is than anything on the rim.
    const CONTRAST: f32 = 4.0;
    let bears_symbol = |face: &&Patch| {
        let face = face.shrunk(SIDE);
        let is_rim = |index: &usize| {
            (index % SIDE).is_multiple_of(SIDE - 1) || (index / SIDE).is_multiple_of(SIDE - 1)
        };
        let rim: Vec<_> = (0..SIDE * SIDE).filter(is_rim).map(|index| face.colours[index]).collect();
        let ground = median_colour(&rim);
        let stray = |colours: &[_], share| {
            quantile(colours.iter().map(|&it| energy(minus(it, ground))), share).sqrt()
        };
        stray(&face.colours, 0.97) > CONTRAST * (stray(&rim, 0.85) + 2.0)
    };
    3 * faces.iter().filter(bears_symbol).count() >= 2 * faces.len()
}
