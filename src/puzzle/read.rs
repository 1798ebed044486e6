//! One reader for pasted text, files, links and the command line.
//!
//! The text is decoded, tidied and split into a start and a goal. Each side goes to its puzzle's reader, and
//! the draft that they make is checked.

use serde::Deserialize;

use super::side::Parsed;
use super::{Draft, Fault, FaultStatus, Kind, NamedGoal, Reading, check, gallery, link, twizzle};
use crate::cube::{self, Stickers};
use crate::text::outline::{announces_goal, split_goal, without_arrows, words};
use crate::text::{self, hashes_as_blanks, quoted, tidy, without_comments};
use crate::tiles::Shape;

/// What is known about a text beforehand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Without it, the text decides.
    pub kind: Option<Kind>,
    /// Rows and columns, for a flat list of tiles.
    pub size: Option<(usize, usize)>,
    /// Another puzzle's text, `blank-last`, `blank-first`, `snail` or a cube pattern's name. It replaces any goal
    /// in the text.
    pub goal: Option<String>,
    /// What sentences call the colours of U, R, F, D, L and B. Without it, what the text calls them.
    pub colours: Option<[String; 6]>,
}

/// The text in a file's bytes: UTF-8, UTF-16 or Windows-1252, of at most [`MAX_TEXT_BYTES`](text::MAX_TEXT_BYTES).
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    text::decode(bytes).map(String::from).map_err(|error| Fault::invalid(error.message))
}

/// Reads a puzzle from text or a file's bytes, in any form of `docs/formats.md`.
pub fn read(input: impl AsRef<[u8]>, options: &ReadOptions) -> Reading {
    read_bytes(input.as_ref(), options)
        .unwrap_or_else(|fault| Reading::failed(options.kind.unwrap_or(Kind::Cube), fault))
}

fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Fault> {
    let text = tidy(&decode(bytes)?);
    let goal = options.goal.as_ref().map(|goal| decode(goal.as_bytes())).transpose()?.map(|goal| tidy(&goal));
    let size = options.size.map(|(rows, cols)| check::shape(rows, cols)).transpose()?;
    let read_as = |kind| {
        let parsed = |text: &str| parse(text, goal.as_deref(), kind, size);
        let with_comments = parsed(&text);
        // As a comment, the blank in `# 7 8` would take the rest of its line with it, and might leave a
        // smaller board, or one without its goal.
        let respelled = if kind == Kind::Tiles { hashes_as_blanks(&text) } else { Vec::new() };
        let awaits_goal = !respelled.is_empty() && announces_goal(&without_comments(&text));
        let extent = |parsed: &Parsed| Some((parsed.shape()?.cells(), awaits_goal && parsed.has_odd_goal()));
        let with_blanks = respelled.iter().map(|text| parsed(text)).filter(Parsed::has_one_blank);
        let fullest = with_blanks
            .fold(with_comments, |best, other| if extent(&other) > extent(&best) { other } else { best });
        fullest.checked(options.colours.as_ref())
    };

    let first = options.kind.unwrap_or_else(|| likely_kind(&text));
    let reading = read_as(first);
    if is_real(&reading) {
        return Ok(reading);
    }
    let other = read_as(if first == Kind::Cube { Kind::Tiles } else { Kind::Cube });
    Ok(match options.kind {
        None if is_real(&other) || (reading.draft.is_none() && is_nearly_real(&other)) => other,
        Some(Kind::Cube) if is_real(&other) => {
            return Err(Fault::invalid("This is a board of tiles, not a cube."));
        }
        Some(Kind::Tiles) if is_real(&other) => {
            return Err(Fault::invalid("This is a cube, not a board of tiles."));
        }
        None if text.trim().is_empty() => return Err(Fault::invalid("There is no puzzle here.")),
        _ => reading,
    })
}

