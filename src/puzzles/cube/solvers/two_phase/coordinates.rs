//! Coordinates: each numbers one aspect of a cube, and is 0 on the solved cube.
//!
//! ```text
//! phase one   TWIST         3^7    =  2,187   of seven corners; the eighth follows
//!             FLIP          2^11   =  2,048   of eleven edges; the twelfth follows
//!             SLICE         12C4   =    495   which slots hold FR, FL, BL and BR
//! phase two   CORNERS       8!     = 40,320   the order of the corners
//!             EDGES         8!     = 40,320   the order of the U and D edges
//!             SLICE_ORDER   4!     =     24   the order of the slice's edges
//!             LAYERS        8C4    =     70   which slots hold the U corners
//! ```
//!
//! A cube is in the subgroup exactly when the first three are 0. `EDGES` and `SLICE_ORDER` exist only there.

use super::turn_set::TurnSet;
use crate::cube::{Cube, Cubie};

/// The slice's edges, and their slots, are numbered from here.
const FIRST_SLICE_EDGE: usize = 8;

pub struct Coordinate {
    pub size: usize,
    /// The turns under which the next value depends on this value alone.
    pub turns: TurnSet,
    pub read: fn(&Cube) -> u16,
    /// Gives the solved cube this value. The result may have the wrong parity, which no coordinate sees.
    write: fn(&mut Cube, usize),
}

impl Coordinate {
    /// A cube with this value, otherwise as near to solved as can be.
    pub fn example(&self, value: usize) -> Cube {
        let mut cube = Cube::SOLVED;
        (self.write)(&mut cube, value);
        cube
    }
}

pub const TWIST: Coordinate = Coordinate {
    size: 2187,
    turns: TurnSet::ALL,
    read: |cube| orientations(&cube.corners, 3),
    write: |cube, value| orient(&mut cube.corners, 3, value),
};

pub const FLIP: Coordinate = Coordinate {
    size: 2048,
    turns: TurnSet::ALL,
    read: |cube| orientations(&cube.edges, 2),
    write: |cube, value| orient(&mut cube.edges, 2, value),
};

pub const SLICE: Coordinate = Coordinate {
    size: 495,
    turns: TurnSet::ALL,
    read: |cube| places_of_last_four(&cube.edges),
    write: |cube, value| place_last_four(&mut cube.edges, value),
};

pub const CORNERS: Coordinate = Coordinate {
    size: 40_320,
    turns: TurnSet::ALL,
    read: |cube| order(&cube.corners),
    write: |cube, value| reorder(&mut cube.corners, value),
};

pub const EDGES: Coordinate = Coordinate {
    size: 40_320,
    turns: TurnSet::SUBGROUP,
    read: |cube| order(&cube.edges[..FIRST_SLICE_EDGE]),
    write: |cube, value| reorder(&mut cube.edges[..FIRST_SLICE_EDGE], value),
};

pub const SLICE_ORDER: Coordinate = Coordinate {
    size: 24,
    turns: TurnSet::SUBGROUP,
    read: |cube| order(&cube.edges[FIRST_SLICE_EDGE..]),
    write: |cube, value| reorder(&mut cube.edges[FIRST_SLICE_EDGE..], value),
};

pub const LAYERS: Coordinate = Coordinate {
    size: 70,
    turns: TurnSet::SUBGROUP,
    read: |cube| places_of_last_four(&cube.corners),
    write: |cube, value| place_last_four(&mut cube.corners, value),
};

/// The orientations of all slots but the first, as digits in base `sides`.
fn orientations(cubies: &[Cubie], sides: u16) -> u16 {
    cubies[1..].iter().fold(0, |value, cubie| value * sides + u16::from(cubie.orientation))
}

fn orient(cubies: &mut [Cubie], sides: u8, mut value: usize) {
    for cubie in cubies[1..].iter_mut().rev() {
        cubie.orientation = (value % usize::from(sides)) as u8;
        value /= usize::from(sides);
    }
    let others: u8 = cubies[1..].iter().map(|cubie| cubie.orientation).sum();
    cubies[0].orientation = (sides - others % sides) % sides;
}

/// `CHOOSE[n][k]` is the number of ways to choose `k` things of `n`.
const CHOOSE: [[u16; 6]; 12] = {
    let mut choose = [[1, 0, 0, 0, 0, 0]; 12];
    let mut cell = 5;
    while cell < 12 * 5 {
        let (n, k) = (cell / 5, cell % 5 + 1);
        choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
        cell += 1;
    }
    choose
};

/// Which slots, counted from the end, hold the four last pieces, in the combinatorial number system.
fn places_of_last_four(cubies: &[Cubie]) -> u16 {
    let (mut value, mut seen) = (0, 0);
    for (place, cubie) in cubies.iter().rev().enumerate() {
        let is_one = usize::from(cubie.piece) >= cubies.len() - 4;
        value += u16::from(is_one) * CHOOSE[place][seen + 1];
        seen += usize::from(is_one);
    }
    value
}

fn place_last_four(cubies: &mut [Cubie], mut value: usize) {
    let (count, mut left) = (cubies.len(), 4);
    for slot in 0..count {
        let skipped = usize::from(CHOOSE[count - 1 - slot][left]);
        if left > 0 && value >= skipped {
            cubies[slot..=count - left].rotate_right(1);
            value -= skipped;
            left -= 1;
        }
    }
}

/// The rank of the pieces' order among all orders, as in a dictionary.
fn order(cubies: &[Cubie]) -> u16 {
    let mut unseen = cubies.iter().fold(0_u32, |pieces, cubie| pieces | 1 << cubie.piece);
    cubies.iter().fold(0, |value, cubie| {
        let (choices, piece) = (unseen.count_ones(), 1 << cubie.piece);
        unseen -= piece;
        value * choices + (unseen & (piece - 1)).count_ones()
    }) as u16
}

fn reorder(cubies: &mut [Cubie], mut value: usize) {
    let mut orders: usize = (1..=cubies.len()).product();
    for slot in 0..cubies.len() {
        orders /= cubies.len() - slot;
        cubies[slot..=slot + value / orders].rotate_right(1);
        value %= orders;
    }
}
