//! Bringing a whole list of keys into another row.
//!
//! To find the keys of a row that some moves take into a ball, the corners alone say which stored row those moves
//! lead to. Every key there is then brought back by the same symmetry and the same moves.

use super::ball::List;
use super::coset::{ENCODER, View};
use super::packed::{Corners, Edges, Packed};
use super::rows::Class;
use crate::cube::Cube;

/// A cube that cosets are multiplied by, on their way into a ball.
#[derive(Clone, Copy)]
pub struct Way {
    pub there: Packed,
    pub back: Packed,
}

impl Way {
    pub fn new(cube: Cube) -> Way {
        Way { there: cube.into(), back: cube.inverse().into() }
    }

    /// What this way brings into the row of `representative`, out of the ball's `lists`.
    #[inline(always)]
    pub fn source(&self, representative: Corners, lists: impl Fn(u16) -> List) -> Source {
        self.source_in(ENCODER.class(representative * self.there.corners), lists)
    }

    /// The same, given the class that it leads to.
    #[inline(always)]
    pub fn source_in(&self, class: Class, lists: impl Fn(u16) -> List) -> Source {
        let view = &ENCODER.views[usize::from(class.inverse_symmetry)];
        Source { list: lists(class.row), view, slots: view.slots * self.back.edges }
    }
}

/// Stored keys, and how they look from another row.
#[derive(Clone, Copy)]
pub struct Source {
    pub list: List,
    /// Changes their labels.
    pub view: &'static View,
    /// Then moves and flips them.
    pub slots: Edges,
}
