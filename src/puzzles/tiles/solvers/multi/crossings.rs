//! A bound for each axis without a table.
//!
//! A vertical move carries at most one tile over each border between two rows, and all of them the same
//! way. So there are at least as many moves that push tiles down as tiles that must go down over any one
//! border, and likewise up. Columns are the same.

use super::{affordable, alternating};
use crate::tiles::solvers::iteration::{Axis, Bound, Grid};
use crate::tiles::{Metric, Shape};

pub struct Crossings;

/// For one axis, how many tiles must still cross the border after each line. At most 128 can.
#[derive(Clone, Copy, Default)]
pub struct Traffic {
    forward: [u8; Shape::MAX_SIDE],
    backward: [u8; Shape::MAX_SIDE],
}

impl Traffic {
    fn moves(&self) -> u32 {
        let busiest = |counts: &[u8; Shape::MAX_SIDE]| u32::from(counts.iter().copied().fold(0, u8::max));
        busiest(&self.forward) + busiest(&self.backward)
    }
}

impl Bound for Crossings {
    const METRIC: Metric = Metric::Multi;

    type Memo = [Traffic; 2];

    fn start(&self, grid: &Grid) -> ([Traffic; 2], u32) {
        let traffic = Axis::BOTH.map(|axis| {
            let mut traffic = Traffic::default();
            for (cell, home) in grid.tiles() {
                let (line, home) = (axis.line(cell) as usize, axis.line(home) as usize);
                (line..home).for_each(|border| traffic.forward[border] += 1);
                (home..line).for_each(|border| traffic.backward[border] += 1);
            }
            traffic
        });
        (traffic, alternating(traffic.each_ref().map(Traffic::moves)))
    }

    fn step(&self, traffic: &mut [Traffic; 2], grid: &Grid, axis: Axis, from: u8, to: u8) {
        let Traffic { forward, backward } = &mut traffic[axis as usize];
        let [was, is, home] = [to, from, grid.home(to)].map(|cell| axis.line(cell) as usize);
        let border = was.min(is);
        let waiting = if home > border { &mut forward[border] } else { &mut backward[border] };
        *waiting = if is.abs_diff(home) < was.abs_diff(home) { *waiting - 1 } else { *waiting + 1 };
    }

    fn allows(&self, traffic: &mut [Traffic; 2], axis: Axis, _: u8, left: u32) -> bool {
        affordable(traffic.each_ref().map(Traffic::moves), axis, left)
    }
}
