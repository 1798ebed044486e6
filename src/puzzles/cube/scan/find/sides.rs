//! Where a sticker ends, on each of its four sides.

use std::array;

use super::colour::{brightness, distance};
use super::lattice::{Cell, Lattice};
use super::pyramid::{Colour, Level};

/// How far off a lattice may be, in cells: when guessed from one patch, while it is fitted, and afterwards.
pub const GUESSED: f32 = 0.25;
pub const ROUGH: f32 = 0.2;
pub const SETTLED: f32 = 0.07;

/// Colours are read outwards from the cell's middle, starting this far from it, in cells.
const START: f32 = 0.14;
const STEP: f32 = 0.04;
const STEPS: usize = 17;
/// Each is the mean of these places along the side, which brings a faint seam out of noise.
const ALONG: [f32; 4] = [-0.21, -0.07, 0.07, 0.21];
/// The places towards one end.
const END: [f32; 4] = [0.12, 0.16, 0.2, 0.24];
/// Noise is measured over this many steps before a side.
const CALM: usize = 3;
/// The axis and sign of the left, right, top and bottom.
const WAYS: [(usize, i32); 4] = [(0, -1), (0, 1), (1, -1), (1, 1)];
/// Under this share of its brightness, no change parts a sticker from its neighbour.
const MERGED: f32 = 0.07;

#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub cell: Cell,
    /// 0 for the left or right side, 1 for the top or bottom.
    pub axis: usize,
    /// -1 for the left or top, else 1.
    pub sign: i32,
    /// From the cell's middle to where the colour changes.
    pub reach: f32,
    /// From 0, where the change is lost in noise, to 1.
    pub clarity: f32,
    /// Whether the sticker's colour goes on, with a faint seam at most.
    pub is_merged: bool,
}

impl Side {
    /// From 0 to 1: how plainly the side is where the lattice has it.
    pub fn support(&self, lattice: &Lattice) -> f32 {
        let miss = (self.reach - lattice.reach).abs();
        self.clarity * ((0.13 - miss) / 0.08).clamp(0.0, 1.0)
    }

    /// Whether it lies between two stickers of one colour, which on a stickerless cube may show no seam.
    pub fn is_hidden(&self, lattice: &Lattice) -> bool {
        self.is_merged && lattice.has(self.beyond())
    }

    /// The cell on its other side.
    pub fn beyond(&self) -> Cell {
        let mut cell = self.cell;
        cell[self.axis] += self.sign;
        cell
    }
}

/// Left, right, top and bottom. `doubt` is how far off the lattice may be, in cells.
pub fn sides(level: &Level, lattice: &Lattice, cell: Cell, doubt: f32) -> [Side; 4] {
    WAYS.map(|way| side(level, lattice, cell, way, ALONG, doubt))
}

/// The support that each side has at the worse of its ends. A digit or a curve may pass for a side, but not at both.
pub fn straightness(level: &Level, lattice: &Lattice, cell: Cell) -> [f32; 4] {
    WAYS.map(|way| {
        let end = |sign: f32| {
            side(level, lattice, cell, way, END.map(|along| sign * along), SETTLED).support(lattice)
        };
        end(-1.0).min(end(1.0))
    })
}

/// The colours on the way out of a cell, each the mean of four places along its side.
fn profile(
    level: &Level,
    lattice: &Lattice,
    cell: Cell,
    (axis, sign): (usize, i32),
    along: [f32; 4],
) -> [Colour; STEPS] {
    let point = |out: f32, along: f32| {
        let mut place = lattice.middle(cell);
        place[axis] += sign as f32 * out;
        place[1 - axis] += along;
        lattice.at(place)
    };
    // Over so short a way, perspective leaves the steps equal.
    let rays = along.map(|along| {
        let (first, side) = (point(START, along), point(0.5, along));
        (first, [0, 1].map(|axis| (side[axis] - first[axis]) * (STEP / (0.5 - START))))
    });
    array::from_fn(|step| {
        level.mean(rays.map(|(first, way)| [0, 1].map(|axis| first[axis] + way[axis] * step as f32)))
    })
}

/// Of the peaks of change on the way out, the one that is clear, strong, early, and near where the lattice has the side.
fn side(
    level: &Level,
    lattice: &Lattice,
    cell: Cell,
    (axis, sign): (usize, i32),
    along: [f32; 4],
    doubt: f32,
) -> Side {
    let colours = profile(level, lattice, cell, (axis, sign), along);
    let changes: [f32; STEPS - 2] = array::from_fn(|step| distance(colours[step], colours[step + 2]));

    let greatest = changes.iter().fold(0.0, |most, &change| if change > most { change } else { most });
    let is_merged = greatest < MERGED * brightness(colours[0]);
    let mut best = (0.0, Side { cell, axis, sign, reach: lattice.reach, clarity: 0.0, is_merged });
    let mut unexplained = 1.0;
    for step in 1..STEPS - 3 {
        let [before, peak, after] = [changes[step - 1], changes[step], changes[step + 1]];
        if peak <= before || peak < after {
            continue;
        }
        let vertex = 0.5 * (before - after) / (before - 2.0 * peak + after);
        let reach = START + STEP * (step as f32 + 1.0 + vertex);
        // A logo stirs up the middle, but leaves a calm stretch before the side.
        let inside = &changes[..step.saturating_sub(2).max(1)];
        let inside = &inside[inside.len().saturating_sub(CALM)..];
        // Rounding adds a level of noise, and JPEG rings beside a strong edge.
        let noise = inside.iter().sum::<f32>() / inside.len() as f32 + 1.0 + 0.02 * greatest;
        let clarity = ((peak / noise - 1.3) / 2.0).clamp(0.0, 1.0);
        let nearness = 1.0 / (1.0 + ((reach - lattice.reach) / doubt).powi(2));
        let merit = clarity * (peak / greatest).sqrt().sqrt() * unexplained * nearness;
        if merit > best.0 {
            best = (merit, Side { reach, clarity, ..best.1 });
        }
        // A later change may be the border's far side.
        unexplained *= 1.0 - 0.5 * clarity;
    }
    best.1
}
