//! Lays tiles place by place, and keeps the best beginnings. Up to eight cells, that is all of them.

use super::Seams;
use crate::tiles::scan::layout::{BLANK, Start, Tile, home_prior};

/// About how many tiles are tried, whatever the board's size.
const WORK: usize = 600_000;
/// How many goals come out.
const GUESSES: usize = 100;

/// From the top left corner or, `backwards`, from the bottom right, where the blank usually anchors the picture.
pub fn search(seams: &Seams, start: &Start, backwards: bool) -> Vec<Vec<Tile>> {
    let (cells, cols) = (start.shape.cells(), start.shape.cols());
    let width = (2 * WORK / (cells * cells)).max(1);
    let seam = |axis, earlier, later| {
        if backwards { seams.fit(axis, later, earlier) } else { seams.fit(axis, earlier, later) }
    };
    // A beginning is judged by how far its tiles fall short of their best, so using up good tiles is no merit.
    let best = |tile: Tile| -> f32 {
        let best = |axis| start.tiles.iter().map(|&other| seam(axis, other, tile)).fold(0.0, f32::max);
        best(0) + best(1)
    };
    let bests: Vec<f32> = (0..cells as Tile).map(best).collect();

    // Each beginning is its laid tiles and then the others, sorted so that twins are tried once.
    let mut beginnings = start.tiles.clone();
    beginnings.sort_unstable();
    let mut scores = vec![0.0];
    for place in 0..cells {
        let as_home = home_prior(start.shape, if backwards { cells - 1 - place } else { place });
        let mut steps: Vec<(f32, usize)> = Vec::new();
        for (index, tiles) in beginnings.chunks(cells).enumerate() {
            for next in (place..cells).filter(|&next| next == place || tiles[next] != tiles[next - 1]) {
                let tile = tiles[next];
                let beside = if place % cols > 0 { seam(0, tiles[place - 1], tile) } else { 0.0 };
                let above = if place >= cols { seam(1, tiles[place - cols], tile) } else { 0.0 };
                let gain = if tile == BLANK { as_home } else { beside + above - bests[usize::from(tile)] };
                steps.push((scores[index] + gain, index * cells + next));
            }
        }
        let kept = if place + 1 == cells { GUESSES } else { width };
        if steps.len() > kept {
            // Ties are broken for the reason that `nth_least` gives.
            steps.select_nth_unstable_by(kept, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
            steps.truncate(kept);
        }
        let mut longer = Vec::with_capacity(steps.len() * cells);
        for &(_, at) in &steps {
            let (first, next) = (longer.len(), at % cells);
            longer.extend_from_slice(&beginnings[at - next..][..cells]);
            longer[first + place..=first + next].rotate_right(1);
        }
        (beginnings, scores) = (longer, steps.into_iter().map(|(score, _)| score).collect());
    }
    if backwards {
        beginnings.reverse();
    }
    beginnings.chunks(cells).map(<[Tile]>::to_vec).collect()
}
