//! Evenly spaced edges in one direction, such as the left and right sides of a row of tiles.

use super::view::Edges;

/// The most tiles that a board has in a row.
pub const MOST_TILES: usize = 16;
/// In a view's pixels. Anything finer is text or texture.
const LEAST_PITCH: f32 = 13.0;
/// As a share of the pitch.
const WIDEST_GAP: f32 = 0.24;
/// Two edges for each tile of the largest board, and some clutter.
const MOST_PEAKS: usize = 48;

/// How far from its place a tile's edge may be, since real tiles are loose.
pub fn play(pitch: f32) -> f32 {
    (pitch * 0.025).max(1.0)
}

#[derive(Clone, Copy, Debug)]
pub struct Comb {
    /// The middle of the seam before the first tile.
    pub start: f32,
    pub pitch: f32,
    pub gap: f32,
    pub tiles: usize,
}

impl Comb {
    /// The comb of so many tiles that fills a span, with the gap that suits the edges best.
    pub fn filling(edges: &Edges, [start, end]: [f32; 2], tiles: usize, stretch: [f32; 2]) -> Comb {
        let pitch = (end - start) / tiles as f32;
        let cover = |comb: &Comb| {
            let sides = (0..tiles).flat_map(|tile| {
                [comb.seam(tile as f32) + comb.gap / 2.0, comb.seam(tile as f32 + 1.0) - comb.gap / 2.0]
            });
            sides.map(|line| edges.cover([line, line], stretch)).sum::<f32>()
        };
        let gapless = Comb { start, pitch, gap: 0.0, tiles };
        let gapped = (2..=(pitch * WIDEST_GAP) as usize).map(|gap| Comb { gap: gap as f32, ..gapless });
        gapped.fold(gapless, |best, comb| if cover(&comb) > cover(&best) { comb } else { best })
    }

    pub fn seam(&self, index: f32) -> f32 {
        self.start + index * self.pitch
    }

    pub fn span(&self) -> [f32; 2] {
        [self.start, self.seam(self.tiles as f32)]
    }

    pub fn is_like(&self, other: &Comb) -> bool {
        let near = 2.0 * play(self.pitch);
        self.tiles == other.tiles && (0..2).all(|end| (self.span()[end] - other.span()[end]).abs() < near)
    }
}

#[derive(Clone, Copy)]
struct Peak {
    place: f32,
    height: f32,
}

/// The `count` best combs over a stretch of the lines.
pub fn best(edges: &Edges, stretch: [f32; 2], count: usize) -> Vec<Comb> {
    let peaks = peaks(edges, stretch);
    let mut combs = Vec::new();
    for (index, &first) in peaks.iter().enumerate() {
        for (second_index, second) in peaks.iter().enumerate().skip(index + 1) {
            let pitch = second.place - first.place;
            if pitch >= LEAST_PITCH {
                let gaps = peaks[..=second_index].iter().rev().map(|end| second.place - end.place);
                let gaps = gaps.take_while(|&gap| gap <= pitch * WIDEST_GAP);
                combs.extend(gaps.filter_map(|gap| followed(&peaks, first, pitch, gap, edges.lines as f32)));
            }
        }
    }
    combs.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best: Vec<Comb> = Vec::new();
    for (_, comb) in combs {
        // A part of a better comb adds nothing: the lattice tries every extent.
        let is_known = |other: &Comb| {
            let is_on_seam = |place: f32| {
                let index = ((place - other.start) / other.pitch).round();
                (place - other.seam(index)).abs() < 2.0 * play(other.pitch) + other.gap / 2.0
            };
            (comb.pitch - other.pitch).abs() < play(other.pitch) && comb.span().into_iter().all(is_on_seam)
        };
        if best.len() == count {
            break;
        } else if !best.iter().any(is_known) {
            best.push(comb);
        }
    }
    best
}

/// The lines with most edge, in order.
fn peaks(edges: &Edges, stretch: [f32; 2]) -> Vec<Peak> {
    const AROUND: f32 = 10.0;
    const LOWEST: f32 = 0.04;
    let cover = |line: f32, reach: f32| edges.cover([line - reach, line + reach], stretch);
    let height = |line: f32| 0.8 * cover(line, 0.0) + 0.9 * cover(line, 1.0) - cover(line, AROUND);
    let heights: Vec<f32> = (0..edges.lines).map(|line| height(line as f32)).collect();
    let peak = |(index, &[before, height, after]): (usize, &[f32; 3])| {
        let place = index as f32 + 1.0 + (after - before) / (2.0 * (2.0 * height - before - after));
        (height > before && height >= after && height > LOWEST)
            .then(|| Peak { place, height: height.min(1.0).sqrt() })
    };
    let mut peaks: Vec<Peak> = heights.array_windows().enumerate().filter_map(peak).collect();
    peaks.sort_by(|a, b| b.height.total_cmp(&a.height));
    peaks.truncate(MOST_PEAKS);
    peaks.sort_by(|a, b| a.place.total_cmp(&b.place));
    peaks
}

/// Adds tile after tile from the edge `first`, correcting the pitch on the way. Gives the best run, with its worth.
fn followed(peaks: &[Peak], first: Peak, mut pitch: f32, gap: f32, end: f32) -> Option<(f32, Comb)> {
    /// What each edge's height must repay.
    const EDGE_COST: f32 = 0.4;
    /// Without a gap one edge serves two tiles, which is weaker evidence.
    const SHARED_EDGE: f32 = 0.8;
    let (mut sum, mut best) = (0.0, None::<(f32, Comb)>);
    let (mut moment, mut inertia) = (0.0, 0.0);
    for tile in 0..MOST_TILES {
        for (pitches, less) in [(tile as f32, 0.0), (tile as f32 + 1.0, gap)] {
            let (place, reach) = (first.place + pitches * pitch - less, play(pitch) + 0.7);
            let near = peaks[peaks.partition_point(|peak| peak.place < place - reach)..].iter();
            let worth = |peak: &Peak| peak.height * (1.0 - 0.4 * ((peak.place - place) / reach).powi(2));
            let near = near.take_while(|peak| peak.place <= place + reach);
            sum -= EDGE_COST;
            if let Some(peak) = near.max_by(|a, b| worth(a).total_cmp(&worth(b))) {
                sum += worth(peak);
                moment += pitches * (peak.place + less - first.place);
                inertia += pitches * pitches;
                pitch = if inertia > 0.0 { moment / inertia } else { pitch };
            }
        }
        let comb = Comb { start: first.place - gap / 2.0, pitch, gap, tiles: tile + 1 };
        let worth = sum * pitch.sqrt() * if gap > 0.0 { 1.0 } else { SHARED_EDGE };
        if sum < -2.0 * EDGE_COST || comb.span()[1] > end + pitch / 4.0 {
            break;
        } else if tile > 0 && worth > best.map_or(0.0, |best| best.0) {
            best = Some((worth, comb));
        }
    }
    best
}
