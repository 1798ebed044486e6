//! Where the board lies in the finished picture, which may show gaps or none, and more than the board.

use crate::picture::{Picture, Point, Quad, assignment};
use crate::tiles::Shape;
use crate::tiles::scan::grid::{self, Grid};
use crate::tiles::scan::patch::{Patch, colour, energy, mean, minus};

/// The sides at which tiles are compared: to find the board, and then to fit it.
const ROUGH: usize = 3;
const FINE: usize = 8;
/// The board spans at least this share of the picture's width or height. Each size tried is the next share of the last.
const SMALLEST: f32 = 0.4;
const SHRINKING: f32 = 0.92;
/// Frames are tried this many to a cell apart, or at most this many to a board.
const STEPS_IN_CELL: usize = 4;
const STEPS_IN_BOARD: usize = 20;
/// How many tiles a frame is first judged by, and how many of the best frames are then fitted.
const WITNESSES: usize = 16;
const FINALISTS: usize = 4;

/// Where each place is in the finished picture.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub outline: Quad,
    /// What a face covers of its cell, across and down.
    pub shares: [f32; 2],
}

impl Frame {
    pub fn places(&self, picture: &Picture, shape: Shape, side: usize) -> Vec<Patch> {
        let grid = Grid { outline: self.outline, rows: shape.rows(), cols: shape.cols() };
        let place = |place: usize| {
            let (row, col) = shape.place(place);
            let corner = |way: f32| {
                [(col, 0), (row, 1)].map(|(line, axis)| line as f32 + 0.5 + way * self.shares[axis])
            };
            Patch::cut(picture, grid.part(corner(-0.5), corner(0.5)), side)
        };
        (0..shape.cells()).map(place).collect()
    }
}

/// A face or a place, for comparing before the two pictures' light is known.
struct Look {
    mean: [f32; 3],
    pattern: Patch,
    contrast: f32,
}

impl Look {
    fn of(mut pattern: Patch) -> Look {
        let mean = mean(pattern.colours.iter().copied());
        pattern.colours.iter_mut().for_each(|colour| *colour = minus(*colour, mean));
        let contrast = pattern.contrast();
        Look { mean, pattern, contrast }
    }

    /// Never 0. Its logarithm is summed, so that a tile with no match does not outweigh the rest.
    fn misfit(&self, other: &Look) -> f32 {
        /// In levels: the differences in mean colour that count as much as an unrelated pattern.
        const TINTS: [f32; 3] = [120.0, 50.0, 50.0];
        let pattern = (self.pattern.distance(&other.pattern) + 1.0) / (self.contrast + other.contrast + 10.0);
        let tint = minus(self.mean, other.mean);
        0.01 + pattern + energy([0, 1, 2].map(|channel| tint[channel] / TINTS[channel]))
    }
}

pub struct Search<'a> {
    pub picture: &'a Picture,
    pub shape: Shape,
    pub faces: &'a [Patch],
    pub shares: [f32; 2],
}

