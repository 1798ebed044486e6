//! Finds a sliding puzzle's grid in a screenshot or a photo.
//!
//! The picture is looked at as it is, and straightened for each likely [slant](slant). In each such [`View`], evenly spaced
//! [edges](comb) suggest a [lattice](lattice), which is then [fitted](fit) to the seams and judged again from close up.

mod blank;
mod comb;
mod fit;
mod lattice;
mod ruled;
mod sections;
mod segments;
mod slant;
#[cfg(test)]
mod tests;
mod view;

pub use blank::blank_likelihoods;

use crate::picture::{Picture, Quad, distance};
use lattice::Sighting;
use view::{Scales, View};

/// The longer side of the view of a picture as it is, in which a small board amid a desktop must still show.
const UPRIGHT_SIDE: usize = 800;
/// The longer side of the picture in which slants are sought, and of the views that undo them.
const SLANTED_SIDE: usize = 560;
/// A cell's side in a close view: enough to part a gap's two edges, and little enough to make a blurred edge sharp.
const CLOSE_PITCH: f32 = 48.0;
/// How many cells a close view shows around the grid, in case some were missed.
const CLOSE_MARGIN: f32 = 1.3;
/// A sighting with less than this share of the best one's weight is not worth a close look.
const RIVAL_SHARE: f32 = 0.4;
/// A slanted outline has more ways to fit by chance.
const UPRIGHT_FAVOUR: f32 = 1.15;

/// The seams' middles divide the outline evenly, so it lies half a gap outside the outer tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub outline: Quad,
    pub rows: usize,
    pub cols: usize,
}

impl Grid {
    /// Each cell seen straight on, with its half of the gaps around it, row by row.
    pub fn tiles(&self, picture: &Picture, side: usize) -> Vec<Picture> {
        let tile = |cell: usize| {
            let [col, row] = [cell % self.cols, cell / self.cols].map(|place| place as f32);
            picture.flattened(self.part([col, row], [col + 1.0, row + 1.0]), side, side)
        };
        (0..self.rows * self.cols).map(tile).collect()
    }

    /// The same grid, for a board that lies this many quarter turns clockwise from upright.
    pub fn turned(mut self, turns: usize) -> Grid {
        self.outline.0.rotate_left(turns % 4);
        if turns % 2 == 1 {
            (self.rows, self.cols) = (self.cols, self.rows);
        }
        self
    }

    /// The rectangle between two places, which are counted in cells across and down.
    pub fn part(&self, from: [f32; 2], to: [f32; 2]) -> Quad {
        let perspective = self.outline.perspective();
        let seen = |[col, row]: [f32; 2]| perspective.at([col / self.cols as f32, row / self.rows as f32]);
        Quad(Quad::upright(from, to).0.map(seen))
    }

    /// A cell's mean width and height in the picture.
    pub fn pitches(&self) -> [f32; 2] {
        let [width, height] = view::sides(self.outline);
        [width / self.cols as f32, height / self.rows as f32]
    }
}

/// The most convincing grid, of `size` rows and columns if that is given.
pub fn find(picture: &Picture, size: Option<(usize, usize)>) -> Option<Grid> {
    if let Some(grid) =
        ruled::find(picture).filter(|grid| size.is_none_or(|size| size == (grid.rows, grid.cols)))
    {
        return Some(grid);
    }
    let scales = Scales::of(picture);
    let slanted = slant::outlines(&scales, SLANTED_SIDE);
    let views = slanted.into_iter().map(|outline| View::of(&scales, outline, SLANTED_SIDE as f32));
    let upright = [UPRIGHT_SIDE, UPRIGHT_SIDE / 2].map(|side| View::whole(&scales, side));
    let mut sightings: Vec<_> =
        upright.into_iter().chain(views).filter_map(|view| lattice::best(&view, size)).collect();
    sightings.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let least = sightings.first()?.weight * RIVAL_SHARE;
    let mut tried: Vec<Grid> = Vec::new();
    let mut close = Vec::new();
    for Sighting { grid, .. } in sightings.into_iter().filter(|sighting| sighting.weight >= least) {
        if !tried.iter().any(|other| are_alike(other, &grid)) {
            tried.push(grid);
            close.extend(from_close_up(&scales, grid, size));
        }
    }
    let weight = |sighting: &Sighting| {
        sighting.weight * if fit::is_upright(sighting.grid.outline) { UPRIGHT_FAVOUR } else { 1.0 }
    };
    let convincing = close.into_iter().filter(|sighting| sighting.is_convincing);
    convincing.max_by(|a, b| weight(a).total_cmp(&weight(b))).map(|sighting| sighting.grid)
}

