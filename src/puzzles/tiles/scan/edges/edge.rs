//! What one side of a tile shows, measured once for all the seams that it is tried in.

use std::array::from_fn;

use super::seam::split;
use crate::tiles::scan::faces::SIDE;
use crate::tiles::scan::patch::{Colour, Patch, energy, mean, minus};

/// An edge is cut into stretches this long and deep, in pixels. A smaller energy than `faint` is noise there.
pub struct Scale {
    length: usize,
    depth: usize,
    pub faint: f32,
}

/// Fine detail tells most seams, and only broad means tell those in a noisy sky.
pub const SCALES: [Scale; 3] = [
    Scale { length: 2, depth: 2, faint: 4.0 },
    Scale { length: 6, depth: 5, faint: 1.0 },
    Scale { length: 16, depth: 12, faint: 0.3 },
];
/// Lines are followed through windows of this many pixels, at this many slants.
pub const WINDOW: usize = 6;
pub const SLANTS: usize = 7;

pub struct Stretch {
    /// At the very edge, and its change for each pixel outwards.
    pub colour: Colour,
    pub slope: Colour,
    /// The energy of steps inside the tile that are as long as one across the seam, in brightness and in hue.
    pub roughness: [f32; 2],
    /// The logarithm of the mean step between neighbouring pixels.
    pub grain: f32,
}

pub struct Edge {
    /// From the outermost pixels to the next tile's, in pixels.
    pub gap: f32,
    pub stretches: [Vec<Stretch>; SCALES.len()],
    /// For each window and slant, the energy of the step from the outermost pixels to those a stride further in.
    pub slanted: Vec<[f32; SLANTS]>,
    outermost: Vec<Colour>,
    /// About how much of the picture is lost in a seam, in pixels.
    stride: usize,
}

impl Edge {
    /// The left or top edge, by `axis`, or the far one. The face covers `share` of its cell.
    pub fn of(face: &Patch, axis: usize, is_far: bool, share: f32) -> Edge {
        // Turned so that x is the depth.
        let face = Patch::drawn(SIDE, |depth, along| {
            let depth = if is_far { SIDE - 1 - depth } else { depth };
            if axis == 0 { face.at(depth, along) } else { face.at(along, depth) }
        });
        let gap = SIDE as f32 * (1.0 / share - 1.0) + 1.0;
        let stride = ((0.7 * gap).round() as usize).clamp(2, 8);
        let stretches = SCALES.map(|scale| {
            (0..SIDE).step_by(scale.length).map(|first| Stretch::of(&face, &scale, first, stride)).collect()
        });
        let [outermost, deeper] = [0, stride].map(|depth| -> Vec<Colour> {
            let smoothed =
                |along: usize| mean((along.max(1) - 1..SIDE.min(along + 2)).map(|y| face.at(depth, y)));
            (0..SIDE).map(smoothed).collect()
        });
        let mut edge = Edge { gap, stretches, slanted: Vec::new(), outermost, stride };
        let slanted = |first: usize| {
            from_fn(|slant| {
                let shift = if is_far { -edge.shift(slant) } else { edge.shift(slant) };
                let step = |along| energy(minus(edge.outermost[along], deeper[shifted(along, shift)]));
                (first..first + WINDOW).map(step).sum::<f32>() / WINDOW as f32
            })
        };
        edge.slanted = (0..SIDE).step_by(WINDOW).map(slanted).collect();
        edge
    }

    /// How far a line at this slant runs along the edge in one stride. The steepest are near 45°.
    pub fn shift(&self, slant: usize) -> isize {
        (slant as isize - SLANTS as isize / 2) * self.stride.div_ceil(SLANTS / 2) as isize
    }

    pub fn outermost(&self, along: usize, shift: isize) -> Colour {
        self.outermost[shifted(along, shift)]
    }
}

fn shifted(along: usize, shift: isize) -> usize {
    along.saturating_add_signed(shift).min(SIDE - 1)
}

impl Stretch {
    fn of(face: &Patch, scale: &Scale, first: usize, stride: usize) -> Stretch {
        /// How many lines of pixels tell the roughness and the grain.
        const LINES: usize = 4;
        let length = first..first + scale.length;
        let line = |depth| mean(length.clone().map(|along| face.at(depth, along)));

        // The straight line that fits best, by least squares.
        let middle = (scale.depth - 1) as f32 / 2.0;
        let variance = (scale.depth * scale.depth - 1) as f32 / 12.0;
        let slope =
            mean((0..scale.depth).map(|depth| line(depth).map(|it| it * (middle - depth as f32) / variance)));
        let colour = minus(mean((0..scale.depth).map(line)), slope.map(|slope| -slope * middle));

        let steps: [_; LINES] = from_fn(|depth| split(minus(line(depth), line(depth + stride))));
        let roughness = from_fn(|part| steps.iter().map(|step| step[part]).sum::<f32>() / LINES as f32);

        let pixels = length.clone().flat_map(|along| (0..LINES).map(move |depth| (depth, along)));
        let steps = pixels.flat_map(|(x, y)| {
            [(x + 1, y), (x, y.checked_sub(1).unwrap_or(1))]
                .map(|(u, v)| (face.at(x, y)[0] - face.at(u, v)[0]).abs())
        });
        let grain = (steps.sum::<f32>() / (2 * LINES * scale.length) as f32 + 0.5).ln();
        Stretch { colour, slope, roughness, grain }
    }
}
