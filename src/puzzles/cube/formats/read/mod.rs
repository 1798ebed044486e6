//! The recognisers of a cube's forms: stickers, labelled faces, Reid's notation and moves.

mod beside;
mod details;
mod doubts;
mod events;
mod faces;
mod fields;
mod languages;
mod moves;
mod nets;
mod orders;
mod reid;
pub(crate) mod say;
mod stickers;
mod symbols;
mod titles;

pub(crate) use events::check_event;
pub(crate) use languages::{colour_words, in_squares};
pub(crate) use moves::{played, scrambled, sequence};
pub(crate) use stickers::{bare, has_odd_symbols};
#[cfg(feature = "cli")]
pub(crate) use stickers::{count_stickers, has_repeats};

use crate::cube::Stickers;
use crate::cube::rules::assembly::Assembly;
use crate::cube::rules::stickers::{Rotation, rotations};
use crate::text::arbiter::{self, Covers, Fit, Sense, arbitrate};
use crate::text::outline::Part;
use crate::text::{Outcome, TextError, Unread};

type Claim<'a> = arbiter::Claim<'a, Entered>;

/// A cube as a text gave it.
#[derive(Clone, Debug)]
pub(crate) struct Entered {
    pub stickers: Stickers,
    /// The text's symbols for the colours of U, R, F, D, L and B.
    pub symbols: Option<[char; 6]>,
    /// For a scramble, how it leaves the cube in the hand.
    pub rotation: Option<Rotation>,
    /// Whether the answer belongs in the colour net's notation.
    pub is_colour_net: bool,
    /// A seventh symbol. Its sticker is left unpainted.
    pub slip: Option<TextError>,
}

impl From<Stickers> for Entered {
    fn from(stickers: Stickers) -> Entered {
        Entered { stickers, symbols: None, rotation: None, is_colour_net: false, slip: None }
    }
}

impl Entered {
    /// The stickers, turned if need be so that their centres are where `other` has them.
    pub fn held_like(&self, other: &Entered) -> Stickers {
        let fits =
            |turn: &Rotation| match (self.symbols.zip(other.symbols), self.rotation.zip(other.rotation)) {
                (Some((ours, theirs)), _) => turn.map(|place| theirs[place as usize]) == ours,
                (_, Some((ours, theirs))) => ours.map(|place| turn[place as usize]) == theirs,
                _ => false,
            };
        rotations().find(fits).map_or(self.stickers, |rotation| self.stickers.held(rotation))
    }
}

/// Accounts for an outline as cubes and what is beside them. With `skips_titles` off, a line of words is an error.
pub(crate) fn read<'a>(text: &'a str, outline: &[Part<'a>], skips_titles: bool) -> Covers<'a, Entered> {
    let parts = fields::cut(outline, skips_titles);
    let mut budget = moves::Budget::default();
    arbitrate(&parts, |at| {
        let mut claims = Vec::from_iter(faces::recognise(&parts, at));
        if parts[at].is_data() {
            claims.extend(reid::recognise(&parts, at));
            claims.extend(stickers::recognise(text, &parts, at));
            // A row of stickers also looks like moves, or like a word. It is neither, unless they are whole without it.
            let next = (at + 1..parts.len()).find(|&next| parts[next].is_data());
            let is_whole =
                |next| stickers::recognise(text, &parts, next).iter().any(|claim| claim.fit == Fit::Real);
            if claims.is_empty()
                || claims.iter().all(|claim| claim.fit != Fit::Real) && next.is_some_and(is_whole)
            {
                claims.extend(beside::recognise(&parts, at, skips_titles));
                claims.extend(moves::recognise(&parts, at, &mut budget));
            }
        }
        claims
    })
}

/// A claim that fits as well as its cube does.
fn claim<'a>(parts: std::ops::Range<usize>, outcome: Outcome<Entered>) -> Claim<'a> {
    let fit = match &outcome {
        Ok(found) if Assembly::of(&found.start.stickers).is_some() => Fit::Real,
        Ok(found) => Fit::Flawed(found.start.stickers.unreal_pieces() as u32),
        Err(Unread::Ambiguous { .. }) => Fit::Real,
        Err(Unread::Error(_)) => Fit::Broken,
    };
    Claim::new(parts, fit, Sense::Position(outcome))
}
