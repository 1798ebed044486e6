//! The part of each cell that shows the picture: without gap or bevel, and wherever a loose tile lies.
//!
//! A tile's rim is a straight line at the same depth in every cell, which little in a picture is.

use super::grid::Grid;
use super::patch::{Patch, energy, minus, quantile};
use crate::picture::Picture;

/// A face's side in pixels.
pub const SIDE: usize = 48;
/// A cell is searched for rims at about its own resolution, within these sides.
const PITCHES: [f32; 2] = [40.0, 100.0];
/// As shares of a cell: how far a tile may lie from its middle, and how deep gap and bevel may reach.
const PLAY: f32 = 0.06;
const DEEPEST_RIM: f32 = 0.17;
/// What moving a tile by all its play must gain, in lines' strengths.
const PULL: f32 = 1.0;
/// No tile lies further from the usual spot than this many times the usual tile does.
const LOOSEST: f32 = 4.0;
/// A rim is this much stronger than the lines inside the picture. Strengths are logarithms.
const RIM_STRENGTH: f32 = 0.55;
/// In levels: a step that noise makes.
const FAINT_STEP: f32 = 3.0;
/// In pixels: how far a rim's blur reaches into the face.
const GUARD: f32 = 0.4;

pub struct Faces {
    pub patches: Vec<Patch>,
    /// A face's width and height, as shares of a cell's.
    pub shares: [f32; 2],
}

impl Faces {
    /// Whether a cell is too busy to pass for the blank, as on a board that has none, or in a grid that is no board.
    pub fn shows_picture(&self, cell: usize) -> bool {
        /// In levels: the grain of wood or a shadow may make a blank this busy.
        const GRAIN: f32 = 14.0;
        const COARSE: usize = 8;
        let contrast = |face: &Patch| face.shrunk(COARSE).contrast().sqrt();
        let usual = quantile(self.patches.iter().map(contrast), 0.5);
        contrast(&self.patches[cell]) > GRAIN.max(usual / 2.0)
    }
}

pub fn cut(picture: &Picture, grid: &Grid) -> Faces {
    let cells = grid.rows * grid.cols;
    let pitch = (grid.outline.area() / cells as f32).sqrt().clamp(PITCHES[0], PITCHES[1]) as usize;
    let play = (pitch as f32 * PLAY).ceil() as usize;
    let part = |cell: usize, from: [f32; 2], to: [f32; 2]| {
        let corner = [cell % grid.cols, cell / grid.cols];
        let place = |pixels: [f32; 2]| [0, 1].map(|axis| corner[axis] as f32 + pixels[axis] / pitch as f32);
        grid.part(place(from), place(to))
    };
    let around = |cell| part(cell, [-(play as f32); 2], [(pitch + play) as f32; 2]);
    let views: Vec<Patch> =
        (0..cells).map(|cell| Patch::cut(picture, around(cell), pitch + 2 * play)).collect();
    let [across, down] = [0, 1].map(|axis| {
        let profiles: Vec<Vec<f32>> = views.iter().map(|view| lines(view, axis)).collect();
        Spans::of(&profiles, pitch, play)
    });
    let face = |cell: usize| {
        let from = [across.starts[cell], down.starts[cell]];
        Patch::cut(picture, part(cell, from, [from[0] + across.length, from[1] + down.length]), SIDE)
    };
    Faces {
        patches: (0..cells).map(face).collect(),
        shares: [across.length, down.length].map(|length| length / pitch as f32),
    }
}

/// How strong a line lies before each column or row of pixels, compared with the view's usual line.
fn lines(view: &Patch, axis: usize) -> Vec<f32> {
    const SAMPLES: usize = 24;
    let at = |depth, along| if axis == 0 { view.at(depth, along) } else { view.at(along, depth) };
    let strength = |depth: usize| {
        // Corners may be rounded, so only the middle two thirds count.
        let places = (0..SAMPLES).map(|sample| view.side * (SAMPLES + 4 * sample) / (6 * SAMPLES));
        let steps = places.map(|along| energy(minus(at(depth, along), at(depth.max(1) - 1, along))));
        (quantile(steps, 0.35).sqrt() + FAINT_STEP).ln()
    };
    let strengths: Vec<f32> = (0..view.side).map(strength).collect();
    let usual = quantile(strengths.iter().copied(), 0.5);
    strengths.into_iter().map(|strength| (strength - usual).max(0.0)).collect()
}

/// Along one axis, in pixels: where each face starts in its cell, and the length that all have.
struct Spans {
    starts: Vec<f32>,
    length: f32,
}

impl Spans {
    fn of(profiles: &[Vec<f32>], pitch: usize, play: usize) -> Spans {
        const ROUNDS: usize = 3;
        let deepest = (pitch as f32 * DEEPEST_RIM) as usize;
        let mut shifts = vec![play as f32; profiles.len()];
        let shared = |shifts: &[f32], share: f32| -> Vec<f32> {
            let strength = |depth: usize| {
                let lines = profiles.iter().zip(shifts);
                let line = |(profile, shift): (&Vec<f32>, &f32)| {
                    profile.get(depth + shift.round() as usize).copied()
                };
                quantile(lines.map(|pair| line(pair).unwrap_or(0.0)), share)
            };
            let is_rim = |depth: usize| depth.min(pitch - depth) <= deepest;
            (0..=pitch).map(|depth| if is_rim(depth) { strength(depth) } else { 0.0 }).collect()
        };
        for _ in 0..ROUNDS {
            let rims = shared(&shifts, 0.6);
            shifts = profiles.iter().map(|profile| best_shift(profile, &rims, play)).collect();
        }
        // On a screen no tile is loose, and one that seems so was misled by a line in its picture.
        let usual = quantile(shifts.iter().copied(), 0.5);
        let most = LOOSEST * quantile(shifts.iter().map(|shift| (shift - usual).abs()), 0.5) + 0.3;
        shifts.iter_mut().for_each(|shift| *shift = shift.clamp(usual - most, usual + most));
        let rims = shared(&shifts, 0.5);
        let depth = |strength: &dyn Fn(usize) -> f32| {
            (0..=deepest).rfind(|&depth| strength(depth) > RIM_STRENGTH).unwrap_or(0) as f32 + GUARD
        };
        let (near, far) = (depth(&|depth| rims[depth]), depth(&|depth| rims[pitch - depth]));
        Spans {
            starts: shifts.iter().map(|shift| shift - play as f32 + near).collect(),
            length: pitch as f32 - near - far,
        }
    }
}

/// Where in a profile the rims fit best, to a fraction of a pixel.
fn best_shift(profile: &[f32], rims: &[f32], play: usize) -> f32 {
    let size = rims.iter().map(|rim| rim * rim).sum::<f32>().sqrt().max(1.0);
    let fit = |shift: usize| {
        let overlap: f32 = profile[shift..].iter().zip(rims).map(|(line, rim)| line * rim).sum();
        overlap / size - PULL * (shift as f32 / play as f32 - 1.0).powi(2)
    };
    let fits: Vec<f32> = (0..=2 * play).map(fit).collect();
    let best = (1..2 * play).max_by(|&a, &b| fits[a].total_cmp(&fits[b])).unwrap_or(play);
    // The top of the parabola through three fits.
    let bend = (2.0 * fits[best] - fits[best - 1] - fits[best + 1]).max(f32::EPSILON);
    best as f32 + ((fits[best + 1] - fits[best - 1]) / (2.0 * bend)).clamp(-0.5, 0.5)
}
