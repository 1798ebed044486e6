//! Moves a rough grid onto the middles of its seams, to a fraction of a pixel.
//!
//! All seams of a board look alike in cross-section. So each side of each cell is slid along the mean cross-section to see
//! how far off it is, and the outline is bent to suit them all.

use super::Grid;
use super::view::{Scales, ramp, step};
use crate::picture::Quad;

/// A cross-section reaches this share of a cell to each side of its seam.
const REACH: f32 = 0.22;
/// The samples to a cell in each round. The first rounds pull from afar, and the last is exact.
const ROUNDS: [f32; 4] = [40.0, 56.0, 96.0, 200.0];
/// How many cuts across a side make its cross-section.
const CUTS: usize = 14;
/// A step of this many levels counts half as much as the largest, so that faint and strong edges weigh much alike.
const CLEAR_STEP: f32 = 14.0;
/// A side on the outline shows only half of the cross-section, and a frame beside it may mislead.
const OUTER_WEIGHT: f32 = 0.25;
/// An upright outline stays upright if that keeps this share of the support of the best perspective.
const UPRIGHT_SUPPORT: f32 = 0.85;

/// That the seam through `place` is `shift` further along `axis`. All are counted in cells.
struct Offset {
    axis: usize,
    place: [f32; 2],
    shift: f32,
    weight: f32,
}

pub fn fitted(scales: &Scales, rough: Grid) -> Grid {
    let (free, support) = pulled(scales, rough, false);
    let squared = [rough, free].into_iter().find_map(|grid| Some(Grid { outline: squared(&grid)?, ..grid }));
    let upright = squared.map(|grid| pulled(scales, grid, true));
    upright.filter(|upright| upright.1 >= support * UPRIGHT_SUPPORT).map_or(free, |upright| upright.0)
}

/// The grid after every round, and how well the seams then support it.
fn pulled(scales: &Scales, rough: Grid, is_upright: bool) -> (Grid, f32) {
    ROUNDS.into_iter().fold((rough, 0.0), |(grid, _), samples| {
        let is_rough = samples == ROUNDS[0];
        let samples = grid.pitches().map(|pitch| samples.min(pitch * 2.0));
        let offsets: Vec<_> =
            (0..2).flat_map(|axis| offsets(scales, &grid, axis, samples[axis], is_rough)).collect();
        let (outline, support) = bent(&grid, &offsets, 1.0 / samples[0], is_upright);
        if outline.is_convex() { (Grid { outline, ..grid }, support) } else { (grid, 0.0) }
    })
}

/// The upright outline that a grid nearly has, if any.
fn squared(grid: &Grid) -> Option<Quad> {
    let [a, b, c, d] = grid.outline.0;
    let pairs = [[a[0], d[0]], [a[1], b[1]], [b[0], c[0]], [c[1], d[1]]];
    let [left, top, right, bottom] = pairs.map(|[one, other]| (one + other) / 2.0);
    let is_near = pairs.iter().all(|[one, other]| (one - other).abs() < grid.pitches()[0] * REACH);
    is_near.then(|| Quad::upright([left, top], [right, bottom]))
}

/// As in a screenshot.
pub fn is_upright(Quad([a, b, c, d]): Quad) -> bool {
    [a[0] - d[0], a[1] - b[1], b[0] - c[0], c[1] - d[1]].iter().all(|slant| slant.abs() < 0.05)
}

fn offsets(scales: &Scales, grid: &Grid, axis: usize, samples: f32, is_rough: bool) -> Vec<Offset> {
    let counts = [grid.cols, grid.rows];
    let (seams, cells, half) = (counts[axis], counts[1 - axis], (REACH * samples) as usize + 2);
    let (perspective, colour) = (grid.outline.perspective(), scales.sampler(grid.pitches()[axis] / samples));
    let place = |across: f32, along: f32| if axis == 0 { [across, along] } else { [along, across] };
    let section = |seam: usize, cell: usize| {
        let mut section = vec![0.0; 2 * half + 1];
        for cut in 0..CUTS {
            let along = cell as f32 + 0.15 + 0.7 * (cut as f32 + 0.5) / CUTS as f32;
            let sample = |index: usize| {
                let [col, row] = place(seam as f32 + (index as f32 - half as f32 - 0.5) / samples, along);
                colour(perspective.at([col / grid.cols as f32, row / grid.rows as f32]))
            };
            let mut last = sample(0);
            for (index, sum) in section.iter_mut().enumerate() {
                let next = sample(index + 1);
                let step = step(std::mem::replace(&mut last, next), next);
                *sum += step / (step + CLEAR_STEP) / CUTS as f32;
            }
        }
        above_texture(section)
    };
    let sides = (0..=seams).flat_map(|seam| (0..cells).map(move |cell| (seam, cell)));
    let sections: Vec<_> = sides.map(|(seam, cell)| (seam, cell, section(seam, cell))).collect();
    let inner = &sections[cells..seams * cells];
    // Without the strongest quarter, which drops the lines that are only in a few tiles' pictures.
    let mean_at = |index: usize| {
        let mut values: Vec<f32> = inner.iter().map(|side| side.2[index]).collect();
        values.sort_by(f32::total_cmp);
        values.truncate(inner.len() - inner.len() / 4);
        values.iter().sum::<f32>() / values.len() as f32
    };
    let mean = above_texture((0..=2 * half).map(mean_at).collect());

    let middle = middle_of(&mean);
    let offset = |(seam, cell, section): &(usize, usize, Vec<f32>)| {
        let slack = samples * 0.01 + 1.0;
        let is_on_board = |index: usize| {
            (*seam > 0 || index as f32 >= middle - slack) && (*seam < seams || index as f32 <= middle + slack)
        };
        let pattern: Vec<f32> =
            (0..mean.len()).map(|index| if is_on_board(index) { mean[index] } else { 0.0 }).collect();
        let (shift, likeness) = best_shift(&pattern, section, half / 2);
        // Beside the blank a gap has only one edge, which matches either of the pattern's.
        let weight = likeness.min(1.0).powi(2) * if (1..seams).contains(seam) { 1.0 } else { OUTER_WEIGHT };
        // A rough grid may have a different edge of each gap, so at first each side finds its own middle.
        let (found, weight) = match (is_rough && seams > 2, (1..seams).contains(seam)) {
            (true, true) => (middle_of(section), weight),
            (true, false) => (middle + shift, weight / 4.0),
            _ => (middle + shift, weight),
        };
        let shift = (found - half as f32) / samples;
        Offset { axis, place: place(*seam as f32, *cell as f32 + 0.5), shift, weight }
    };
    sections.iter().map(offset).collect()
}

