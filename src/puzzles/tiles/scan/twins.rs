//! Which tiles look alike: they differ by no more than noise, and a slip in cutting them out, explain.

use super::patch::{Patch, energy, minus, quantile};

/// Tiles are compared in detail at this side, where a dot of a sixteenth of a tile still shows.
const DETAIL: usize = 16;
/// Each side at which they are compared, and the levels by which compression alone may move a pixel there.
const SCALES: [(usize, f32); 3] = [(1, 1.2), (4, 2.0), (DETAIL, 4.0)];
/// No pixel of noise strays further, in multiples of the usual step between two.
const NOISE_PEAK: f32 = 3.0;
/// Noise is at most this many times the usual step on the plainest face, where white or black may have clipped it.
const NOISE_RANGE: f32 = 2.0;
/// In levels: a usual step beyond this is texture, even on the plainest face.
const MOST_NOISE: f32 = 7.0;
/// By how much of a detail's pixel two cuts may be out of line.
const SLIP: f32 = 0.3;

/// For each face, the first that looks like it and that `may_merge` with it. Uneven light may add `leeway` levels to a difference.
pub fn first_alike(faces: &[Patch], leeway: f32, may_merge: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let details: Vec<Patch> = faces.iter().map(|face| face.shrunk(DETAIL)).collect();
    let most_noise = NOISE_RANGE * (details.iter().map(usual_step).fold(f32::MAX, f32::min) + 0.5);
    let are_twins = |a, b| may_merge(a, b) && are_alike(&details[a], &details[b], most_noise, leeway);
    let mut firsts: Vec<usize> = Vec::new();
    for cell in 0..faces.len() {
        // Like every one of a kind, or a sky that darkens by small steps would become one tile.
        let suits = |first| (first..cell).all(|other| firsts[other] != first || are_twins(cell, other));
        firsts.push((0..cell).find(|&first| firsts[first] == first && suits(first)).unwrap_or(cell));
    }
    firsts
}

fn usual_step(patch: &Patch) -> f32 {
    quantile(patch.steps(), 0.5).sqrt()
}

fn are_alike(a: &Patch, b: &Patch, most_noise: f32, leeway: f32) -> bool {
    let difference = a.minus(b);
    let noise = usual_step(&difference);
    // Two patches of grass differ as noise does, but by more.
    if noise > most_noise.min(MOST_NOISE) + SLIP * usual_step(a).min(usual_step(b)) {
        return false;
    }
    // A slip shows only where both tiles have an edge.
    let allowed = Patch::drawn(DETAIL, |x, y| {
        [NOISE_PEAK * noise + SLIP * steepness(a, x, y).min(steepness(b, x, y)); 3]
    });
    SCALES.iter().all(|&(side, levels)| {
        // Both average out over a larger pixel.
        let share = side as f32 / DETAIL as f32;
        let mut pixels = difference.shrunk(side).colours.into_iter().zip(allowed.shrunk(side).colours);
        pixels
            .all(|(difference, [allowed, ..])| energy(difference).sqrt() <= levels + leeway + share * allowed)
    })
}

/// The largest step from a pixel to one beside it.
fn steepness(patch: &Patch, x: usize, y: usize) -> f32 {
    let last = patch.side - 1;
    let beside = [(x.max(1) - 1, y), (last.min(x + 1), y), (x, y.max(1) - 1), (x, last.min(y + 1))];
    beside.map(|(u, v)| energy(minus(patch.at(u, v), patch.at(x, y)))).into_iter().fold(0.0, f32::max).sqrt()
}