impl Search<'_> {
    /// The best frame near one of the outlines.
    pub fn fitted(&self, outlines: &[Quad]) -> Frame {
        let tiles = self.tiles(FINE);
        let fit = |&outline: &Quad| self.fit(&tiles, Frame { outline, shares: self.shares }, false);
        let best = outlines.iter().map(fit).min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is an outline");
        self.fit(&tiles, best.0, true).0
    }

    /// Where a board like `start` may be: the whole picture or a grid in it, any way up; and a part of the picture.
    pub fn frames(&self, start: Grid) -> Vec<Frame> {
        let size = (start.rows, start.cols);
        let mut plain =
            vec![Quad::upright([0.0; 2], [self.picture.width() as f32, self.picture.height() as f32])];
        if let Some(found) = grid::find(self.picture, Some(size)) {
            let turned = (0..4).map(|turns| found.turned(turns));
            plain.extend(turned.filter(|grid| (grid.rows, grid.cols) == size).map(|grid| grid.outline));
        }
        let [width, height] = start.pitches();
        let parts = self.sweep(width * start.cols as f32 / (height * start.rows as f32));
        vec![self.fitted(&plain), self.fitted(&parts)]
    }

    /// The upright outlines of this width for a height of 1 that suit the tiles best.
    fn sweep(&self, aspect: f32) -> Vec<Quad> {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let mut tiles = self.tiles(ROUGH);
        tiles.sort_by(|a, b| b.contrast.total_cmp(&a.contrast));
        tiles.truncate(WITNESSES);
        let room = [self.picture.width(), self.picture.height()].map(|side| side as f32);
        let tallest = room[1].min(room[0] / aspect);
        let steps = (STEPS_IN_CELL * rows.max(cols)).min(STEPS_IN_BOARD) as f32;
        let mut tried: Vec<(f32, Quad)> = Vec::new();
        let mut height = tallest;
        while height > SMALLEST * tallest {
            let size = [height * aspect, height];
            let factor = (size[0] / cols as f32).min(size[1] / rows as f32) as usize / (2 * ROUGH);
            let factor = factor.clamp(1, self.picture.width().min(self.picture.height()));
            let small = self.picture.shrunk(factor);
            let [lefts, tops] = [0, 1].map(|axis| {
                let spare = (room[axis] - size[axis]).max(0.0);
                let count = (spare * steps / size[axis]).ceil().clamp(1.0, 3.0 * steps);
                (0..=count as usize).map(move |step| spare * step as f32 / count)
            });
            let frames =
                tops.flat_map(|top| lefts.clone().map(move |left| [left, top])).map(|corner: Point| {
                    let place = |place: usize| {
                        let share =
                            |line: usize, pixel: usize| line as f32 + (pixel as f32 + 0.5) / ROUGH as f32;
                        Look::of(Patch::drawn(ROUGH, |x, y| {
                            let point =
                                [share(place % cols, x) / cols as f32, share(place / cols, y) / rows as f32];
                            colour(small.at(
                                [0, 1].map(|axis| (corner[axis] + point[axis] * size[axis]) / factor as f32),
                            ))
                        }))
                    };
                    let places: Vec<Look> = (0..rows * cols).map(place).collect();
                    let least = |tile: &Look| {
                        places.iter().map(|place| tile.misfit(place)).fold(f32::MAX, f32::min).ln()
                    };
                    (
                        tiles.iter().map(least).sum(),
                        Quad::upright(corner, [corner[0] + size[0], corner[1] + size[1]]),
                    )
                });
            tried.extend(frames.min_by(|a: &(f32, Quad), b| a.0.total_cmp(&b.0)));
            height *= SHRINKING;
        }
        tried.sort_by(|a, b| a.0.total_cmp(&b.0));
        tried.into_iter().take(FINALISTS).map(|(_, outline)| outline).collect()
    }

    fn tiles(&self, side: usize) -> Vec<Look> {
        self.faces.iter().map(|face| Look::of(face.shrunk(side))).collect()
    }

    /// Matches tiles to places and moves the frame to suit them, in turn and by ever smaller steps.
    fn fit(&self, tiles: &[Look], mut frame: Frame, is_final: bool) -> (Frame, f32) {
        const MOST_PASSES: usize = 3;
        let pitch = (frame.outline.area() / self.shape.cells() as f32).sqrt();
        let factor = (pitch as usize / (FINE * 2)).clamp(1, self.picture.width().min(self.picture.height()));
        let small = self.picture.shrunk(factor);
        let places = |frame: &Frame| -> Vec<Look> {
            let outline = Quad(frame.outline.0.map(|corner| corner.map(|place| place / factor as f32)));
            Frame { outline, ..*frame }.places(&small, self.shape, FINE).into_iter().map(Look::of).collect()
        };
        let mut least = 0.0;
        for &step in if is_final { &[0.04, 0.02, 0.01, 0.005][..] } else { &[0.12, 0.05] } {
            let seen = places(&frame);
            let costs: Vec<Vec<f32>> =
                tiles.iter().map(|tile| seen.iter().map(|place| tile.misfit(place).ln()).collect()).collect();
            let homes = assignment::cheapest(&costs);
            let misfit = |places: &[Look]| {
                tiles.iter().zip(&homes).map(|(tile, &home)| tile.misfit(&places[home]).ln()).sum()
            };
            least = misfit(&seen);
            for _ in 0..MOST_PASSES {
                let before = least;
                for way in 0..if is_final { WAYS } else { SIDES } {
                    for step in [step, -step] {
                        let moved = moved(frame, way, step, pitch);
                        let cost = if moved.outline.is_convex() { misfit(&places(&moved)) } else { f32::MAX };
                        if cost < least {
                            (frame, least) = (moved, cost);
                            break;
                        }
                    }
                }
                if least == before {
                    break;
                }
            }
        }
        (frame, least)
    }
}

/// A frame changes in these many ways: each side moves, then each corner along each axis, and faces grow.
const SIDES: usize = 4;
const WAYS: usize = SIDES + 8 + 1;

fn moved(mut frame: Frame, way: usize, cells: f32, pitch: f32) -> Frame {
    let corners = &mut frame.outline.0;
    match way {
        ..SIDES => {
            [way, (way + 1) % 4].into_iter().for_each(|corner| corners[corner][1 - way % 2] += cells * pitch)
        }
        _ if way + 1 < WAYS => corners[(way - SIDES) / 2][way % 2] += cells * pitch,
        _ => frame.shares = frame.shares.map(|share| (share + cells).min(1.0)),
    }
    frame
}
