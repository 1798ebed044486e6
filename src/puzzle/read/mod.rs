//! One reader for pasted text, files, links and the command line.
//!
//! 1. The text is cut into parts, and each puzzle's recognisers and the arbiter account for all of them.
//! 2. The [`listing`] gives each position its headings, and [`solves`] sets solutions apart from scrambles.
//! 3. [`roles`] makes a start and a goal of the entries, or a question.

mod candidate;
mod entry;
mod goal;
mod headings;
mod kind;
mod listing;
mod lists;
mod question;
mod roles;
mod slides;
mod solves;

use serde::Deserialize;

use super::{Fault, Kind, Reading, check};
use crate::text::arbiter::Covers;
use crate::text::outline::{MOST_PARTS, PartKind, outline, too_long};
use crate::text::words::has_language;
use crate::text::{self, Outcome, Source, quoted, tidy};
use crate::tiles::Shape;
use crate::tiles::read::hashes_as_blanks;
use crate::{cube, tiles};
use candidate::Candidate;
use goal::Goal;
use question::{Parsed, Refusal};

/// What is known about a text beforehand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Without it, the text decides.
    pub kind: Option<Kind>,
    /// Rows and columns, for a flat list of tiles or for slides.
    pub size: Option<(usize, usize)>,
    /// Another puzzle's text, `blank-last`, `blank-first`, `snail` or a cube pattern's name. It replaces any goal
    /// in the text.
    pub goal: Option<String>,
    /// What sentences call the colours of U, R, F, D, L and B. Without it, what the text calls them.
    pub colours: Option<[String; 6]>,
}

/// The text in a file's bytes, of at most [`MAX_TEXT_BYTES`](text::MAX_TEXT_BYTES): UTF-8, or UTF-16 after a byte
/// order mark. What cannot be decoded becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let text = text::decode(bytes)?;
    text::admit(&text)?;
    Ok(text)
}

/// Reads a puzzle from text or a file's bytes, in any form of `docs/formats.md`.
pub fn read(input: impl AsRef<[u8]>, options: &ReadOptions) -> Reading {
    match decode(input.as_ref()) {
        Ok(text) => read_text(&text, options),
        Err(fault) => Reading::failed(options.kind.unwrap_or(Kind::Cube), fault),
    }
}

/// As [`read`], without the decoder.
pub(crate) fn read_text(text: &str, options: &ReadOptions) -> Reading {
    let read = || {
        let (text, goal) = (tidied(text)?, options.goal.as_deref().map(tidied).transpose()?);
        let size = options.size.map(|(rows, cols)| check::shape(rows, cols)).transpose()?;
        let read_as = |kind| {
            let parsed =
                with_goal(&text, goal.as_deref(), Context { kind, size, goal: None, is_goal: false });
            question::reading(parsed, kind, options.colours.as_ref())
        };
        kind::choose(&text, options.kind.or(size.map(|_| Kind::Tiles)), options.kind.is_some(), read_as)
    };
    read().unwrap_or_else(|fault| Reading::failed(options.kind.unwrap_or(Kind::Cube), fault))
}

pub(super) fn tidied(text: &str) -> Result<String, Fault> {
    text::admit(text)?;
    Ok(tidy(text))
}

/// How one text is to be read.
#[derive(Clone, Copy)]
struct Context<'a> {
    kind: Kind,
    size: Option<Shape>,
    /// The goal that was given apart from the text.
    goal: Option<&'a Goal>,
    /// Whether the text is that goal.
    is_goal: bool,
}

