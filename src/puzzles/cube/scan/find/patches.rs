//! Patches of one colour that are shaped like a square seen at a slant: a sticker, or a whole face of one colour.

use super::colour::saturation;
use super::pyramid::{Level, channels};
use crate::picture::Point;

/// Contrasts at which the picture is cut up. The lowest parts stickerless neighbours; the highest ignores noise and glare.
const CONTRASTS: [u8; 5] = [4, 8, 15, 28, 56];
/// Only so many of the best are kept.
const MOST_PATCHES: usize = 150;
/// In pixels of the level. A smaller patch has no shape to speak of.
const LEAST_AREA: f32 = 30.0;
/// How much of the parallelogram with its moments a patch must fill. A triangle fills 0.87.
const LEAST_FILL: f32 = 0.88;
/// A disc has 0 and a square 1.
const LEAST_SQUARENESS: f32 = 0.3;
/// The most that a patch may be longer than it is wide.
const MOST_STRETCH: f32 = 3.5;
/// Edges are about this thick, in pixels of the level, and so much is missing from a patch's width.
const EDGE: f32 = 2.0;

/// A parallelogram, in the picture's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub centre: Point,
    /// From one side to the opposite. The second is clockwise from the first.
    pub spans: [Point; 2],
    /// Up to about 1, for a perfect parallelogram.
    pub quality: f32,
}

impl Patch {
    pub fn area(&self) -> f32 {
        let [across, down] = self.spans;
        across[0] * down[1] - across[1] * down[0]
    }

    fn repeats(&self, other: &Patch) -> bool {
        let apart = [0, 1].map(|axis| (self.centre[axis] - other.centre[axis]).powi(2));
        apart[0] + apart[1] < 0.04 * self.area() && (0.6..1.67).contains(&(self.area() / other.area()))
    }
}

/// Best first.
pub fn patches(levels: &[Level]) -> Vec<Patch> {
    let mut all = Vec::new();
    for level in levels {
        let contrasts = contrasts(level);
        for limit in CONTRASTS {
            all.extend(regions(&contrasts, level.width, limit).filter_map(|runs| shape(&runs, level)));
        }
    }
    all.sort_by(|a, b| b.quality.total_cmp(&a.quality));
    let mut distinct: Vec<Patch> = Vec::new();
    for patch in all {
        if distinct.len() < MOST_PATCHES && !distinct.iter().any(|better| better.repeats(&patch)) {
            distinct.push(patch);
        }
    }
    distinct
}

/// How much the colour changes around each pixel. The picture's rim counts as an edge.
fn contrasts(level: &Level) -> Vec<u8> {
    let Level { width, height, ref pixels, .. } = *level;
    let mut contrasts = vec![0; width * height];
    for channel in 0..3 {
        let plane: Vec<u8> = pixels.iter().map(|&pixel| channels(pixel)[channel] as u8).collect();
        let across = plane[width - 1..].iter().zip(&plane[width + 1..]);
        let down = plane.iter().zip(&plane[2 * width..]);
        for (contrast, ((left, right), (above, below))) in contrasts[width..].iter_mut().zip(across.zip(down))
        {
            *contrast = left.abs_diff(*right).saturating_add(above.abs_diff(*below)).max(*contrast);
        }
    }
    contrasts[..width].fill(u8::MAX);
    contrasts[width * (height - 1)..].fill(u8::MAX);
    for row in contrasts.chunks_exact_mut(width) {
        (row[0], row[width - 1]) = (u8::MAX, u8::MAX);
    }
    contrasts
}

/// Pixels side by side in one row.
#[derive(Clone, Copy)]
struct Run {
    row: u16,
    start: u16,
    end: u16,
}

