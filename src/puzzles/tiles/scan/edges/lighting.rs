//! The light on a board, from a first reading of it. Tiles that meet in the goal were lit in different cells, which shows as
//! a step in brightness between them.

use std::array::from_fn;

use crate::tiles::scan::layout::{BLANK, Tile};
use crate::tiles::scan::light::{self, Light, Sample, TERMS};
use crate::tiles::scan::patch::Patch;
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
