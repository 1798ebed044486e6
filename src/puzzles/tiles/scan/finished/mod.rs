//! Matches each tile to its place in the finished picture.

mod fits;
mod locate;
mod pair;

use super::faces::Faces;
use super::grid::Grid;
use super::patch::quantile;
use super::twins::first_alike;
use super::verdict::{Blank, Verdict, weigh};
use crate::picture::{Picture, Quad};
use crate::tiles::Shape;
use fits::Fits;
use locate::Search;
use pair::Pair;

/// A tile with more [unexplained](Pair::unexplained) is not what its place shows. If most are not, it is another picture.
const MOST_UNEXPLAINED: f32 = 0.25;
/// A frame whose tiles cost less than this more than the best one's may be the true one.
const RIVAL_FRAME: f32 = 1.0;
/// Two tiles that lose more than this by changing places are told apart, however alike they look.
const TOLD_APART: f32 = 8.0;

pub struct Matched {
    pub outline: Quad,
    pub verdict: Verdict,
}

/// None if the picture does not show these tiles. Without an `outline`, the board is sought in it.
pub fn matched(
    grid: Grid,
    faces: &Faces,
    blanks: &[Blank],
    picture: &Picture,
    outline: Option<Quad>,
) -> Option<Matched> {
    let shape = Shape::new(grid.rows, grid.cols).ok()?;
    let search = Search { picture, shape, faces: &faces.patches, shares: faces.shares };
    let frames = outline.map_or_else(|| search.frames(grid), |outline| vec![search.fitted(&[outline])]);
    let mut tried: Vec<(Quad, Fits, Pair)> = Vec::new();
    for frame in frames {
        let pair = Pair::in_one_light(shape, faces, picture, frame);
        tried.push((frame.outline, Fits::of(&pair), pair));
    }
    tried.sort_by(|a, b| a.1.cost.total_cmp(&b.1.cost));
    let ((outline, fits, pair), others) = tried.split_first()?;
    let unexplained = pair.unexplained(&fits.homes);
    if quantile(unexplained.iter().copied(), 0.5) > MOST_UNEXPLAINED {
        return None;
    }

    let fit = |cell: usize, owner: usize| fits.fits[cell][fits.homes[owner]];
    let may_merge = |a, b| fit(a, a) + fit(b, b) - fit(a, b) - fit(b, a) < TOLD_APART;
    let first_alike = first_alike(&pair.tiles, pair.leeway(&fits.homes), may_merge);
    let mut verdict = weigh(shape, &first_alike, blanks, fits);

    let is_stranger = |cell: &usize| *cell != verdict.start.blank && unexplained[*cell] > MOST_UNEXPLAINED;
    let mut unsure: Vec<_> =
        (0..shape.cells()).filter(is_stranger).map(|cell| verdict.start.tiles[cell]).collect();
    // One alone has no other place to go.
    if unsure.len() == 1 {
        unsure.clear();
    }
    // In a picture of smooth shades, another part in another light can look much the same.
    for (_, rival, _) in others.iter().filter(|other| other.1.cost < fits.cost + RIVAL_FRAME) {
        let moved = (0..shape.cells())
            .filter(|&cell| verdict.goal[rival.homes[cell]] != verdict.goal[fits.homes[cell]]);
        unsure.extend(moved.map(|cell| verdict.start.tiles[cell]));
    }
    let is_doubtful =
        |cell: &usize| verdict.doubtful.contains(cell) || unsure.contains(&verdict.start.tiles[*cell]);
    verdict.doubtful = (0..shape.cells()).filter(is_doubtful).collect();
    Some(Matched { outline: *outline, verdict })
}
