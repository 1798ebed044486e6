//! Cross-sections of a grid's seams: how sharply the colour changes at each step across one side of one cell.

use super::Grid;
use super::view::{Scales, ramp, step};

/// A cross-section reaches this share of a cell to each side of its seam.
const REACH: f32 = 0.22;
/// How many cuts across a side make its cross-section.
const CUTS: usize = 14;
/// A step of this many levels counts half as much as the largest, so that faint and strong edges weigh much alike.
const CLEAR_STEP: f32 = 14.0;

/// For each seam from the first outer one to the last, the cross-section beside each cell, with `samples` to a cell.
pub fn sections(scales: &Scales, grid: &Grid, axis: usize, samples: f32) -> Vec<Vec<Vec<f32>>> {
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
    (0..=seams).map(|seam| (0..cells).map(|cell| section(seam, cell)).collect()).collect()
}

/// The mean without the strongest quarter, which drops the lines that are only in a few tiles' pictures.
pub fn usual(sections: &[Vec<f32>]) -> Vec<f32> {
    let mean_at = |index: usize| {
        let mut values: Vec<f32> = sections.iter().map(|section| section[index]).collect();
        values.sort_by(f32::total_cmp);
        values.truncate(sections.len() - sections.len() / 4);
        values.iter().sum::<f32>() / values.len() as f32
    };
    above_texture((0..sections[0].len()).map(mean_at).collect())
}

/// How clearly every tile has an edge at the same depth inside each side of its cell.
pub fn sharpness(scales: &Scales, grid: &Grid) -> f32 {
    const SAMPLES: f32 = 72.0;
    let along = |axis: usize| {
        let seams = sections(scales, grid, axis, SAMPLES.min(grid.pitches()[axis]));
        let half = seams[0][0].len() / 2;
        let edge = |section: &[f32], index: usize| {
            (section[index - 1] + 2.0 * section[index] + section[index + 1]).sqrt()
        };
        let at_depth = |depth: usize| {
            let cells = seams.array_windows().flat_map(|[before, after]| before.iter().zip(after));
            cells.map(|(before, after)| edge(before, half + depth) + edge(after, half - depth)).sum::<f32>()
        };
        (0..half * 2 / 3).map(at_depth).fold(0.0, f32::max)
    };
    along(0) + along(1)
}

fn above_texture(section: Vec<f32>) -> Vec<f32> {
    let mut sorted = section.clone();
    sorted.sort_by(f32::total_cmp);
    section.into_iter().map(|value| (value - sorted[sorted.len() * 2 / 5]).max(0.0)).collect()
}

/// The place about which a cross-section is most nearly its own mirror image, within `most` of its centre.
pub fn middle_of(section: &[f32], most: usize) -> f32 {
    // A gap's two edges must outweigh the stronger one alone, and ripples must not count.
    let top = section.iter().copied().fold(1e-6, f32::max);
    let levelled: Vec<f32> = section.iter().map(|value| ramp(value / top, [0.2, 0.55])).collect();
    let mirrored: Vec<f32> = levelled.iter().rev().copied().collect();
    ((section.len() - 1) as f32 + best_shift(&mirrored, &levelled, (2 * most).min(section.len() - 1)).0) / 2.0
}

/// How far on `pattern` must move to match `section`, and how strongly it then does: 1 for a copy.
pub fn best_shift(pattern: &[f32], section: &[f32], most: usize) -> (f32, f32) {
    /// Of two matches that are much alike, such as either edge of a gap, the nearer wins.
    const FAR_LOSS: f32 = 0.35;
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
