//! Moves a rough grid onto the middles of its seams, to a fraction of a pixel.
//!
//! All seams of a board look alike in cross-section. So each side of each cell is slid along the mean cross-section to see
//! how far off it is, and the outline is bent to suit them all.

use super::Grid;
use super::sections::{best_shift, middle_of, sections, sharpness, usual};
use super::view::{Scales, ramp};
use crate::picture::{LeastSquares, Quad, dot};

struct Round {
    /// To a cell.
    samples: f32,
    /// How far a side may be off, in cells.
    pull: f32,
}

/// The first rounds pull from afar, and the last is exact.
const ROUNDS: [Round; 4] = [
    Round { samples: 40.0, pull: 0.12 },
    Round { samples: 56.0, pull: 0.08 },
    Round { samples: 96.0, pull: 0.04 },
    Round { samples: 200.0, pull: 0.025 },
];
/// A side on the outline shows only half of the cross-section, and a frame beside it may mislead.
const OUTER_WEIGHT: f32 = 0.4;
/// An upright outline stays upright if that keeps this share of the best perspective's sharpness.
const UPRIGHT_SHARPNESS: f32 = 0.96;

/// That the seam through `place` is `shift` further along `axis`. All are counted in cells.
struct Offset {
    axis: usize,
    place: [f32; 2],
    shift: f32,
    weight: f32,
}

/// A picture's own lines can lead a long pull astray, so a short one is tried too, and the sharpest result wins.
pub fn fitted(scales: &Scales, rough: Grid) -> Grid {
    let best = |start: Grid, is_upright: bool| {
        let pulls = [&ROUNDS[..], &ROUNDS[2..]].map(|rounds| pulled(scales, start, rounds, is_upright));
        let [long, short] = pulls.map(|grid| (grid, sharpness(scales, &grid)));
        if long.1 > short.1 { long } else { short }
    };
    let (free, sharpness) = best(rough, false);
    let squared = [rough, free].into_iter().find_map(|grid| Some(Grid { outline: squared(&grid)?, ..grid }));
    let upright = squared.map(|grid| best(grid, true));
    upright.filter(|upright| upright.1 >= sharpness * UPRIGHT_SHARPNESS).map_or(free, |upright| upright.0)
}

fn pulled(scales: &Scales, rough: Grid, rounds: &[Round], is_upright: bool) -> Grid {
    rounds.iter().fold(rough, |grid, round| {
        let samples = grid.pitches().map(|pitch| round.samples.min(pitch * 2.0));
        let offsets: Vec<_> =
            (0..2).flat_map(|axis| offsets(scales, &grid, axis, samples[axis], round.pull)).collect();
        let outline = bent(&grid, &offsets, 1.0 / samples[0], is_upright);
        if outline.is_convex() { Grid { outline, ..grid } } else { grid }
    })
}

/// The upright outline that a grid nearly has, if any.
fn squared(grid: &Grid) -> Option<Quad> {
    let [a, b, c, d] = grid.outline.0;
    let pairs = [[a[0], d[0]], [a[1], b[1]], [b[0], c[0]], [c[1], d[1]]];
    let [left, top, right, bottom] = pairs.map(|[one, other]| (one + other) / 2.0);
    let is_near =
        pairs.iter().all(|[one, other]| (one - other).abs() < grid.pitches()[0] * 2.0 * ROUNDS[0].pull);
    is_near.then(|| Quad::upright([left, top], [right, bottom]))
}

/// As in a screenshot.
pub fn is_upright(Quad([a, b, c, d]): Quad) -> bool {
    [a[0] - d[0], a[1] - b[1], b[0] - c[0], c[1] - d[1]].iter().all(|slant| slant.abs() < 0.05)
}

fn offsets(scales: &Scales, grid: &Grid, axis: usize, samples: f32, pull: f32) -> Vec<Offset> {
    let seams = sections(scales, grid, axis, samples);
    let (last, most) = (seams.len() - 1, (pull * samples) as usize + 1);
    let usual = usual(&seams[1..last].concat());
    let (middle, half) = (middle_of(&usual, most), (usual.len() / 2) as f32);
    let mut offsets = Vec::new();
    for (seam, sides) in seams.iter().enumerate() {
        // An outer side has only the half of the pattern that is on the board.
        let inwards = if seam == 0 {
            1.0
        } else if seam == last {
            -1.0
        } else {
            0.0
        };
        let share = |index: usize| ramp(inwards * (index as f32 - middle), [-1.0, 0.0]);
        let pattern: Vec<f32> = usual.iter().enumerate().map(|(index, value)| value * share(index)).collect();
        let say = if (1..last).contains(&seam) { 1.0 } else { OUTER_WEIGHT };
        for (cell, section) in sides.iter().enumerate() {
            let (shift, likeness) = best_shift(&pattern, section, most);
            let mut place = [cell as f32 + 0.5; 2];
            place[axis] = seam as f32;
            // Beside the blank a gap has only one edge, which matches either of the pattern's.
            let weight = say * likeness.min(1.0).powi(2);
            offsets.push(Offset { axis, place, shift: (middle + shift - half) / samples, weight });
        }
    }
    offsets
}

/// The outline after the small change of perspective that best explains the offsets. Those that it misses by much more
/// than `precision` lose their say.
fn bent(grid: &Grid, offsets: &[Offset], precision: f32, is_upright: bool) -> Quad {
    /// Holds still whatever the offsets leave open.
    const STIFFNESS: f32 = 1e-2;
    let counts = [grid.cols as f32, grid.rows as f32];
    let terms = |axis: usize, place: [f32; 2]| {
        let [x, y] = [0, 1].map(|axis| 2.0 * place[axis] / counts[axis] - 1.0);
        let terms = [[1.0, x, y, 0.0, 0.0, 0.0, x * x, x * y], [0.0, 0.0, 0.0, 1.0, x, y, x * y, y * y]];
        let upright = [[1.0, x, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 1.0, 0.0, y, 0.0, 0.0]];
        (if is_upright { upright } else { terms })[axis]
            .map(|term| term * counts[axis] / counts[0].max(counts[1]))
    };
    let mut change = [0.0; 8];
    for tolerance in [16.0, 4.0, 2.0, 1.0, 1.0] {
        let mut fit = LeastSquares::new([STIFFNESS; 8]);
        for offset in offsets {
            let terms = terms(offset.axis, offset.place);
            let miss = (offset.shift - dot(&terms, &change)) / (tolerance * precision);
            fit.add(&terms, offset.shift, offset.weight / (1.0 + miss * miss));
        }
        change = fit.solved();
    }
    let perspective = grid.outline.perspective();
    let moved = |corner: [f32; 2]| {
        [0, 1].map(|axis| (corner[axis] + dot(&terms(axis, corner), &change)) / counts[axis])
    };
    Quad(Quad::upright([0.0; 2], counts).0.map(|corner| perspective.at(moved(corner))))
}
