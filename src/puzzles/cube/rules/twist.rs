//! Any one move that a hand makes: a face turn, a slice turn or a wide turn.

use super::wide::WideTurn;
use crate::cube::{Face, SliceTurn, Turn};
use crate::family::Coded;
use crate::puzzles::Move;

/// Numbered in threes, by clockwise quarters: the six faces, then the three slices, then the six wide turns.
/// Faces are named by their place in space, whichever centres have come there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Twist(u8);

/// Which of the three layers parallel to a face turn, nearest first.
pub type Layers = [bool; 3];

pub const OUTER: Layers = [true, false, false];
pub const WIDE: Layers = [true, true, false];
pub const SLICE: Layers = [false, true, false];

const FIRST_SLICE: u8 = 18;
const FIRST_WIDE: u8 = 27;
/// The faces that M, E and S turn like.
const FOLLOWED: [Face; 3] = [Face::L, Face::D, Face::F];

impl Twist {
    pub const COUNT: usize = 45;

    pub fn all() -> impl Iterator<Item = Twist> {
        (0..Twist::COUNT as u8).map(Twist)
    }

    /// `None` for another puzzle's move.
    pub fn of(step: Move) -> Option<Twist> {
        let slice = |slice: SliceTurn| {
            let place = FOLLOWED.iter().position(|&face| face == slice.followed().face())? as u8;
            Some(Twist(FIRST_SLICE + 3 * place + slice.followed().quarters() - 1))
        };
        let wide = |wide: WideTurn| Twist(FIRST_WIDE + wide.outer().index() as u8);
        step.turn().map(Twist::from).or(step.wide().map(wide)).or_else(|| slice(step.slice()?))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The face turn that goes the same way.
    pub fn followed(self) -> Turn {
        match self.layers() {
            OUTER => Turn::ALL[self.index()],
            SLICE => Turn::new(FOLLOWED[(self.0 - FIRST_SLICE) as usize / 3], self.quarters()),
            _ => Turn::ALL[(self.0 - FIRST_WIDE) as usize],
        }
    }

    pub fn layers(self) -> Layers {
        match self.0 {
            ..FIRST_SLICE => OUTER,
            FIRST_SLICE..FIRST_WIDE => SLICE,
            _ => WIDE,
        }
    }

    pub const fn quarters(self) -> u8 {
        self.0 % 3 + 1
    }

    /// The same layers, turned by 1, 2 or 3 quarters.
    pub const fn by(self, quarters: u8) -> Twist {
        Twist(self.0 / 3 * 3 + quarters - 1)
    }

    pub const fn inverse(self) -> Twist {
        self.by(4 - self.quarters())
    }

    pub const fn is_of_top_face(self) -> bool {
        self.0 < 3
    }

    /// `is_short` chooses `r` over `Rw`.
    pub fn named(self, is_short: bool) -> Move {
        match self.layers() {
            OUTER => self.followed().into(),
            SLICE => SliceTurn::beside(self.followed()).into(),
            _ => WideTurn::new(self.followed()).written_short(is_short).into(),
        }
    }
}

impl From<Turn> for Twist {
    fn from(turn: Turn) -> Twist {
        Twist(turn.index() as u8)
    }
}

impl Coded for Twist {
    fn code(self) -> u8 {
        self.0
    }

    fn from_code(code: u8) -> Option<Twist> {
        (usize::from(code) < Twist::COUNT).then_some(Twist(code))
    }
}
