//! Says in a sentence why stickers are not a real 2×2×2.

use super::say;
use super::stickers::{Stickers, of_slot};
use crate::cube::Face;
use crate::cube::rules::flaw::{ColourNames, Flaw, piece_name};
use crate::cube::rules::say as cube_say;
use crate::cube::rules::stickers::CORNER_STICKERS;
use crate::cube::rules::stickers::{Scheme, schemes};
use crate::message::{List, Message};

/// A slot that holds no real corner, or the one that an earlier slot holds.
type Misfit = (usize, Option<usize>);

impl Stickers {
    /// The corners are judged by the colour scheme that most of them fit.
    pub(super) fn flaw(&self, names: &ColourNames) -> Flaw {
        let misfits = self.fewest_misfits();
        let first = misfits.iter().min_by_key(|(_, twin)| twin.is_some());
        let first = first.map(|&misfit| self.describe(misfit, names));
        if let Some(message) = self.miscount(names).into_iter().chain(first).reduce(Message::then) {
            let is_marked =
                |slot: &usize| misfits.iter().any(|&(own, twin)| own == *slot || twin == Some(*slot));
            let mut marks: Vec<usize> = (0..8).filter(is_marked).flat_map(of_slot).collect();
            marks.sort_unstable();
            return Flaw { message, marks, incomplete: false };
        }
        let incomplete = self.filled().is_some();
        let message = if incomplete {
            cube_say::unfinished(self.unpainted().len())
        } else {
            cube_say::cannot_be_finished()
        };
        Flaw { message, marks: Vec::new(), incomplete }
    }

    pub(crate) fn fewest_misfits(&self) -> Vec<Misfit> {
        schemes().map(|scheme| self.misfits(scheme)).min_by_key(Vec::len).unwrap_or_default()
    }

    fn misfits(&self, scheme: Scheme) -> Vec<Misfit> {
        let mut slot_of_piece = [None; 8];
        let misfit = |(slot, options): (usize, &Vec<crate::cube::Cubie>)| match options[..] {
            [] => Some((slot, None)),
            [only] => slot_of_piece[only.piece as usize].replace(slot).map(|twin| (slot, Some(twin))),
            _ => None,
        };
        self.options(scheme).iter().enumerate().filter_map(misfit).collect()
    }

    fn describe(&self, (slot, twin): Misfit, names: &ColourNames) -> Message {
        let colours: Vec<Face> = self.corner(slot).into_iter().flatten().collect();
        let named = List::and(colours.iter().map(|&colour| cube_say::colour(names[colour as usize])));
        let name = |slot: usize| piece_name(CORNER_STICKERS[slot][0]);
        match twin {
            Some(twin) => cube_say::repeated_piece(name(twin), name(slot), named),
            None if (1..colours.len()).any(|at| colours[..at].contains(&colours[at])) => {
                cube_say::colour_twice(name(slot), named)
            }
            None => say::no_such_corner(name(slot), named),
        }
    }

    fn miscount(&self, names: &ColourNames) -> Option<Message> {
        let fewest = if self.0.contains(&None) { 0 } else { 4 };
        let wrong = self.counts().into_iter().zip(names).filter(|(count, _)| !(fewest..=4).contains(count));
        let wrong =
            Vec::from_iter(wrong.map(|(count, name)| cube_say::colour_count(cube_say::colour(name), count)));
        (!wrong.is_empty()).then(|| say::miscount(List::and(wrong)))
    }
}
