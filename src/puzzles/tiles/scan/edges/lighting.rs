//! The light on a board, from a first reading of it. Tiles that meet in the goal were lit in different cells, which shows as
//! a step in brightness between them.

use std::array::from_fn;

use crate::picture::dot;
use crate::tiles::scan::layout::{BLANK, Tile};
use crate::tiles::scan::light::{self, Light, Sample, TERMS};
use crate::tiles::scan::patch::{Patch, energy, mean, minus, quantile};
use crate::tiles::scan::verdict::Verdict;
use crate::tiles::{Direction, Shape};

/// Each seam is sampled at this many places.
const SIDE: usize = 12;
/// How much the light's terms usually weigh.
const USUAL_LIGHT: f32 = 0.1;
/// In levels. It also keeps black from having no logarithm.
const NOISE: f32 = 2.0;

pub fn of(verdict: &Verdict, faces: &[Patch]) -> Light {
    let (shape, goal) = (verdict.start.shape, &verdict.goal);
    let faces = Patch::all_shrunk(faces, SIDE);
    let mut samples = Vec::new();
    for (axis, direction) in [Direction::Right, Direction::Down].into_iter().enumerate() {
        let seams =
            (0..goal.len()).filter_map(|place| Some([goal[place], goal[shape.neighbour(place, direction)?]]));
        for [first, second] in seams.filter(|tiles| !tiles.contains(&BLANK)) {
            for along in 0..SIDE {
                let pixel = |depth| if axis == 0 { [depth, along] } else { [along, depth] };
                let before = at_edge(shape, &faces, first, [SIDE - 1, SIDE - 2].map(pixel));
                let after = at_edge(shape, &faces, second, [0, 1].map(pixel));
                samples.push(Sample {
                    terms: from_fn(|term| after.terms[term] - before.terms[term]),
                    value: after.value - before.value,
                    spread: before.spread + after.spread,
                });
            }
        }
    }
    Light(light::fitted(&samples, USUAL_LIGHT))
}

/// The logarithm of the brightness at a tile's edge, from the outermost pixel and the next one in.
fn at_edge(shape: Shape, faces: &[Patch], tile: Tile, pixels: [[usize; 2]; 2]) -> Sample<TERMS> {
    let [outer, inner] = pixels.map(|[x, y]| faces[usize::from(tile)].at(x, y)[0] + 2.0 * NOISE);
    Sample {
        terms: light::terms(shape, tile.into(), pixels[0].map(|pixel| (pixel as f32 + 0.5) / SIDE as f32)),
        value: outer.ln() + 0.5 * (outer / inner).ln(),
        spread: (NOISE + 2.0 * (outer - inner).abs()) / outer,
    }
}

/// Whether the board seems mostly in order, but shows no more than light would on tiles of one colour. Light runs
/// smoothly from cell to cell however they are shuffled.
pub fn may_feign_order(verdict: &Verdict, faces: &[Patch]) -> bool {
    const BLOCKS: usize = 4;
    /// As a share of the brightness: how far nine blocks in ten stray from the one colour, at most.
    const PLAIN: f32 = 0.07;
    let start = &verdict.start;
    if 2 * start.tiles.iter().zip(&verdict.goal).filter(|(tile, wanted)| tile == wanted).count()
        <= faces.len()
    {
        return false;
    }
    let (mut samples, mut hues) = (Vec::new(), Vec::new());
    for cell in (0..faces.len()).filter(|&cell| cell != start.blank) {
        for (block, colour) in faces[cell].shrunk(BLOCKS).colours.into_iter().enumerate() {
            let point = [block % BLOCKS, block / BLOCKS].map(|line| (line as f32 + 0.5) / BLOCKS as f32);
            let (terms, brightness) = (light::terms(start.shape, cell, point), colour[0] + 2.0 * NOISE);
            // One more term is the tiles' own brightness.
            let terms: [f32; TERMS + 1] = from_fn(|term| terms.get(term).copied().unwrap_or(10.0));
            samples.push(Sample { terms, value: brightness.ln(), spread: PLAIN });
            hues.push([0.0, colour[1] / brightness, colour[2] / brightness]);
        }
    }
    let (weights, hue) = (light::fitted(&samples, USUAL_LIGHT), mean(hues.iter().copied()));
    let strays = samples.iter().zip(&hues).map(|(sample, &own)| {
        (dot(&sample.terms, &weights) - sample.value).powi(2) + energy(minus(own, hue))
    });
    quantile(strays, 0.9) < PLAIN * PLAIN
}
