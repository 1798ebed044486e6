//! Where a sticker ends, on each of its four sides.

use std::array;

use super::colour::{brightness, distance};
use super::lattice::{Cell, Lattice};
use super::pyramid::{Colour, Level};

/// Colours are read outwards from the cell's middle, starting this far from it, in cells.
const START: f32 = 0.14;
const STEP: f32 = 0.04;
const STEPS: usize = 17;
/// Each is the mean of these places along the side, which brings a faint seam out of noise.
const ALONG: [f32; 4] = [-0.21, -0.07, 0.07, 0.21];
/// The sticker ends at the first change that is this share of the greatest: a border's far side may be the greater.
const FIRST_CHANGE: f32 = 0.3;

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
    /// The change as a share of the sticker's brightness.
    pub contrast: f32,
}

impl Side {
    /// From 0 to 1: how plainly the side is where the lattice has it.
    pub fn support(&self, lattice: &Lattice) -> f32 {
        let miss = (self.reach - lattice.reach).abs();
        self.clarity * ((0.13 - miss) / 0.08).clamp(0.0, 1.0)
    }

    /// The cell on its other side.
    pub fn beyond(&self) -> Cell {
        let mut cell = self.cell;
        cell[self.axis] += self.sign;
        cell
    }
}

pub fn sides(level: &Level, lattice: &Lattice, cell: Cell) -> [Side; 4] {
    [(0, -1), (0, 1), (1, -1), (1, 1)].map(|(axis, sign)| side(level, lattice, cell, axis, sign))
}

fn side(level: &Level, lattice: &Lattice, cell: Cell, axis: usize, sign: i32) -> Side {
    let point = |out: f32, along: f32| {
        let mut place = lattice.middle(cell);
        place[axis] += sign as f32 * out;
        place[1 - axis] += along;
        lattice.at(place)
    };
    // Over so short a way, perspective leaves the steps equal.
    let rays = ALONG.map(|along| {
        let (first, side) = (point(START, along), point(0.5, along));
        (first, [0, 1].map(|axis| (side[axis] - first[axis]) * (STEP / (0.5 - START))))
    });
    let colours: [Colour; STEPS] = array::from_fn(|step| {
        level.mean(rays.map(|(first, way)| [0, 1].map(|axis| first[axis] + way[axis] * step as f32)))
    });
    let changes: [f32; STEPS - 2] = array::from_fn(|step| distance(colours[step], colours[step + 2]));

    let greatest =
        changes[1..STEPS - 3].iter().fold(0.0, |most, &change| if change > most { change } else { most });
    let is_end = |&step: &usize| {
        changes[step] >= FIRST_CHANGE * greatest
            && changes[step] > changes[step - 1]
            && changes[step] >= changes[step + 1]
    };
    let Some(step) = (1..STEPS - 3).find(is_end) else {
        return Side { cell, axis, sign, reach: lattice.reach, clarity: 0.0, contrast: 0.0 };
    };
    let [before, peak, after] = [changes[step - 1], changes[step], changes[step + 1]];
    let vertex = 0.5 * (before - after) / (before - 2.0 * peak + after);
    let inside = &changes[..step.saturating_sub(2).max(1)];
    let noise = inside.iter().sum::<f32>() / inside.len() as f32;
    Side {
        cell,
        axis,
        sign,
        reach: START + STEP * (step as f32 + 1.0 + vertex),
        clarity: ((peak / (noise + 1.0) - 1.3) / 2.0).clamp(0.0, 1.0),
        contrast: peak / brightness(colours[0]),
    }
}
