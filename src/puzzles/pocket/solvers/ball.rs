//! Positions as numbers, and the distances of those near the goal. Both take a few milliseconds, so they are made
//! on first use and never stored.

use std::sync::LazyLock;

use super::TURNS;
use crate::cube::rules::metric::TurnMetric;
use crate::cube::{Cube, Cubie, Turn};
use crate::pocket::rules::corners::Corners;

/// Every slot but the anchor.
const SLOTS: [usize; 7] = [0, 1, 2, 3, 4, 5, 7];
const ORDERS: usize = 5040;
const TWISTS: usize = 729;
pub const POSITIONS: usize = ORDERS * TWISTS;

/// The rank of the pieces' order, and the twists of six slots in base 3. The seventh follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    order: u16,
    twist: u16,
}

impl Position {
    pub const SOLVED: Position = Position { order: 0, twist: 0 };

    pub fn of(Corners(cube): Corners) -> Position {
        let cubies = SLOTS.map(|slot| cube.corners[slot]);
        let digit = |rank: u16, at: usize| {
            let smaller = cubies[at + 1..].iter().filter(|later| later.piece < cubies[at].piece).count();
            rank * (7 - at as u16) + smaller as u16
        };
        let twist = cubies[..6].iter().fold(0, |twist, cubie| 3 * twist + u16::from(cubie.orientation));
        Position { order: (0..6).fold(0, digit), twist }
    }

    #[cfg(not(target_feature = "atomics"))]
    pub fn at(index: usize) -> Position {
        Position { order: (index / TWISTS) as u16, twist: (index % TWISTS) as u16 }
    }

    pub fn index(self) -> usize {
        usize::from(self.order) * TWISTS + usize::from(self.twist)
    }
}

/// Where each of [`TURNS`] takes each order, and each twist.
pub struct Turning {
    orders: Vec<[u16; 9]>,
    twists: Vec<[u16; 9]>,
}

pub static TURNING: LazyLock<Turning> = LazyLock::new(|| Turning {
    orders: turned(ORDERS, |position| position.order),
    twists: turned(TWISTS, |position| position.twist),
});

/// Each value of a coordinate is visited through the first cube that has it.
fn turned(count: usize, coordinate: fn(Position) -> u16) -> Vec<[u16; 9]> {
    let (mut table, mut seen) = (vec![[0; 9]; count], vec![false; count]);
    let mut waiting: Vec<(usize, [Cubie; 8])> = vec![(0, Cube::SOLVED.corners)];
    seen[0] = true;
    while let Some((from, corners)) = waiting.pop() {
        for quarter in [0, 3, 6] {
            let next = Corners(Corners::new(corners).0 * TURNS[quarter]);
            let to = coordinate(Position::of(next));
            table[from][quarter] = to;
            if !std::mem::replace(&mut seen[usize::from(to)], true) {
                waiting.push((to.into(), next.0.corners));
            }
        }
    }
    for turn in [1, 2, 4, 5, 7, 8] {
        for from in 0..count {
            table[from][turn] = table[usize::from(table[from][turn - 1])][turn / 3 * 3];
        }
    }
    table
}

impl Turning {
    pub fn after(&self, Position { order, twist }: Position, turn: Turn) -> Position {
        Position {
            order: self.orders[usize::from(order)][turn.index()],
            twist: self.twists[usize::from(twist)][turn.index()],
        }
    }
}

/// The positions within some moves of the goal: 62,360 within 6 face turns, or 159,120 within 8 quarter turns. A search
/// from a random cube meets it after about three moves.
pub struct Ball {
    radius: u8,
    /// How far inside each position is, so that the rest can stay zero: 1 at the rim.
    depths: Vec<u8>,
}

impl Ball {
    pub fn of(metric: TurnMetric) -> &'static Ball {
        static FACE: LazyLock<Ball> = LazyLock::new(|| Ball::new(TurnMetric::Face, 6));
        static QUARTER: LazyLock<Ball> = LazyLock::new(|| Ball::new(TurnMetric::Quarter, 8));
        if metric == TurnMetric::Quarter { &QUARTER } else { &FACE }
    }

    pub fn new(metric: TurnMetric, radius: u8) -> Ball {
        let steps: Vec<Turn> = TURNS.iter().copied().filter(|&turn| metric.length(&[turn]) == 1).collect();
        let (mut depths, mut rim, turning) = (vec![0; POSITIONS], vec![Position::SOLVED], &*TURNING);
        depths[0] = radius + 1;
        for depth in (1..=radius).rev() {
            for position in std::mem::take(&mut rim) {
                for next in steps.iter().map(|&turn| turning.after(position, turn)) {
                    if depths[next.index()] == 0 {
                        depths[next.index()] = depth;
                        rim.push(next);
                    }
                }
            }
        }
        Ball { radius, depths }
    }

    /// The distance of the position with this index, or one more than the radius if it is further.
    pub fn at_least(&self, index: usize) -> u32 {
        (self.radius + 1 - self.depths[index]).into()
    }
}