/// `goal` replaces any goal in `text`.
fn with_goal(text: &str, goal: Option<&str>, context: Context) -> Parsed {
    let Some(goal) = goal else { return parse(text, context) };
    let read_goal = |size| {
        let is_name = context.kind == Kind::Tiles
            && goal.trim().chars().all(|c| c.is_alphabetic() || c == '-')
            && has_language(goal);
        let unknown =
            format!("{} is not a goal. Give a board, blank-last, blank-first or snail.", quoted(goal));
        let position = || Goal::of(parse(goal, Context { size, is_goal: true, ..context }));
        Goal::named(goal)
            .map_or_else(position, Ok)
            .map_err(|fault| if is_name { Fault::invalid(unknown) } else { fault })
    };
    let early = read_goal(context.size);
    let mut start = parse(text, Context { goal: early.as_ref().ok(), ..context });
    // A flat list takes the shape of the other board.
    let goal = match (&start, early) {
        (Ok(start), _) => read_goal(start.shape())?,
        (Err(Refusal::Fault(_)), _) => return start,
        (Err(_), early) => {
            let goal = early?;
            if goal.shape().is_some() && context.size.is_none() {
                start = parse(text, Context { size: goal.shape(), ..context });
            }
            goal
        }
    };
    question::each(start, |start| {
        let own = start.has_own_goal.then(|| start.draft.clone());
        let mut aimed = start.with_goal(&goal)?;
        if own.is_some_and(|own| own != aimed.draft) {
            aimed.remarks.push("The text's own goal was replaced by the one given with it.".to_owned());
        }
        Ok(aimed)
    })
}

fn parse(text: &str, context: Context) -> Parsed {
    if context.kind == Kind::Cube && cube::read::has_odd_symbols(text) {
        return candidate::of_cube(cube::read::bare(text), text);
    }
    if text.lines().filter(|line| !line.is_empty()).nth(MOST_PARTS).is_some() {
        return Err(Fault::from(too_long()).into());
    }
    let plain = parse_source(&Source::of(text), context);
    // As a comment, the blank in `# 7 8` would take the rest of its line with it, and might leave a smaller board,
    // or one without its goal.
    let respelled = if context.kind == Kind::Tiles { hashes_as_blanks(text) } else { Vec::new() };
    let cells = |board: &Candidate| board.shape().filter(|_| board.has_one_blank()).map(Shape::cells);
    let extent = |parsed: &Parsed| match parsed {
        Ok(board) => (cells(board), true),
        Err(Refusal::Question(question)) => {
            (question.choices.iter().map(|(_, board)| cells(board)).min().flatten(), false)
        }
        Err(Refusal::Fault(_)) => (None, false),
    };
    let others = respelled.iter().map(|text| parse_source(&Source::of(text), context));
    // Of two questions, the later has more of the blanks.
    let is_fuller = |other: &Parsed, best: &Parsed| match (extent(other), extent(best)) {
        ((None, _), _) => false,
        (other @ (_, false), best) => other >= best,
        (other, best) => other > best,
    };
    let parsed = others.fold(plain, |best, other| if is_fuller(&other, &best) { other } else { best });
    question::each(parsed, |board| board.of_size(context.size))
}

fn parse_source(source: &Source, context: Context) -> Parsed {
    let (text, outline) = (&*source.text, outline(source).map_err(Fault::from)?);
    let read = |skips_titles| match context.kind {
        Kind::Cube => {
            settle(cube::read::read(text, &outline, skips_titles), text, context, candidate::of_cube)
        }
        Kind::Tiles => settle(
            tiles::read::read(text, &outline, context.size, skips_titles),
            text,
            context,
            candidate::of_tiles,
        ),
    };
    // With no puzzle beside them, words are no title, and their error is worth having.
    read(true).or_else(|| read(false)).unwrap_or_else(|| {
        Err(Fault::invalid(match context.kind {
            _ if outline.iter().any(|part| part.kind == PartKind::Link) => {
                "This link holds no puzzle that Fewest knows."
            }
            Kind::Cube => "There is no cube here. Give its 54 stickers, a net or a scramble.",
            Kind::Tiles => "There is no board here. Give its rows, such as 2 8 3/1 0 4/7 6 5.",
        })
        .into())
    })
}

/// The puzzle that every cover gives, or else a question. `None` if there is no position at all.
fn settle<T>(
    covers: Covers<T>,
    text: &str,
    context: Context,
    convert: fn(Outcome<T>, &str) -> Parsed,
) -> Option<Parsed> {
    let Covers { parts, covers } = covers;
    let readings = covers.into_iter().filter_map(|cover| {
        let listing = listing::list(&parts, cover, text, context.kind, convert);
        listing.map_err(Refusal::from).and_then(|listing| roles::assign(listing, context)).transpose()
    });
    question::among(readings.collect())
}
