//! Takes one text, as one kind of puzzle, through the reader's steps.

use super::candidate::{self, Candidate};
use super::question::{self, Parsed, Refusal};
use super::{Context, listing, roles};
use crate::puzzle::{Fault, Kind};
use crate::text::arbiter::Covers;
use crate::text::outline::{MOST_PARTS, PartKind, outline, too_long};
use crate::text::{Outcome, Source};
use crate::tiles::Shape;
use crate::tiles::formats::read::hashes_as_blanks;
use crate::{cube, tiles};

pub(super) fn parse(text: &str, context: Context) -> Parsed {
    if context.kind == Kind::Cube && cube::formats::read::has_odd_symbols(text) {
        return candidate::of_cube(cube::formats::read::bare(text), text);
    }
    if text.lines().filter(|line| !line.is_empty()).nth(MOST_PARTS).is_some() {
        return Err(Fault::from(too_long()).into());
    }
    let plain = parse_source(&Source::of(text), context);
    // As a comment, the blank in `# 7 8` would take the rest of its line with it, and might leave a smaller board,
    // or one without its goal.
    let respelled = if context.kind == Kind::Tiles { hashes_as_blanks(text) } else { Vec::new() };
    let others = respelled.iter().map(|text| parse_source(&Source::of(text), context));
    let parsed = others.fold(plain, |best, other| if is_fuller(&other, &best) { other } else { best });
    question::each(parsed, |board| board.of_size(context.size))
}

/// Whether taking more `#` for blanks gave larger boards.
fn is_fuller(other: &Parsed, best: &Parsed) -> bool {
    let cells = |board: &Candidate| board.shape().filter(|_| board.has_one_blank()).map(Shape::cells);
    let extent = |parsed: &Parsed| match parsed {
        Ok(board) => (cells(board), true),
        Err(Refusal::Question(question)) => {
            (question.choices.iter().map(|(_, board)| cells(board)).min().flatten(), false)
        }
        Err(Refusal::Fault(_)) => (None, false),
    };
    match (extent(other), extent(best)) {
        ((None, _), _) => false,
        (question @ (_, false), best) => question >= best,
        (other, best) => other > best,
    }
}

fn parse_source(source: &Source, context: Context) -> Parsed {
    let (text, outline) = (&*source.text, outline(source).map_err(Fault::from)?);
    let read = |skips_titles| match context.kind {
        Kind::Cube => {
            settle(cube::formats::read::read(text, &outline, skips_titles), text, context, candidate::of_cube)
        }
        Kind::Tiles => settle(
            tiles::formats::read::read(text, &outline, context.size, skips_titles),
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