/// The connected regions, of some size, in which the contrast stays under `limit`.
fn regions(contrasts: &[u8], width: usize, limit: u8) -> impl Iterator<Item = Vec<Run>> {
    let mut runs: Vec<Run> = Vec::new();
    // A union-find forest, in which a run's parent always comes before it.
    let mut parents: Vec<usize> = Vec::new();
    let mut changes = vec![0; width + 1];
    let mut above = 0;
    for (row, contrasts) in contrasts.chunks_exact(width).enumerate() {
        // Without a branch, which noise would make unpredictable.
        let (mut count, mut was_flat) = (0, false);
        for (x, &contrast) in contrasts.iter().enumerate() {
            changes[count] = x as u16;
            count += usize::from((contrast < limit) != was_flat);
            was_flat = contrast < limit;
        }
        let first = runs.len();
        // A lone pixel is more often a leak through a faint seam than part of a sticker.
        for &[start, end] in changes[..count].as_chunks::<2>().0.iter().filter(|[start, end]| end - start > 1)
        {
            let run = runs.len();
            runs.push(Run { row: row as u16, start, end });
            parents.push(run);
            while above < first && runs[above].end <= start {
                above += 1;
            }
            for touching in (above..first).take_while(|&other| runs[other].start < end) {
                let roots = [touching, run].map(|run| root(&mut parents, run));
                parents[roots[0].max(roots[1])] = roots[0].min(roots[1]);
            }
        }
        above = first;
    }
    let mut areas = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate() {
        parents[index] = parents[parents[index]];
        areas[parents[index]] += u32::from(run.end - run.start);
    }
    let mut regions: Vec<Vec<Run>> = Vec::new();
    let mut places = vec![0; runs.len()];
    for (index, (&run, &root)) in runs.iter().zip(&parents).enumerate() {
        if areas[root] as f32 >= LEAST_AREA {
            if root == index {
                places[root] = regions.len();
                regions.push(Vec::new());
            }
            // Bridging the gaps in a row takes in logos, glare and the holes of a stickerless face.
            let region = &mut regions[places[root]];
            match region.last_mut() {
                Some(last) if last.row == run.row => last.end = run.end,
                _ => region.push(run),
            }
        }
    }
    regions.into_iter()
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}

/// The second moments say how to stretch the region back into a square, and the fourth how that square is turned.
fn shape(runs: &[Run], level: &Level) -> Option<Patch> {
    let scale = level.scale;
    let middle = |run: &Run| [f32::from(run.start + run.end) / 2.0, f32::from(run.row) + 0.5];
    let length = |run: &Run| f32::from(run.end - run.start);
    let area: f32 = runs.iter().map(length).sum();
    let centre =
        [0, 1].map(|axis| runs.iter().map(|run| middle(run)[axis] * length(run)).sum::<f32>() / area);
    let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
    for run in runs {
        let (x, y, share) = (middle(run)[0] - centre[0], middle(run)[1] - centre[1], length(run) / area);
        xx += share * (x * x + length(run).powi(2) / 12.0);
        xy += share * x * y;
        yy += share * (y * y + 1.0 / 12.0);
    }
    let spread = (xx * yy - xy * xy).sqrt();
    let fill = area / (12.0 * spread);
    if fill < LEAST_FILL || (xx + yy) / spread > MOST_STRETCH + 1.0 / MOST_STRETCH {
        return None;
    }

    // The Cholesky factor takes a square of unit variance to the region.
    let (wide, shear, high) = (spread / yy.sqrt(), xy / yy.sqrt(), yy.sqrt());
    let (mut real, mut imaginary) = (0.0, 0.0);
    for run in runs {
        let v = (middle(run)[1] - centre[1]) / high;
        // The integral of (u + iv)⁴ along the run.
        for (x, sign) in [(run.end, 1.0), (run.start, -1.0)] {
            let u = (f32::from(x) - centre[0] - shear * v) / wide;
            let (uu, vv) = (u * u, v * v);
            real += sign * u * (uu * uu / 5.0 - 2.0 * uu * vv + vv * vv);
            imaginary += sign * v * uu * (uu - 2.0 * vv);
        }
    }
    // For an upright square of unit variance, the mean of (u + iv)⁴ is -2.4.
    let squareness = real.hypot(imaginary) * wide / area / 2.4;
    let (sin, cos) = ((-imaginary).atan2(-real) / 4.0).sin_cos();
    let spans = [[cos, sin], [-sin, cos]].map(|[u, v]| {
        let span = [wide * u + shear * v, high * v].map(|part| part * 12f32.sqrt());
        span.map(|part| part * (1.0 + EDGE / span[0].hypot(span[1])) * scale)
    });
    let centre = centre.map(|part| part * scale);
    // Specks are square by chance, and most square things in a room are grey.
    let size = 1.0 - 8.0 / (area.sqrt() * scale + 8.0);
    let vividness = 0.8 + 0.2 * saturation(level.mean([centre]));
    let quality = fill.min(1.0).powi(4) * (squareness / 0.7).min(1.0) * size * vividness;
    (squareness > LEAST_SQUARENESS).then_some(Patch { centre, spans, quality })
}