fn above_texture(section: Vec<f32>) -> Vec<f32> {
    let mut sorted = section.clone();
    sorted.sort_by(f32::total_cmp);
    section.into_iter().map(|value| (value - sorted[sorted.len() * 2 / 5]).max(0.0)).collect()
}

/// The place about which a cross-section is most nearly its own mirror image.
fn middle_of(section: &[f32]) -> f32 {
    // A gap's two edges must outweigh the stronger one alone, and ripples must not count.
    let top = section.iter().copied().fold(1e-6, f32::max);
    let levelled: Vec<f32> = section.iter().map(|value| ramp(value / top, [0.2, 0.55])).collect();
    let mirrored: Vec<f32> = levelled.iter().rev().copied().collect();
    ((section.len() - 1) as f32 + best_shift(&mirrored, &levelled, section.len() * 2 / 3).0) / 2.0
}

/// How far on `pattern` must move to match `section`, and how strongly it then does: 1 for a copy.
fn best_shift(pattern: &[f32], section: &[f32], most: usize) -> (f32, f32) {
    /// Of two matches that are much alike, such as either edge of a gap, the nearer wins.
    const FAR_LOSS: f32 = 0.6;
    let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let matches: Vec<f32> = (0..=2 * most)
        .map(|index| product(&pattern[most.saturating_sub(index)..], &section[index.saturating_sub(most)..]))
        .collect();
    let worth = |index: usize| matches[index] * (1.0 - FAR_LOSS * index.abs_diff(most) as f32 / most as f32);
    let best = (1..2 * most).max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(most);
    let [before, top, after] = [best - 1, best, best + 1].map(|index| matches[index]);
    let between = ((after - before) / (2.0 * (2.0 * top - before - after).max(1e-6))).clamp(-1.0, 1.0);
    (best as f32 - most as f32 + between, top / product(pattern, pattern).max(1e-6))
}

/// The outline after the small change of perspective that best explains the offsets. Those that it misses by much more
/// than `precision` lose their say. Also gives how much say is left.
fn bent(grid: &Grid, offsets: &[Offset], precision: f32, is_upright: bool) -> (Quad, f32) {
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
    let shift = |change: &[f32; 8], axis, place| {
        terms(axis, place).iter().zip(change).map(|(a, b)| a * b).sum::<f32>()
    };
    let (mut change, mut support) = ([0.0; 8], 0.0);
    for tolerance in [16.0, 4.0, 2.0, 1.0, 1.0] {
        let mut equations: [[f32; 9]; 8] =
            std::array::from_fn(|row| std::array::from_fn(|col| if row == col { STIFFNESS } else { 0.0 }));
        support = 0.0;
        for offset in offsets {
            let miss = (offset.shift - shift(&change, offset.axis, offset.place)) / (tolerance * precision);
            let (terms, weight) = (terms(offset.axis, offset.place), offset.weight / (1.0 + miss * miss));
            support += weight;
            for (equation, term) in equations.iter_mut().zip(terms) {
                for (sum, other) in equation.iter_mut().zip(terms.into_iter().chain([offset.shift])) {
                    *sum += weight * term * other;
                }
            }
        }
        change = solved(equations);
    }
    let perspective = grid.outline.perspective();
    let moved =
        |corner: [f32; 2]| [0, 1].map(|axis| (corner[axis] + shift(&change, axis, corner)) / counts[axis]);
    (Quad(Quad::upright([0.0; 2], counts).0.map(|corner| perspective.at(moved(corner)))), support)
}

/// Gauss–Jordan elimination. Normal equations need no pivoting.
fn solved(mut equations: [[f32; 9]; 8]) -> [f32; 8] {
    for index in 0..8 {
        let pivot = equations[index].map(|value| value / equations[index][index]);
        equations = equations.map(|row| std::array::from_fn(|col| row[col] - row[index] * pivot[col]));
        equations[index] = pivot;
    }
    equations.map(|row| row[8])
}
