//! The nine turns of a middle slice. They carry four centres, so the cube is held another way afterwards.

use std::fmt;

use super::metric::in_slices;
use crate::cube::{Face, Turn};
use crate::puzzles::Move;

/// The face that M, E and S each turn like, by axis.
const FOLLOWED: [(Face, char); 3] = [(Face::D, 'E'), (Face::L, 'M'), (Face::F, 'S')];

/// A turn of the layer between two faces, written `M`, `E2` or `S'`. M follows L, E follows D, and S follows F.
///
/// ```
/// use fewest::cube::{Face, SliceTurn, Turn};
///
/// assert_eq!(SliceTurn::beside(Turn::new(Face::R, 1)).to_string(), "M'");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SliceTurn(Turn);

impl SliceTurn {
    /// The slice next to the turn's face, going the same way.
    pub fn beside(turn: Turn) -> SliceTurn {
        let (face, _) = FOLLOWED[turn.face().axis()];
        SliceTurn(if face == turn.face() { turn } else { Turn::new(face, turn.inverse().quarters()) })
    }

    /// The turn of L, D or F that goes the same way.
    pub const fn followed(self) -> Turn {
        self.0
    }

    pub const fn inverse(self) -> SliceTurn {
        SliceTurn(self.0.inverse())
    }

    pub(crate) fn letter(self) -> char {
        FOLLOWED[self.0.face().axis()].1
    }
}

impl fmt::Display for SliceTurn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter(), &self.0.to_string()[1..])
    }
}

impl fmt::Debug for SliceTurn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Turns that keep the centres still, as a person makes them: two that move only a slice become its turn, and each
/// later one is named by where its face then is.
pub fn with_slice_turns(turns: &[Turn]) -> Vec<Move> {
    let mut places = Face::ALL;
    let name = |together: &[Turn]| {
        let turn = Turn::new(places[together[0].face() as usize], together[0].quarters());
        if together.len() == 1 {
            return turn.into();
        }
        // The faces stay in the hand, so the slice goes the other way.
        for _ in 0..turn.inverse().quarters() {
            places = places.map(|place| place.turned_about(turn.face()));
        }
        SliceTurn::beside(turn.inverse()).into()
    };
    in_slices(turns).map(name).collect()
}
