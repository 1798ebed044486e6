//! Turns as text: Singmaster's `D B U F'`, and the colour net's `O1W1R1Y3`.

use std::fmt::Display;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::scramble::Scramble;
use crate::cube::{Face, SliceTurn, Turn, WideTurn};
use crate::family::Fault;
use crate::puzzles::Move;

/// The fixed centres of the twelve-line net, in URFDLB order.
pub(crate) const NET_COLOURS: [char; 6] = ['R', 'B', 'Y', 'O', 'G', 'W'];

pub(crate) fn in_faces(turns: &[impl Display]) -> String {
    turns.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Each turn as its face's entry in `letters` and its clockwise quarters, with nothing between.
pub(crate) fn in_quarters(turns: &[Turn], letters: [char; 6]) -> String {
    turns.iter().flat_map(|turn| [letters[turn.face() as usize], (b'0' + turn.quarters()).into()]).collect()
}

/// A word for each move. Colours go with the centres wherever those are, so a slice turn is its two faces' turns.
pub(crate) fn colour_words(moves: &[Move]) -> Result<Vec<String>, Fault> {
    let mut turns = Scramble::of(moves)?.turns.into_iter();
    let word = |step: &Move| {
        let own: Vec<Turn> = turns.by_ref().take(if step.slice().is_some() { 2 } else { 1 }).collect();
        in_quarters(&own, NET_COLOURS)
    };
    Ok(moves.iter().map(word).collect())
}

/// Reads `O1W1R1Y3`, in either case, with any spaces or commas.
pub(crate) fn from_colours(text: &str) -> Option<Vec<Turn>> {
    let mut symbols = text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, ',' | '"'));
    let mut turns = Vec::new();
    while let Some(colour) = symbols.next() {
        let face = NET_COLOURS.iter().position(|letter| letter.eq_ignore_ascii_case(&colour))?;
        let quarters = symbols.next()?.to_digit(4).filter(|&quarters| quarters > 0)?;
        turns.push(Turn::new(Face::ALL[face], quarters as u8));
    }
    Some(turns)
}

impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for SliceTurn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for WideTurn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Turn {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Turn, D::Error> {
        let name = String::deserialize(deserializer)?;
        let turn = Turn::ALL.into_iter().find(|turn| turn.to_string() == name);
        turn.ok_or_else(|| de::Error::custom("a face turn is written like R, R2 or R'"))
    }
}
