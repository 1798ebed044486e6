//! Reads a cube from tidied text, in any form.
//!
//! Forms that name their places are tried first, as they cannot be mistaken. Then titles and labels are set
//! aside, and what is left is either stickers or moves.

mod named;
mod nets;
mod orders;
mod prose;
mod symbols;

use prose::{Body, MOST_STICKER_LINES};
pub(crate) use symbols::colour_word;
use symbols::{bare_symbols, census, symbols};

use super::Stickers;
use super::notation::{from_colours, in_faces};
use super::scramble::{MAX_MOVES, Scramble, too_many_moves};
use super::stickers::{Rotation, rotations};
use crate::text::{Found, Outcome, TextError, Unread, quoted, skipping};

/// Of a list of scrambles, how many are offered as choices.
const MOST_CHOICES: usize = 5;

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

/// Whether `text` is nine each of six symbols that would otherwise be taken for punctuation or folded in case.
pub(crate) fn has_odd_symbols(text: &str) -> bool {
    let census = census(bare_symbols(text).take(55).map(|symbol| symbol.letter));
    census.iter().map(|&(_, count)| count).eq([9; 6])
        && bare_symbols(text).count() == 54
        && self::census(symbols(text).iter().map(|symbol| symbol.letter)).len() < 6
        && Scramble::parse(&[text]).is_err()
}

pub(crate) fn read(text: &str) -> Outcome<Entered> {
    if has_odd_symbols(text) {
        let rows = text.lines().map(|line| bare_symbols(line).collect::<Vec<_>>());
        return nets::read(&rows.filter(|row| !row.is_empty()).collect::<Vec<_>>());
    }
    if let Some(found) = named::labelled_faces(text) {
        return Ok(found?);
    }
    let body = Body::of(text);
    skipping(read_body(&body), &body.titles)
}

/// Reads a scramble, with any title, label or move count around it.
pub(crate) fn moves(text: &str) -> Result<Scramble, TextError> {
    Scramble::parse(&bare_moves(&Body::of(text).lines))
}

fn read_body(body: &Body) -> Outcome<Entered> {
    if let Some(found) = named::reid(&body.lines) {
        return Ok(found?);
    }
    let rows: Vec<_> = body
        .lines
        .iter()
        .map(|line| symbols(line))
        .filter(|row| !row.is_empty())
        .take(MOST_STICKER_LINES)
        .collect();
    if rows.is_empty() {
        return Err(
            TextError::new("There is no cube here. Give its 54 stickers, a net or a scramble.").into()
        );
    }
    let lines = bare_moves(&body.lines);
    let scramble = scrambled(&lines);
    if prose::are_stickers(&body.lines, &rows, scramble.is_ok()) {
        return nets::read(&rows);
    }
    let mut scramble = scramble?;
    if body.labelled.len() > 1 {
        return Err(several_scrambles(&lines, &body.labelled, scramble));
    }
    if rows.len() > 1 {
        scramble.remarks.push("The lines were read as one scramble.".to_owned());
    }
    Ok(scramble)
}

/// Face moves, or colour moves. `R` and `B` are in both, and a small `y` is a rotation.
fn scrambled(lines: &[&str]) -> Result<Found<Entered>, TextError> {
    let as_faces = Scramble::parse(lines).map(|scramble| {
        let remarks = scramble.remark.map(String::from).into_iter().collect();
        let entered =
            Entered { rotation: Some(scramble.rotation), ..scramble.applied_to(Stickers::SOLVED).into() };
        Found { remarks, ..Found::new(entered, "scramble") }
    });
    let text = lines.join(" ");
    let Some(turns) = from_colours(&text) else {
        return as_faces.map(|found| with_doubts(found, &text));
    };
    if turns.len() > MAX_MOVES {
        return Err(too_many_moves(lines[0]));
    }
    let entered = Entered { is_colour_net: true, ..Stickers::SOLVED.after(&turns).into() };
    let mut as_colours = Found::new(entered, "colour moves");
    match as_faces {
        Ok(mut as_faces) if !text.contains(['Y', 'W', 'w']) => {
            if as_faces.start.stickers != as_colours.start.stickers {
                let faces = quoted(&in_faces(&turns));
                as_faces.remarks.push(format!("Read as faces. As colour moves it would be {faces}."));
            }
            Ok(as_faces)
        }
        as_faces => {
            as_colours.remarks.extend(
                as_faces.ok().map(|_| "Y was read as the yellow face. For a rotation, write y.".to_owned()),
            );
            Ok(as_colours)
        }
    }
}

fn with_doubts(mut found: Found<Entered>, text: &str) -> Found<Entered> {
    if text.contains(|c| "urfdlb".contains(c)) && !text.contains(|c: char| c.is_ascii_uppercase()) {
        found.remarks.push("Small letters were read as wide turns. For face turns, use capitals.".to_owned());
    }
    let last_amount =
        text.split_whitespace().next_back().and_then(|word| word.strip_prefix('x')?.parse::<u32>().ok());
    if last_amount.is_some_and(|amount| amount > 2) {
        found.remarks.push("The last x was read as a rotation. To repeat moves, write (R U)3.".to_owned());
    }
    found
}

/// Numbered or labelled lines may be the steps of one scramble, or a list of several.
fn several_scrambles(lines: &[&str], labelled: &[usize], together: Found<Entered>) -> Unread<Entered> {
    let ends = labelled[1..].iter().copied().chain([lines.len()]);
    let parts = labelled.iter().zip(ends).take(MOST_CHOICES).map(|(&first, end)| &lines[first..end]);
    let alone = parts.filter_map(|part| Some((format!("{} alone", quoted(part[0])), scrambled(part).ok()?)));
    Unread::Ambiguous {
        cause: format!("There are {} move sequences.", labelled.len()),
        choices: alone.chain([("all of them in turn".to_owned(), together)]).collect(),
        advice: "Give one, or take away their numbers and labels to play them in turn.",
    }
}

/// Drops a move count such as `(6f*)` or `(18 HTM)` from the end of each line, or single quotes from round it.
fn bare_moves<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let without_count = |line: &'a str| {
        let (moves, count) = line.trim_end().strip_suffix(')')?.rsplit_once('(')?;
        let unit = count.trim_start_matches(|c: char| c.is_ascii_digit());
        let name = unit.split(',').next()?.trim_matches([' ', '*']).to_ascii_lowercase();
        let is_unit = ["", "f", "q", "h", "s", "htm", "qtm", "stm", "etm", "moves"].contains(&name.as_str());
        // `(2F)` is a slice.
        (is_unit && unit.len() < count.len() && !unit.starts_with('F')).then_some(moves)
    };
    let unquoted = |line: &'a str| line.trim().strip_prefix('\'')?.strip_suffix('\'');
    lines.iter().map(|line| without_count(line).or_else(|| unquoted(line)).unwrap_or(line)).collect()
}