/// The rows and columns inside corners that were placed by hand.
pub fn within(picture: &Picture, outline: Quad) -> Option<(usize, usize)> {
    /// Hands miss a corner by up to about this share of the board.
    const SLIP: f32 = 0.08;
    let around = Grid { outline, rows: 1, cols: 1 }.part([-SLIP; 2], [1.0 + SLIP; 2]);
    if !outline.is_convex() || !around.is_convex() {
        return None;
    }
    let [width, height] = view::sides(around);
    let shrink = (UPRIGHT_SIDE as f32 / width.max(height)).min(1.0);
    let [width, height] = [width, height].map(|side| ((side * shrink) as usize).max(1));
    let grid = find(&picture.flattened(around, width, height), None)?;
    // A grid that fills less lacks a row or a column.
    let least = |cells: usize| (1.0 - 0.5 / cells as f32).min(1.0 - 2.0 * SLIP) / (1.0 + 2.0 * SLIP);
    let [across, down] = view::sides(grid.outline);
    let fills = across > least(grid.cols) * width as f32 && down > least(grid.rows) * height as f32;
    fills.then_some((grid.rows, grid.cols))
}

/// Corners that were placed by hand, moved onto the seams if those are near.
pub fn snapped(picture: &Picture, rough: Grid) -> Grid {
    let grid = fit::fitted(&Scales::of(picture), rough);
    let near = rough.pitches()[0] / 3.0;
    let is_near = |corner: usize| distance(rough.outline.0[corner], grid.outline.0[corner]) < near;
    if (0..4).all(is_near) { grid } else { rough }
}

fn are_alike(a: &Grid, b: &Grid) -> bool {
    let near = a.pitches()[0] / 14.0;
    let is_near = |corner: usize| distance(a.outline.0[corner], b.outline.0[corner]) < near;
    (a.rows, a.cols) == (b.rows, b.cols) && (0..4).all(is_near)
}

/// Fitting a part of a grid straightens the rest, so this looks again for as long as the size changes.
fn from_close_up(scales: &Scales, rough: Grid, size: Option<(usize, usize)>) -> Option<Sighting> {
    const MOST_LOOKS: usize = 3;
    const CLEARLY_BETTER: f32 = 1.1;
    let mut grid = fit::fitted(scales, rough);
    let mut last = None;
    for _ in 0..MOST_LOOKS {
        let far = [grid.cols, grid.rows].map(|cells| cells as f32 + CLOSE_MARGIN);
        let around = grid.part([-CLOSE_MARGIN; 2], far);
        if !around.is_convex() {
            break;
        }
        let side = (far[0].max(far[1]) + CLOSE_MARGIN) * CLOSE_PITCH;
        let view = View::of(scales, around, side);
        let sighting = match (lattice::known(&view, grid, CLOSE_MARGIN, size), lattice::best(&view, size)) {
            (Some(known), Some(other)) if other.rank() > known.rank() * CLEARLY_BETTER => other,
            (known, other) => known.or(other)?,
        };
        if are_alike(&sighting.grid, &grid) {
            return Some(Sighting { grid, ..sighting });
        }
        grid = fit::fitted(scales, sighting.grid);
        last = Some(Sighting { grid, ..sighting });
    }
    last
}
