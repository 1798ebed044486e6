//! The eighteen turns of a face together with the slice behind it. They carry four centres, as slice turns do.

use std::fmt;

use crate::cube::Turn;

/// A turn of two layers, written `Rw` or, for short, `r`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct WideTurn {
    outer: Turn,
    is_short: bool,
}

impl WideTurn {
    /// The one whose face makes this turn.
    pub const fn new(outer: Turn) -> WideTurn {
        WideTurn { outer, is_short: false }
    }

    /// The turn of its face alone.
    pub const fn outer(self) -> Turn {
        self.outer
    }

    pub const fn inverse(self) -> WideTurn {
        WideTurn { outer: self.outer.inverse(), ..self }
    }

    pub(crate) const fn written_short(self, is_short: bool) -> WideTurn {
        WideTurn { is_short, ..self }
    }

    pub(crate) const fn is_short(self) -> bool {
        self.is_short
    }
}

impl fmt::Display for WideTurn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (letter, amount) = (self.outer.face().letter(), &self.outer.to_string()[1..]);
        match self.is_short {
            true => write!(f, "{}{amount}", letter.to_ascii_lowercase()),
            false => write!(f, "{letter}w{amount}"),
        }
    }
}

impl fmt::Debug for WideTurn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
