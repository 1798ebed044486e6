//! The sizes of a beam, known before any of its memory is reserved.

use std::collections::TryReserveError;

use super::beam::Node;
use super::frame::Frame;
use super::trail::Trail;
use super::windows::Cell;
use crate::tiles::{Direction, Metric, Shape};

#[derive(Clone, Copy)]
pub struct Plan {
    pub shape: Shape,
    pub metric: Metric,
    pub width: usize,
    /// Only solutions with fewer moves than this are wanted.
    pub limit: u32,
}

impl Plan {
    pub const LEAST_WIDTH: usize = 16;

    /// The most steps in one move.
    pub fn reach(self) -> usize {
        match self.metric {
            Metric::Multi => self.shape.rows().max(self.shape.cols()) - 1,
            _ => 1,
        }
    }

    /// A move's slot is its direction × reach + its steps − 1: the order in which moves are tried.
    pub fn slots(self) -> usize {
        4 * self.reach()
    }

    /// The direction and the number of steps of the move in `slot`.
    pub fn move_in(self, slot: u32) -> (Direction, usize) {
        (Direction::ALL[slot as usize / self.reach()], slot as usize % self.reach() + 1)
    }

    /// A bit for each direction that would undo a move, or only make it longer.
    pub fn barred_after(self, way: Direction) -> u8 {
        1 << way.opposite() as u8 | u8::from(self.metric == Metric::Multi) << way as u8
    }

    pub fn children(self) -> usize {
        self.width * self.reach().max(3) + self.slots()
    }

    /// The width that about this many nodes allow, for the layers from `depth` on.
    pub fn width_within(self, nodes: u64, depth: u32) -> usize {
        let children = match self.metric {
            Metric::Multi => (self.shape.rows() + self.shape.cols() - 2) as f32 / 2.0,
            _ => 2.0,
        };
        ((nodes as f32 / children / self.limit.saturating_sub(depth).max(1) as f32) as usize)
            .max(Plan::LEAST_WIDTH)
    }

    /// Places in the memory of recent boards. The shortest cycle has 12 steps, and narrow beams fall
    /// into it unless they remember that many layers; wide ones do better to stay in the cache.
    pub fn seen(self) -> usize {
        (16 * self.width).min(1 << 17).max(2 * self.width).next_power_of_two()
    }

    /// How many layers may pass without a new lowest Manhattan distance.
    pub fn patience(self) -> u32 {
        40 + 2 * (self.shape.rows() + self.shape.cols()) as u32
    }

    pub fn bytes(self) -> u64 {
        let nodes = (self.width + self.children()) as u64 * size_of::<Node>() as u64;
        let scores = self.children() as u64 * size_of::<i32>() as u64;
        let boards = 2 * self.width as u64 * (Frame::places(self.shape) * size_of::<Cell>()) as u64;
        let trail = Trail::bytes(self.width * self.slots(), self.limit as usize);
        nodes + scores + boards + 4 * self.seen() as u64 + trail
    }
}

/// An empty vector that will never have to grow.
pub fn reserved<T>(len: usize) -> Result<Vec<T>, TryReserveError> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(len)?;
    Ok(vector)
}