/// Which puzzle to try first, and so whose error to give if neither fits.
fn likely_kind(text: &str) -> Kind {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let different_digits = ('0'..='9').filter(|&digit| text.contains(digit)).count();
    let is_numbered_stickers = digits >= 45 && different_digits <= 7;
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count();
    let is_cube_word = |word: &&str| word.bytes().all(|letter| b"URFDLBOYGWurfdlboygw".contains(&letter));
    let cube_letters: usize = words(text).filter(is_cube_word).map(str::len).sum();
    let is_board = numbers > (2 * cube_letters).max(2) && !is_numbered_stickers && !text.contains("#cube?");
    if is_board || text.contains("#slide?") { Kind::Tiles } else { Kind::Cube }
}

/// Whether the text is beyond doubt of the kind that it was read as.
fn is_real(reading: &Reading) -> bool {
    reading
        .fault
        .as_ref()
        .is_none_or(|fault| fault.status == FaultStatus::Unsolvable || !fault.choices.is_empty())
}

fn is_nearly_real(reading: &Reading) -> bool {
    match (&reading.draft, &reading.fault) {
        (Some(Draft::Tiles { start, .. }), Some(fault)) => 3 * fault.marks.len() < start.len(),
        (draft, _) => draft.is_some(),
    }
}

/// `other_goal` replaces any goal in `text`.
fn parse(text: &str, other_goal: Option<&str>, kind: Kind, size: Option<Shape>) -> Parsed {
    let from_link = any_link(text);
    let is_bare = from_link.is_some() || cube::read::has_odd_symbols(text);
    let text = if is_bare { text.to_owned() } else { without_comments(text) };
    // An arrow between two grids stands in mid-row, where cutting the text would part neither.
    let side_by_side = without_arrows(&text)
        .filter(|_| !is_bare)
        .and_then(|text| Parsed::of_side_by_side(&text, kind, size));
    let (start_text, goal_text) =
        if is_bare || side_by_side.is_some() { (&*text, None) } else { split_goal(&text) };
    let read_start = |size| match from_link.clone() {
        Some(reading) => Parsed::of_link(reading, kind),
        None => Parsed::of_text(start_text, &text, kind, size),
    };
    let mut start = side_by_side.unwrap_or_else(|| read_start(size));
    start.has_own_goal |= other_goal.is_some() && goal_text.is_some();
    let Some(goal_text) = other_goal.or(goal_text) else { return start.of_size(size) };
    if let Some(named) = named_goal(goal_text) {
        return start.of_size(size).with_named_goal(named, other_goal.is_some());
    }
    if let Some(pattern) = gallery::named(goal_text).filter(|_| kind == Kind::Cube) {
        let reading =
            Reading::of(Draft::Cube { start: pattern.stickers, goal: Stickers::SOLVED }, pattern.name);
        return start.with_goal(Parsed::of_link(reading, kind), other_goal.is_some());
    }
    let goal_size = start.shape().or(size);
    let goal = match other_goal {
        Some(goal_text) => parse_alone(goal_text, kind, goal_size),
        None => Parsed::of_text(goal_text, &text, kind, goal_size),
    };
    let is_name =
        goal_text.trim().chars().all(|c| c.is_alphabetic() || c == '-') && words(goal_text).count() > 0;
    if kind == Kind::Tiles && is_name && goal.shape().is_none() {
        let message =
            format!("{} is not a goal. Give a board, blank-last, blank-first or snail.", quoted(goal_text));
        return start.failing(Fault::invalid(message));
    }
    // A flat list takes the shape of its goal.
    if goal_size.is_none() && goal.shape().is_some() && start.is_ambiguous() {
        start = read_start(goal.shape());
    }
    start.of_size(size).with_goal(goal, other_goal.is_some())
}

/// A text that is all goal. If it is a link, its start is what counts.
fn parse_alone(text: &str, kind: Kind, size: Option<Shape>) -> Parsed {
    if let Some(reading) = any_link(text) {
        return Parsed::of_link(reading, kind);
    }
    let text = if cube::read::has_odd_symbols(text) { text.to_owned() } else { without_comments(text) };
    Parsed::of_text(&text, &text, kind, size)
}

fn any_link(text: &str) -> Option<Reading> {
    link::find(text).map(link::open).or_else(|| twizzle::open(text))
}

fn named_goal(text: &str) -> Option<NamedGoal> {
    text.trim().to_ascii_lowercase().replace([' ', '_'], "-").parse().ok()
}
