//! The recognisers of a cube's forms: stickers, labelled faces, Reid's notation and moves.

mod beside;
mod dashes;
mod details;
mod doubts;
pub(crate) mod events;
mod faces;
mod fields;
mod goal_names;
mod languages;
mod moves;
mod nets;
mod orders;
mod painted;
mod reid;
pub(crate) mod say;
mod stickers;
pub(crate) mod symbols;
mod titles;

pub(crate) use dashes::holds_dashed_cube;
pub(crate) use events::check_event;
pub(crate) use faces::labelled_faces;
pub(crate) use fields::cut;
pub(crate) use goal_names::is_name_with_face;
pub(crate) use languages::{colour_words, in_squares, known_colours};
pub(crate) use moves::{lines_of_moves, played, scrambled, sequence};
pub(crate) use nets::column;
pub(crate) use orders::{name as order_name, one_of};
pub(crate) use stickers::primes;
pub(crate) use stickers::{bare, has_odd_symbols};
#[cfg(any(feature = "cli", feature = "wasm-reader"))]
pub(crate) use stickers::{count_stickers, count_with_dashes, has_repeats};

use super::layout::Layout;
use super::notation::NET_COLOURS;
use super::scramble::Scramble;
pub(crate) use super::stages::USUAL_COLOURS;
use crate::cube::rules::assembly::Assembly;
use crate::cube::rules::goal::Goal;
use crate::cube::rules::stickers::{Rotation, rotations};
use crate::cube::{Face, Stickers};
use crate::message::Message;
use crate::text::arbiter::{self, Covers, Fit, Sense, arbitrate};
use crate::text::outline::Part;
use crate::text::{Outcome, TextError, Unread, quoted};
use painted::Painted;

pub(crate) type Claim<'a> = arbiter::Claim<'a, Entered>;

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
    /// For a plain list of stickers, their order.
    pub order: Option<Layout>,
    /// Whether the text gave a 2×2×2, whose stickers are those of the corners.
    pub is_pocket: bool,
    /// If some stickers are dashes. In a start those are unpainted.
    painted: Option<Box<Painted>>,
}

impl From<Stickers> for Entered {
    fn from(stickers: Stickers) -> Entered {
        Entered {
            stickers,
            symbols: None,
            rotation: None,
            is_colour_net: false,
            slip: None,
            order: None,
            is_pocket: false,
            painted: None,
        }
    }
}

impl Entered {
    pub fn scrambled(scramble: &Scramble) -> Entered {
        Entered { rotation: Some(scramble.rotation), ..scramble.applied_to(Stickers::SOLVED).into() }
    }

    /// A remark on each symbol of `text` that was given a colour which it does not name.
    pub fn odd_colours(&self, text: &str) -> Vec<Message> {
        let symbols = self.symbols.filter(|&symbols| known_colours(symbols).is_none());
        let mut remarks = Vec::new();
        let Some((symbols, colours)) = symbols.zip(symbols.and_then(colour_words)) else { return remarks };
        for (symbol, colour) in symbols.into_iter().zip(colours) {
            if languages::colour_of(symbol).is_none() {
                let word = symbols::tokens(text).find(|word| symbols::odd_letter(word) == Some(symbol));
                let name = quoted(word.unwrap_or(&symbol.to_string()));
                remarks.push(say::odd_colour(name, crate::cube::rules::say::colour(colour)));
            }
        }
        remarks
    }

    /// As a goal, turned if need be so that its centres are where `start` has them, and whether it was.
    pub fn goal_of(&self, start: &Entered) -> Result<(Goal, bool), Message> {
        if let Some(painted) = &self.painted {
            return painted.goal(self, start).map(|(goal, is_turned)| (goal.into(), is_turned));
        }
        let turned = self.held_like(start);
        Ok((turned.into(), turned != self.stickers))
    }

    pub fn has_dashes(&self) -> bool {
        self.painted.is_some()
    }

