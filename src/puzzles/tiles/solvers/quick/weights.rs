//! What each feature of a board costs in the beam's score, in steps. Tuned on random boards.
//!
//! The wanted tile is the first in the finishing order that is not home.

use crate::tiles::Shape;

pub struct Weights {
    /// A tile's squared distance from home. Far tiles travel while there is still disorder to use.
    pub squared: f32,
    /// A rebate on a tile's last step, so that tiles already home are not afraid to make way.
    pub last_step: f32,
    /// Two tiles in their home line in the wrong order.
    pub conflict: f32,
    /// How much more tiles count at the far end from the goal's blank, as a natural logarithm.
    pub slope: f32,
    /// Each tile from the wanted one on, in the finishing order.
    pub backlog: f32,
    /// The blank's distance from the wanted tile, and from that tile's home.
    pub fetch: f32,
    pub deliver: f32,
    /// The share of a cell's mean price that the blank pays for being there, on a fully shuffled board.
    /// Without it the blank hides in a corner, where tiles are dearest, and never crosses a big board.
    pub rent: f32,
}

impl Weights {
    pub fn for_shape(shape: Shape) -> Weights {
        // The longer the board, the more it costs to come back for a corner left unfinished.
        let slope = shape.rows().max(shape.cols()).max(10) as f32 / 10.0;
        Weights {
            squared: 0.4,
            last_step: 0.78,
            conflict: 2.8,
            slope,
            backlog: 0.7,
            fetch: 1.2,
            deliver: 0.6,
            rent: 0.5,
        }
    }
}
