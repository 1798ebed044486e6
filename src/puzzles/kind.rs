//! What can be asked of a kind of puzzle, with no puzzle in hand.

use std::rc::Rc;

use super::{Draft, Kind};
use crate::family::{Family, Fault, Notation, Profile};
use crate::reader::{Dialect, Spelling};

impl Kind {
    /// The one to speak of where nothing tells.
    pub(crate) const USUAL: Kind = Kind::ALL[0];

    pub(crate) fn profile(self) -> &'static Profile {
        dispatch!(kind self, F => F::PROFILE)
    }

    pub(crate) fn dialect(self) -> &'static dyn Dialect {
        dispatch!(kind self, F => F::DIALECT)
    }

    pub(crate) fn open_link(self, query: &str) -> Result<Draft, Fault> {
        dispatch!(kind self, F => F::from_link(query).map(Draft::from))
    }

    /// The puzzle of which it is the smaller size, or else itself.
    pub(crate) fn full_size(self) -> Kind {
        Kind::find(|kind| kind.smaller() == Some(self)).unwrap_or(self)
    }

    pub(crate) fn spelling_in_link(self, query: &str) -> Option<Rc<dyn Spelling>> {
        dispatch!(kind self, F => F::spelling_in_link(query))
    }

    pub(crate) fn find(is_it: impl Fn(Kind) -> bool) -> Option<Kind> {
        Kind::ALL.iter().copied().find(|&kind| is_it(kind))
    }
}

impl Notation {
    /// The puzzle whose moves it writes.
    pub fn kind(self) -> Kind {
        Kind::find(|kind| kind.profile().notations.contains(&self)).expect("each notation is some puzzle's")
    }
}