    /// The colours of U, R, F, D, L and B: the text's own, or else those of a cube that began white up and green front.
    pub fn colours(&self) -> [&'static str; 6] {
        let own = self.symbols.or(self.is_colour_net.then_some(NET_COLOURS));
        let is_in_letters = |symbols: &[char; 6]| symbols.iter().all(|&it| Face::from_letter(it).is_some());
        own.and_then(colour_words).unwrap_or_else(|| {
            let home = |place: Face| match own.filter(is_in_letters) {
                Some(letters) => Face::from_letter(letters[place as usize]),
                None => Face::ALL
                    .into_iter()
                    .find(|&face| self.rotation.unwrap_or(Face::ALL)[face as usize] == place),
            };
            Face::ALL.map(|place| USUAL_COLOURS[home(place).unwrap_or(place) as usize])
        })
    }

    fn colour_letters(&self) -> [char; 6] {
        self.colours().map(|word| word.as_bytes()[0].to_ascii_uppercase().into())
    }

    fn held_like(&self, other: &Entered) -> Stickers {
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
    read_beside(text, outline, skips_titles, &|_, _| None)
}

/// The same, with one more recogniser. Its claim stands unless a whole cube starts at the same part.
pub(crate) fn read_beside<'a>(
    text: &'a str,
    outline: &[Part<'a>],
    skips_titles: bool,
    other: &dyn Fn(&[Part<'a>], usize) -> Option<Claim<'a>>,
) -> Covers<'a, Entered> {
    let parts = fields::cut(&goal_names::joined(text, outline), skips_titles);
    let mut budget = moves::Budget::default();
    arbitrate(&parts, |at| {
        if let Some(claim) = dashes::recognise(text, &parts, at) {
            return vec![claim];
        }
        let mut claims = Vec::from_iter(faces::recognise(&parts, at, symbols::symbols));
        if parts[at].is_data() {
            claims.extend(reid::recognise(&parts, at));
            claims.extend(stickers::recognise(text, &parts, at));
            // A row of stickers also looks like moves, or like a word. It is neither, unless they are whole without it.
            let next = (at + 1..parts.len()).find(|&next| parts[next].is_data());
            let is_whole = |next| {
                let dashed = dashes::recognise(text, &parts, next);
                stickers::recognise(text, &parts, next)
                    .iter()
                    .chain(&dashed)
                    .any(|claim| claim.fit == Fit::Real)
            };
            if claims.is_empty()
                || claims.iter().all(|claim| claim.fit != Fit::Real) && next.is_some_and(is_whole)
            {
                claims.extend(beside::recognise(&parts, at, skips_titles));
                claims.extend(moves::recognise(&parts, at, &mut budget));
            }
        }
        let has_cube = claims.iter().any(|claim| matches!(claim.sense, Sense::Position(Ok(_))));
        other(&parts, at).filter(|_| !has_cube).map_or(claims, |claim| vec![claim])
    })
}

/// A claim that fits as well as its cube does.
fn claim<'a>(parts: std::ops::Range<usize>, outcome: Outcome<Entered>) -> Claim<'a> {
    let fit = match &outcome {
        Ok(found) if Assembly::of(&found.start.stickers).is_some() => Fit::Real,
        Ok(found) if found.start.slip.is_none() && is_unfinished(&found.start.stickers) => Fit::Real,
        Ok(found) => Fit::Flawed(found.start.stickers.unreal_pieces() as u32),
        Err(Unread::Ambiguous { .. }) => Fit::Real,
        Err(Unread::Error(_)) => Fit::Broken,
    };
    Claim::new(parts, fit, Sense::Position(outcome))
}

/// Whether some stickers are left out, and nothing is wrong with the rest.
fn is_unfinished(stickers: &Stickers) -> bool {
    stickers.0.contains(&None) && stickers.unreal_pieces() == 0 && stickers.can_be_finished()
}
